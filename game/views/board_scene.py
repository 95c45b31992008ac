"""A scene around a board: the camera, and for a level in a playlist, its neighbours."""

from typing import TYPE_CHECKING

import arcade

from game.core.errors import Message
from game.language import _
from game.play.playlist import Playlist, level_name, pack_name
from game.render import theme
from game.render.board import Board, Place
from game.render.tiles import Terrain
from game.storage.library import level_text
from game.views import routes
from game.views.bars import Toolbar, header
from game.views.keys import Action
from game.views.scene import Scene
from game.views.screen import Handlers

if TYPE_CHECKING:
    from game.render.box import Box
    from game.views.window import GameWindow

_ZOOM = 1.25
CLOSE_TILE = 36
"""The size of a cell when the camera closes in, in units."""
CAMERA_HELP = ((Message("Wheel"), Message("Zoom")), (Message("Right or middle drag"), Message("Pan")))


class BoardScene(Scene):
    pointer_help: tuple[tuple[Message, Message], ...] = CAMERA_HELP

    def __init__(self, window: "GameWindow", terrain: Terrain) -> None:
        super().__init__(window, theme.PALETTES[terrain.kind])
        self.board = Board(self.canvas, terrain)
        self.camera = self.board.camera

    def handlers(self) -> Handlers:
        return super().handlers() | {
            Action.ZOOM_IN: lambda: self._zoom_on_subject(_ZOOM),
            Action.ZOOM_OUT: lambda: self._zoom_on_subject(1 / _ZOOM),
            Action.FIT: self.camera.fit,
            Action.FOLLOW: self.close_in,
        }

    def subject(self) -> Place:
        """What the camera follows."""
        raise NotImplementedError

    def close_in(self) -> None:
        self.camera.following = True
        self.camera.close_in(max(CLOSE_TILE * self.canvas.scale, self.camera.tile), self.subject())

    def _zoom_on_subject(self, factor: float) -> None:
        self.camera.zoom(
            factor, self.camera.pixel_of(*self.subject()) if self.camera.following else self.camera.view.centre
        )

    def scroll(self, clicks: float) -> None:
        x, y = (length * self.canvas.scale for length in self.pointer)
        self.camera.following = False
        self.camera.zoom(_ZOOM**clicks, (x, y) if self.camera.view.contains(x, y) else self.camera.view.centre)

    def drag(self, button: int, right: float, down: float) -> None:
        if button != arcade.MOUSE_BUTTON_LEFT:
            self.camera.pan(right * self.canvas.scale, down * self.canvas.scale)

    def follow(self, seconds: float) -> bool:
        return self.camera.follow(self.subject(), 1 if self.window.settings.reduced_motion else seconds)


class LevelScene(BoardScene):
    def __init__(self, window: "GameWindow", playlist: Playlist) -> None:
        self.playlist, self.level, self.puzzle = playlist, playlist.level, playlist.level.puzzle
        super().__init__(window, Terrain.of(self.puzzle))

    def handlers(self) -> Handlers:
        handlers = super().handlers() | {Action.COPY: self._copy, Action.COPY_MOVES: self._copy_moves}
        handlers[Action.EDIT] = (
            self.back if self.playlist.is_trial else lambda: routes.edit(self.window, self.playlist.pack, self.level)
        )
        if after := self.playlist.moved(1):
            handlers[Action.NEXT] = lambda: self.go_to(after)
        if before := self.playlist.moved(-1):
            handlers[Action.PREVIOUS] = lambda: self.go_to(before)
        return handlers

    def go_to(self, playlist: Playlist) -> None:
        raise NotImplementedError

    def moves(self) -> str:
        raise NotImplementedError

    def header(self, counters: list[tuple[str, str]]) -> "Box":
        pack, level = self.playlist.pack, self.level
        place = _("{number} of {count}", number=level.number, count=len(pack.levels))
        parts = [
            pack_name(pack),
            place * (len(pack.levels) > 1),
            level.author and _("by {author}", author=level.author),
        ]
        return header(self, level_name(pack, level), "  ·  ".join(filter(None, parts)), counters)

    def level_tools(self, tools: Toolbar) -> None:
        tools.icon(Action.NEXT, "right", right=True)
        tools.icon(Action.PREVIOUS, "left", right=True)
        tools.icon(Action.EDIT, "edit", right=True)

    def _copy(self) -> None:
        self.window.set_clipboard_text(level_text(self.level))
        self.window.tell(Message("the level is on the clipboard"))

    def _copy_moves(self) -> None:
        if moves := self.moves():
            self.window.set_clipboard_text(moves)
        self.window.tell(Message("the moves are on the clipboard") if moves else Message("there are no moves yet"))
