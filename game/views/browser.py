"""Walk the folders to a file, to open it or to save as it."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import GameError, cause_of
from game.language import _
from game.render import theme
from game.render.scroller import Scroller
from game.render.theme import GAP, MARGIN
from game.render.widgets import Spot
from game.views.bars import Toolbar, header
from game.views.keys import Action
from game.views.scene import Scene
from game.views.screen import Handlers

if TYPE_CHECKING:
    from game.views.window import GameWindow


def _working_folder() -> Path:
    try:
        return Path.cwd()
    except OSError:
        # It was deleted while the game ran.
        return Path.home()


class Browser(Scene):
    def __init__(self, window: "GameWindow", chosen: Callable[[Path], None], save_as: str | None = None) -> None:
        """`save_as` is the name to suggest. It stays in the field from folder to folder."""
        super().__init__(window)
        self._chosen, self._saving = chosen, save_as is not None
        self._name = save_as or ""
        self._list = Scroller(38)
        self.ui.focus = "name"
        self.folder = self._working_folder = _working_folder()
        self._entries: list[tuple[str, bool]] = []
        self._selected: int | None = None
        last = window.progress.recall("folder")
        self.attempt(lambda: self._enter(Path(last) if isinstance(last, str) and os.path.isdir(last) else self.folder))

    def _enter(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as found:
                entries = [(entry.name, os.path.isdir(entry)) for entry in found if not entry.name.startswith(".")]
        except OSError as error:
            raise GameError("{file}: cannot read it: {cause}", file=folder, cause=cause_of(error)) from None
        self.folder = folder.resolve()
        self._entries = [("..", True), *sorted(entries, key=lambda entry: (not entry[1], entry[0].casefold()))]
        self._name, self._selected = self._name * self._saving, None
        self._list.rewind()

    def _shown(self) -> list[tuple[str, bool]]:
        """Typing narrows the list, unless it is a name to save as."""
        wanted = "" if self._saving else self._name.casefold()
        return [entry for entry in self._entries if wanted in entry[0].casefold()]

    @property
    def typed(self) -> str:
        return self._name

    def retype(self, text: str) -> None:
        self._name, self._selected = text[:1000], None

    def handlers(self) -> Handlers:
        handlers = super().handlers()
        del handlers[Action.OPEN], handlers[Action.MUTE]
        moves = {Action.UP: -1, Action.DOWN: 1, Action.PAGE_UP: -self._list.page, Action.PAGE_DOWN: self._list.page}
        handlers |= {action: partial(self._move, by) for action, by in moves.items()}
        return handlers | {Action.ACCEPT: self._accept, Action.LEFT: lambda: self._enter(self.folder.parent)}

    def _move(self, by: int) -> None:
        if shown := self._shown():
            self._selected = min(max((-1 if self._selected is None else self._selected) + by, 0), len(shown) - 1)
            self._list.reveal(self._selected)

    def _accept(self) -> None:
        shown = self._shown()
        if self._selected is not None:
            self._go(shown[self._selected][0])
        elif self._name.strip():
            only_match = len(shown) == 1 and not self._saving
            typed = os.path.expanduser(self._name.strip().strip('"'))
            if os.path.isdir(self.folder / typed):
                self._name = ""
            self._go(shown[0][0] if only_match else typed)

    def _go(self, name: str) -> None:
        path = self.folder / name
        if os.path.isdir(path):
            self._enter(path)
        else:
            self.window.progress.remember("folder", str(self.folder))
            self._chosen(path)

    def scroll(self, clicks: float) -> None:
        self._list.scroll(clicks)

    def update(self, seconds: float) -> bool:
        return self._list.glide(seconds)

    def paint(self) -> None:
        ui, canvas = self.ui, self.canvas
        folder = str(self.folder)
        subtitle = folder if len(folder) < 80 else "…" + folder[-80:]
        tools = Toolbar(self, header(self, _("Save as a file") if self._saving else _("Open a file"), subtitle))
        tools.tool(Action.ACCEPT, "save" if self._saving else "folder", _("Save") if self._saving else _("Open"))
        tools.tool(Action.LEFT, "up", _("Folder above"))
        for label, place in ((_("Home folder"), Path.home()), (_("Working folder"), self._working_folder)):
            ui.button(tools.take(190, right=True), label, partial(self._enter, place), focusable=False)
        page = tools.above.centred(min(tools.above.width - 2 * MARGIN, 920), tools.above.height - 2 * MARGIN)
        field, rest = page.cut_top(44, GAP)
        ui.text_field(field, "name", self._name, _("Type a name or a path"))
        shown = self._shown()
        with self._list.rows(ui, rest, len(shown)) as rows:
            for at, row in rows:
                name, is_folder = shown[at]
                spot = Spot(f"file {name}", row.inset(4, 3), partial(self._go, name))
                ui.surface(spot, ui.palette.panel, chosen=at == self._selected)
                icon, words = row.inset(14, 0).cut_left(20, 12)
                canvas.image(
                    "icon_folder" if is_folder else "icon_file", icon, theme.ACCENT if is_folder else ui.palette.muted
                )
                canvas.text(name, words, 16)
