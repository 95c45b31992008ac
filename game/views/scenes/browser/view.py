"""Walk the folders to a file, to open it or to save as it."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arcade import Rect, key

from game.core.errors import GameError, cause_of
from game.language import _
from game.views import theme
from game.views.actions import Action
from game.views.shell.page import Page
from game.views.shell.window import GameWindow
from game.views.theme import GAP
from game.views.widgets.layout import cut_left, cut_top, inset
from game.views.widgets.screen import Handlers
from game.views.widgets.scroller import Scroller
from game.views.widgets.spots import Spot
from game.views.widgets.text_field import TextField

_WIDTH, _LONGEST_FOLDER = 860, 70
_JUMPS = {
    key.MOTION_LEFT: Action.LEFT,
    key.MOTION_BEGINNING_OF_LINE: Action.FIRST,
    key.MOTION_BEGINNING_OF_FILE: Action.FIRST,
    key.MOTION_END_OF_LINE: Action.LAST,
    key.MOTION_END_OF_FILE: Action.LAST,
}
"""What the caret's keys do while no name is being typed."""


class _Entry(NamedTuple):
    name: str
    is_folder: bool


_ABOVE = _Entry("..", True)


def _working_folder() -> Path:
    try:
        return Path.cwd()
    except OSError:
        # It was deleted while the game ran.
        return Path.home()


class BrowserScene(Page):
    def __init__(self, window: GameWindow, chosen: Callable[[Path], None], save_as: str | None = None) -> None:
        """`save_as` is the name to suggest. It stays in the field from folder to folder."""
        super().__init__(window)
        self._chosen, self._is_saving = chosen, save_as is not None
        self._name = TextField(save_as or "", longest=1000, changed=self._unselect, finished=self._finish_typing)
        self._name.select_all()
        self._list = Scroller(48)
        self.ui.spots.focus = "name"
        self.folder = self._working_folder = _working_folder()
        self._entries: list[_Entry] = []
        self._selected: int | None = None
        last = window.progress.recall("folder")
        self.attempt(partial(self._enter, Path(last) if isinstance(last, str) and os.path.isdir(last) else self.folder))

    def _enter(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as found:
                entries = [_Entry(each.name, os.path.isdir(each)) for each in found if not each.name.startswith(".")]
        except OSError as error:
            raise GameError("{file}: cannot read it: {cause}", file=folder, cause=cause_of(error)) from None
        self.folder = folder.resolve()
        entries.sort(key=lambda entry: (not entry.is_folder, entry.name.casefold()))
        self._entries = [_ABOVE, *entries]
        if not self._is_saving:
            self._name.clear()
        self._unselect()
        self._list.jump_to(0)

    def _unselect(self) -> None:
        self._selected = None

    def _shown(self) -> list[_Entry]:
        """Typing narrows the list, unless it is a name to save as."""
        wanted = "" if self._is_saving else self._name.text.casefold()
        return [entry for entry in self._entries if wanted in entry.name.casefold()]

    @property
    def text_field(self) -> TextField:
        return self._name

    def move_caret(self, motion: int, select: bool) -> None:
        is_in_the_list = self._selected is not None or not self._name.text
        if motion in _JUMPS and is_in_the_list:
            self.act([_JUMPS[motion]])
        else:
            super().move_caret(motion, select)

    def handlers(self) -> Handlers:
        handlers = super().handlers()
        del handlers[Action.OPEN], handlers[Action.MUTE]
        handlers |= self._list.handlers(self._move)
        handlers[Action.ACCEPT] = self._name.show_keyboard if self._would_type else self._accept
        folders = {Action.LEFT: self.folder.parent, Action.FIRST: Path.home(), Action.LAST: self._working_folder}
        return handlers | {action: partial(self._enter, folder) for action, folder in folders.items()}

    @property
    def _would_type(self) -> bool:
        return self.window.keymap.shows_gamepad and self._selected is None

    def _move(self, by: int) -> None:
        if self._selected == 0 and by < 0:
            self._unselect()
        elif shown := self._shown():
            at = -1 if self._selected is None else self._selected
            self._selected = min(max(at + by, 0), len(shown) - 1)
            self._list.reveal(self._selected)

    def _accept(self) -> None:
        shown, typed = self._shown(), self._name.text.strip()
        if self._selected is not None:
            self._go(shown[self._selected].name)
        elif typed and len(shown) == 1 and not self._is_saving:
            self._go(shown[0].name)
        elif typed:
            name = os.path.expanduser(typed.strip('"'))
            if os.path.isdir(self.folder / name):
                self._name.clear()
            self._go(name)

    def _finish_typing(self) -> None:
        """A part of several names leads into their list."""
        if self._is_saving or len(self._shown()) <= 1:
            self._accept()
        else:
            self._move(1)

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
        return self._list.glide(seconds) | super().update(seconds)

    def paint(self) -> None:
        bars, folder = self.bars(floating=True), str(self.folder)
        if len(folder) > _LONGEST_FOLDER:
            folder = "…" + folder[-_LONGEST_FOLDER:]
        bars.heading(_("Save as a file") if self._is_saving else _("Open a file"), folder)
        if self._would_type:
            bars.tool(Action.ACCEPT, "keyboard", _("Type"))
        elif self._is_saving:
            bars.tool(Action.ACCEPT, "save", _("Save"))
        else:
            bars.tool(Action.ACCEPT, "folder", _("Open"))
        bars.tool(Action.LEFT, "up", _("Folder above"))
        self.command_names = {Action.FIRST: (_("Home folder"), "folder"), Action.LAST: (_("Working folder"), "folder")}
        for action, (name, icon) in reversed(self.command_names.items()):
            bars.tool(action, icon, name, right=True)
        field, rest = cut_top(self.paint_page(bars.between.resize(width=_WIDTH)), 56, GAP)
        self._name.paint(self.ui, inset(field, 6), "name", _("Type a name or a path"))
        shown = self._shown()
        with self._list.rows(self.ui, rest, len(shown)) as rows:
            for at, row in rows:
                self._paint_entry(shown[at], row, is_selected=at == self._selected)

    def _paint_entry(self, entry: _Entry, row: Rect, is_selected: bool) -> None:
        spot = Spot(f"file {entry.name}", inset(row, 6, 4), partial(self._go, entry.name))
        self.ui.surface(spot, self.ui.palette.raised, chosen=is_selected)
        icon, words = cut_left(inset(row, 14, 0), 20, 12)
        if entry == _ABOVE:
            self.canvas.icon("up", icon, theme.ACCENT)
            self.canvas.text(_("Folder above"), words, colour=self.ui.palette.muted)
            return
        if entry.is_folder:
            self.canvas.icon("folder", icon, theme.ACCENT)
        else:
            self.canvas.icon("file", icon, self.ui.palette.muted)
        self.canvas.text(entry.name, words)
