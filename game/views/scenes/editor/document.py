"""The level that is open in the editor, and its file: saving, and asking before anything could be lost."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import loader
from game.core.errors import GameError, Message
from game.core.level import Collection, Level
from game.editor.editing import Editing
from game.editor.saving import splice
from game.language import _
from game.loader import Found, Unfamiliar
from game.play.reading import NamedData, is_slow
from game.storage import level_files, splicing
from game.storage.files import check_writable, is_same_file, is_stream, real_path, write_atomically
from game.storage.level_files import Origin
from game.storage.library import own_format, safe_stem, suffix_for
from game.views.shell import opening
from game.views.shell.waits import SAVING, now_or_after_waiting
from game.views.shell.window import GameWindow
from game.views.widgets.dialog import Button, Dialog
from game.views.widgets.spots import Callback


class Document:
    def __init__(
        self,
        window: GameWindow,
        ask: Callable[[Dialog], None],
        editing: Editing,
        origin: Origin | None,
        level: Callable[[], Level],
    ) -> None:
        """`level` gives what is to be saved."""
        self._window, self._ask, self._level = window, ask, level
        self.editing, self.origin = editing, origin

    def save(self, then: Callback | None = None) -> None:
        """To the level's own file, or else to "My levels". If that is refused, another file is offered."""
        level, origin = self._level(), self.origin
        if origin is None:
            path = self._window.my_levels.unused_path(level.title or _("Untitled"), suffix_for(level.kind))
            self._try(lambda: self._saved(level_files.write_alone(path, level, make_folder=True), then), then)
        elif origin.level and os.path.exists(origin.path):
            self._try(partial(self._save_into, origin, level, then), then)
        else:
            self._try(partial(self._save_to, origin.path, then), then)

    def save_as(self, then: Callback | None = None) -> None:
        level = self._level()

        def chosen(path: Path) -> None:
            # A name that is refused leaves the browser open, to be mended.
            if not (path.suffix or os.path.exists(path)):
                path = Path(f"{path}{suffix_for(level.kind)}")
            check_writable(path)
            if not os.path.exists(path):
                level_files.check_name(path, own_format(level.kind))
            self._window.scenes.pop()
            self._try(partial(self._save_to, real_path(path), then), then)

        self._window.scenes.push("browser", chosen, safe_stem(level.title or _("Untitled")))

    def _try(self, deed: Callable[[], None], then: Callback | None) -> None:
        try:
            deed()
        except GameError as error:
            self._refused(error.message, then)

    def _refused(self, reason: Message, then: Callback | None) -> None:
        self._window.tell(reason, bad=True)
        self.save_as(then)

    def _save_to(self, path: Path, then: Callback | None) -> None:
        level = self._level()
        if not os.path.exists(path) or is_stream(path):
            self._saved(level_files.write_alone(path, level), then)
        elif self.origin and self.origin.level and is_same_file(path, self.origin.path):
            self._save_into(self.origin, level, then)
        else:
            ask = partial(self._ask_about, path, level, then)
            opening.read_then(self._window, [NamedData(path.name, loader.read_bytes(path))], ask, allow_invalid=True)

    def _ask_about(self, path: Path, level: Level, then: Callback | None, found: list[Found]) -> None:
        """Only a lone level in the editor's own format, or a file with no level, can be replaced."""
        there = found[0] if isinstance(found[0], Collection) else Collection([])

        def add() -> None:
            self._try(partial(self._save_into, Origin(path), level, then), then)

        def replace() -> None:
            self._try(lambda: self._saved(level_files.write_alone(path, level), then), then)

        is_in_another_format = any(not other.error for other in there.levels) and there.format != own_format(level.kind)
        buttons = [Button(_("Cancel"))]
        if splicing.takes(there, level.kind):
            buttons.append(Button(_("Add to it"), add))
        if len(there.levels) > 1:
            text = _("{file} holds other levels, so it cannot be replaced.", file=path.name)
        elif isinstance(found[0], Unfamiliar) or is_in_another_format:
            text = _("{file} holds a level in another format, so it cannot be replaced.", file=path.name)
        else:
            text = _("There is already a file called {file}.", file=path.name)
            buttons.append(Button(_("Replace it"), replace))
        self._ask(Dialog(_("The file exists"), text, buttons=buttons, width=640))

    def _save_into(self, origin: Origin, level: Level, then: Callback | None) -> None:
        check_writable(origin.path)
        data = loader.read_bytes(origin.path)

        def write(answer: tuple[bytes, Origin] | Message) -> None:
            if isinstance(answer, Message):
                raise GameError(answer)
            if loader.read_bytes(origin.path) != data:
                raise GameError("{file} was changed by another program during the save", file=origin.path.name)
            if answer[0] != data:
                write_atomically(origin.path, answer[0])
            self._saved(answer[1], then)

        def answered(answer: tuple[bytes, Origin] | Message) -> None:
            self._try(partial(write, answer), then)

        now_or_after_waiting(self._window, is_slow(data), SAVING, answered, splice, data, origin, level)

    def _saved(self, origin: Origin, then: Callback | None) -> None:
        self.origin = origin
        self.editing.saved = self.editing.draft
        in_my_levels = origin.path.parent == self._window.my_levels.folder
        news = Message("saved in My levels as {file}", file=origin.path.name)
        self._window.tell(news if in_my_levels else Message("saved as {file}", file=origin.path))
        if then:
            then()

    def confirm_losing(self, then: Callback) -> None:
        def discard() -> None:
            self.editing.saved = self.editing.draft
            then()

        buttons = [
            Button(_("Save"), partial(self.save, then), "save"),
            Button(_("Discard"), discard),
            Button(_("Keep editing")),
        ]
        self._ask(
            Dialog(_("Unsaved work"), _("This level has changes that are not saved."), buttons=buttons, width=640)
        )
