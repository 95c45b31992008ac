"""Which keys each action has: the defaults, fitted to the keyboard's layout, with the player's choices on top."""

from pyglet.window import key

from game.views.actions import MOVES, Action
from game.views.chords import Chord

Layout = tuple[int, ...]
"""The symbols of the four keys under the left hand, for up, down, left and right."""
QWERTY: Layout = (key.W, key.S, key.A, key.D)

DEFAULTS = {action: [Chord.named(name) for name in action.value.keys.split()] for action in Action}

# These keys never change, so that the menus and the text fields always work.
FIXED = {
    Chord.named("↑"): Action.UP,
    Chord.named("↓"): Action.DOWN,
    Chord.named("←"): Action.LEFT,
    Chord.named("→"): Action.RIGHT,
    Chord.named("Enter"): Action.ACCEPT,
    Chord.named("NumEnter"): Action.ACCEPT,
    Chord.named("Esc"): Action.BACK,
    Chord.named("Ctrl+C"): Action.COPY,
    Chord.named("Ctrl+V"): Action.PASTE,
    Chord.named("Ctrl+X"): Action.CUT,
    Chord.named("Ctrl+A"): Action.SELECT_ALL,
}


def would_clash(one: Action, other: Action, chord: Chord) -> bool:
    """Actions that share a key by default, as pausing and choosing share Space, may go on sharing it."""
    if one is other or (chord in DEFAULTS[one] and chord in DEFAULTS[other]):
        return False
    return bool(one.value.screens & other.value.screens)


def bind(layout: Layout, choices: dict[Action, Chord]) -> dict[Action, list[Chord]]:
    """Each action's keys, with the main one first. A choice replaces all the action's keys but the fixed ones."""

    def is_taken(chord: Chord, action: Action) -> bool:
        return any(chosen == chord and would_clash(action, other, chord) for other, chosen in choices.items())

    bindings = {}
    for action, defaults in _defaults_on(layout).items():
        if action in choices:
            fixed = [chord for chord in defaults if chord in FIXED and chord != choices[action]]
            bindings[action] = [*fixed, choices[action]]
        else:
            bindings[action] = [chord for chord in defaults if not is_taken(chord, action)]
    return bindings


def _defaults_on(layout: Layout) -> dict[Action, list[Chord]]:
    """The moves keep their places under the hand, so on AZERTY they are Z Q S D, and undo gives up Z.

    An action that would be left with no key gets one of the letters that the moves no longer need.
    """
    taken = [Chord(symbol) for symbol in layout if symbol not in QWERTY]
    freed = [Chord(symbol) for symbol in QWERTY if symbol not in layout]
    spare = dict(zip(taken, freed, strict=True))
    defaults = {}
    for action, chords in DEFAULTS.items():
        kept = [chord for chord in chords if chord not in taken]
        defaults[action] = kept or [spare[chords[0]]]
    for move, symbol in zip(MOVES, layout, strict=True):
        arrow = DEFAULTS[move][0]
        defaults[move] = [arrow, Chord(symbol)]
    return defaults
