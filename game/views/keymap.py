"""The keys as they are now: what each one means, what to call it on the screen, and how a player changes it."""

import contextlib
from collections.abc import Callable
from itertools import zip_longest

from game import language
from game.core.errors import GameError, Message
from game.language import _, translate
from game.storage.progress import Progress
from game.views.actions import FOR_TEXT_FIELDS, MOVES, TOOLS, Action
from game.views.bindings import FIXED, QWERTY, Layout, bind, would_clash
from game.views.chords import Chord

_SETTING = "keys"


def _is_letter(name: str) -> bool:
    return len(name) == 1 and name.isalnum()


class Keymap:
    def __init__(self, progress: Progress, changed: Callable[[], object]) -> None:
        """`changed` is called whenever a label may have changed."""
        self._progress = progress
        self._changed = changed
        self._layout = QWERTY
        self._shows_gamepad = False
        self._choices: dict[Action, Chord] = {}
        self.letters_type = False
        """While they go to a text field, no label names one."""
        self._labels: dict[tuple[Action, str, bool], str] = {}
        """Every frame asks for dozens."""
        self._load()
        self._bindings = bind(self._layout, self._choices)

    def actions_for(self, chord: Chord) -> list[Action]:
        """What a key may mean, with the closest match first. Shift is ignored where nothing asks for it."""
        matches = [chord, chord.without_shift()] if chord.shift else [chord]
        return [action for match in matches for action in Action if match in self._bindings[action]]

    def use_layout(self, layout: Layout) -> None:
        # Some layouts have no four different keys there that we could name.
        if len({symbol for symbol in layout if Chord(symbol).has_name}) < len(QWERTY):
            layout = QWERTY
        if layout != self._layout:
            self._layout = layout
            self._bind()

    # Labels.

    @property
    def shows_gamepad(self) -> bool:
        return self._shows_gamepad

    def show_gamepad(self, shown: bool) -> None:
        """Labels name the gamepad's buttons for as long as it was the last thing used."""
        if shown != self._shows_gamepad:
            self._shows_gamepad = shown
            self._relabel()

    def label(self, action: Action) -> str:
        """The main key, for a button on the screen. Empty if the action has no key."""
        entry = action, language.in_use(), self.letters_type
        if entry not in self._labels:
            names = self._names_in_use(action)
            self._labels[entry] = names[0] if names else ""
        return self._labels[entry]

    def labels(self, action: Action) -> str:
        """The keys for the action's line in the help, which may cover a group of actions."""
        if action in MOVES:
            sets_of_four = zip_longest(*(self._names_in_use(move) for move in MOVES), fillvalue="–")
            return ", ".join(" ".join(names) for names in sets_of_four)
        if len(action.group) == 1:
            return self.own_labels(action)
        names = [self.label(member) or "–" for member in action.group]
        if action in TOOLS and self._shows_gamepad:
            return "LT+" + " ".join(name.removeprefix("LT+") for name in names)
        are_short = all(len(name) == 1 for name in names)
        return " ".join(names) if are_short else ", ".join(names)

    def own_labels(self, action: Action) -> str:
        return ", ".join(self._names_in_use(action)) or _("No key")

    def _names_in_use(self, action: Action) -> list[str]:
        if self._shows_gamepad and action.value.button:
            return [action.value.button]
        return [name for name in self.key_names(action) if not (self.letters_type and _is_letter(name))]

    def key_names(self, action: Action) -> list[str]:
        """The action's own keys on the keyboard. A default's twin on the keypad goes without saying."""
        chosen = self._choices.get(action)
        chords = self._bindings[action]
        named = [chord for chord in chords if chord == chosen or not chord.is_on_keypad]
        return [chord.label for chord in named or chords]

    def _relabel(self) -> None:
        self._labels.clear()
        self._changed()

    # Changing the keys.

    @property
    def is_default(self) -> bool:
        return self._bindings == bind(self._layout, {})

    def rebindable(self) -> list[tuple[Action, Message]]:
        return [(action, action.value.title) for action in Action if action not in FOR_TEXT_FIELDS]

    def rebind(self, action: Action, chord: Chord) -> Message | None:
        """Give the action this key, and save. Returns the news if another action has lost the key."""
        if chord.is_sign:
            chord = chord.without_shift()
        self._choose(action, chord)
        owners = [other for other in Action if chord in self._bindings[other]]
        losers = [other.value.title for other in owners if would_clash(action, other, chord)]
        self._save()
        if not losers:
            return None
        names = ", ".join(f"“{translate(title)}”" for title in losers)
        return Message("{key} is no longer the key for {actions}", key=chord.label, actions=names)

    def reset(self) -> None:
        self._choices = {}
        self._save()

    def _choose(self, action: Action, chord: Chord) -> None:
        """An action that loses its chosen key goes back to its defaults."""
        if not chord.has_name:
            raise GameError("that key cannot be used: choose another")
        owner = FIXED.get(chord, action)
        if owner is not action:
            raise GameError("{key} is kept for “{action}”: choose another", key=chord.label, action=owner.value.title)
        for other, chosen in list(self._choices.items()):
            if chosen == chord and would_clash(action, other, chord):
                del self._choices[other]
        self._choices[action] = chord

    def _bind(self) -> None:
        self._bindings = bind(self._layout, self._choices)
        self._relabel()

    def _save(self) -> None:
        self._bind()
        self._progress.remember(_SETTING, {action.name: chord.name for action, chord in self._choices.items()})

    def _load(self) -> None:
        """What is damaged, or comes from a version with other actions or keys, is passed over."""
        stored = self._progress.recall(_SETTING)
        if isinstance(stored, dict):
            for action, chord in stored.items():
                with contextlib.suppress(KeyError, GameError):
                    self._choose(Action[action], Chord.named(str(chord)))
