"""What a scene that shows a level of a playlist offers: its heading, its neighbours, copying and editing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.core.errors import Message
from game.core.level import Level
from game.editor.draft import Draft
from game.kinds import KINDS
from game.language import _
from game.play.playlist import Playlist, level_name, pack_name
from game.storage.library import Pack, level_text
from game.views.actions import Action
from game.views.shell.opening import change_reading
from game.views.shell.window import GameWindow
from game.views.widgets.bars import Bars, joined
from game.views.widgets.screen import Handlers


def edit_a_copy(window: GameWindow, pack: Pack, level: Level) -> None:
    draft = Draft.of(level)
    if pack.is_bundled:
        draft = replace(draft, title=level_name(pack, level), tip="")
    window.scenes.push("editor", draft)


def copy_level(window: GameWindow, level: Level) -> None:
    window.set_clipboard_text(level_text(level))
    window.tell(Message("the level is on the clipboard"))


class LevelControls:
    def __init__(
        self, window: GameWindow, playlist: Playlist, go_to: Callable[[Playlist], None], moves: Callable[[], str]
    ) -> None:
        self._window, self._playlist, self._moves = window, playlist, moves
        self.handlers: Handlers = {
            Action.COPY: partial(copy_level, window, playlist.level),
            Action.COPY_MOVES: self._copy_moves,
        }
        if playlist.is_trial:
            self.handlers[Action.EDIT] = window.scenes.pop
        elif KINDS[playlist.level.kind].drawing:
            self.handlers[Action.EDIT] = partial(edit_a_copy, window, playlist.pack, playlist.level)
        if playlist.pack.can_be_read_anew(playlist.level):
            self.handlers[Action.READING] = partial(change_reading, window, playlist.pack, playlist.level.number)
        for action, by in ((Action.NEXT, 1), (Action.PREVIOUS, -1)):
            if neighbour := playlist.moved(by):
                self.handlers[action] = partial(go_to, neighbour)

    def paint_heading(self, bars: Bars, counters: Sequence[tuple[str, int]], state: str = "", gap: float = 0) -> None:
        pack, level = self._playlist.pack, self._playlist.level
        facts = [pack_name(pack)]
        if len(pack.levels) > 1:
            facts.append(_("{number} of {count}", number=level.number, count=len(pack.levels)))
        if level.author:
            facts.append(_("by {author}", author=level.author))
        bars.heading(level_name(pack, level), joined([*facts, state]), counters, gap)

    def paint_neighbours(self, bars: Bars) -> None:
        bars.icon(Action.NEXT, "right", right=True)
        bars.icon(Action.PREVIOUS, "left", right=True)

    def _copy_moves(self) -> None:
        if moves := self._moves():
            self._window.set_clipboard_text(moves)
            self._window.tell(Message("the moves are on the clipboard"))
        else:
            self._window.tell(Message("there are no moves yet"))
