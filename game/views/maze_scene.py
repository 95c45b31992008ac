"""Playing a maze, with its fog and its rival."""

from itertools import accumulate
from typing import TYPE_CHECKING

import arcade

from game.language import _
from game.maze.rival import Rival
from game.maze.rules import MUD, Maze
from game.maze.walks import walk_in_maze
from game.play.history import Step
from game.play.maze_extras import Fog
from game.play.playlist import Playlist
from game.render import actors, theme
from game.render.box import Box
from game.views import routes
from game.views.board_scene import CAMERA_HELP
from game.views.dialog import Button, Dialog
from game.views.keys import Action
from game.views.play_scene import CLICK_TO_WALK, PlayScene
from game.views.screen import Handlers

if TYPE_CHECKING:
    from game.views.window import GameWindow

# In a race, one click on the cheese must not win it.
_LONGEST_CLICK, _LONGEST_CLICK_IN_A_RACE = 400, 10


class MazeScene(PlayScene):
    pointer_help = (CLICK_TO_WALK, *CAMERA_HELP)

    def __init__(self, window: "GameWindow", playlist: Playlist) -> None:
        super().__init__(window, playlist, "astar")
        assert isinstance(self.puzzle, Maze)
        self.maze = self.puzzle
        self._has_mud = MUD in self.maze.cells
        self._mouse, self._rival_mouse = actors.Mouse(), actors.Mouse("rival")
        self.fog = Fog(self.maze, self.level.fog) if self.level.fog else None
        self._fog_is_shown = False
        if self.fog:
            steps = map(self.maze.offsets.__getitem__, self.history.moves())
            for cell in set(accumulate(steps, initial=self.maze.start)):
                self._light(cell)
        self.rival = Rival.racing(self.maze, self.level.rival) if self.level.rival else None
        if self.rival:
            self.rival.clock = min(self.history.now.cost * 0.11, self.rival.seconds_needed / 2)
        self._racing = False

    def handlers(self) -> Handlers:
        return super().handlers() | {Action.PANEL: lambda: routes.watch(self.window, self.playlist)}

    def counters(self) -> list[tuple[str, str]]:
        now = self.history.now
        return [(_("Steps"), str(now.steps))] + [(_("Cost"), str(now.cost))] * self._has_mud

    def arrived(self, step: Step) -> None:
        self._light(step.after.player)
        super().arrived(step)

    def sound_of(self, step: Step) -> str:
        return "eat" if self.maze.is_won(step.after) else "mud" if self.maze.cells[step.after.player] == MUD else "step"

    def _light(self, cell: int) -> None:
        if self.fog:
            self.fog.light(cell)
            self._fog_is_shown = False

    def position_changed(self) -> None:
        self._racing = bool(self.history.now.steps) and not self.history.is_won and not self.helper.pilot
        if self.rival and not self.history.now.moves:
            self.rival.clock = 0
        self._light(self.motion.position.player)

    def press(self, button: int) -> None:
        cell = self.board.cell_at(*self.pointer)
        if button == arcade.MOUSE_BUTTON_LEFT and cell is not None:
            most = _LONGEST_CLICK_IN_A_RACE if self.rival else _LONGEST_CLICK
            moves = walk_in_maze(
                self.maze, self.history.position.player, cell, self.fog.seen if self.fog else None, most
            )
            self.window.sounds.play("bump") if moves is None else self.move(moves)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds) | self._mouse.turn(actors.HEADINGS[self.motion.facing], seconds)
        if not (self.rival and self._racing) or self.dialog:
            return changed
        self.rival.clock += seconds
        self._rival_mouse.turn(actors.heading_between(*self.rival.place()[:2]), seconds)
        if self.rival.has_won:
            self._lose_race()
        return True

    def _lose_race(self) -> None:
        self.window.sounds.play("lost")
        self.restart()
        text = _("The other mouse reached the cheese first. It waits for your first step, so plan your way.")
        buttons = [Button(_("Try again"), icon="restart"), Button(_("Back"), self.back, "back")]
        self.ask(Dialog(_("Too slow!"), text, buttons=buttons))

    def paint_board(self, area: Box) -> None:
        board, place = self.board, self.subject()
        if self.fog and not self._fog_is_shown:
            self._fog_is_shown = True
            board.ground.show_fog(self.fog.seen)
        board.draw_ground(area, lantern=(*place, self.level.fog))
        # The mouse can smell the cheese, so it shows even through fog.
        actors.draw_cheese(board, self.maze.exit, min((self.celebration or 0) / 0.7, 1))
        if self.rival:
            self._rival_mouse.draw(board, board.between(*self.rival.place()))
        self._mouse.draw(board, place, self.hop)
        if hint := self.helper.hint:
            cell = self.history.position.player + self.maze.offsets[hint]
            board.draw("arrow", board.centre_of(cell), actors.HEADINGS[hint], colour=theme.WHITE, keep_visible=True)
