"""The search lab for a maze: one search, with its pseudocode and its stack, queue or heap beside the board."""

from functools import partial

import arcade
from arcade import Rect

from game import solvers
from game.core.errors import Message
from game.core.view import Mark
from game.kinds import KINDS
from game.language import _
from game.play.playlist import Playlist
from game.views.actions import MOVES, Action
from game.views.parts import camera_controls
from game.views.scenes.lab import commentary, solver_panel
from game.views.scenes.lab.commentary import Commentary, paint_commentary
from game.views.scenes.lab.container_panel import container_of_cells, paint_container
from game.views.scenes.lab.lanes import Lanes
from game.views.scenes.lab.rulers import inside_rulers, paint_rulers
from game.views.scenes.lab.solver_panel import SolverPanel, paint_listing, paint_tally
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.widgets.layout import cut_bottom, cut_right
from game.views.widgets.screen import Handlers


class LabScene(Scene):
    def __init__(self, window: GameWindow, playlist: Playlist, solver: str | None = None) -> None:
        self.level = playlist.level
        self.lanes = Lanes(window, playlist, lambda: self._panel.chosen)
        self.contest, self.stage = self.lanes.contest, self.lanes.stage
        self._panel: SolverPanel = SolverPanel(self.contest, list(KINDS[self.level.kind].solvers), solver)
        super().__init__(window, self.stage.look.palette)
        self.gestures = ((Message("Click a cell"), Message("Tell its story")), *camera_controls.GESTURES)
        self.command_names = {Action.AI: (_("Play it"), "play")}
        self.lanes.start([solver or solvers.default_solver(self.level)])

    def handlers(self) -> Handlers:
        handlers = super().handlers() | self.lanes.handlers() | self._panel.handlers()
        return handlers | {action: partial(self._move_pick, direction) for action, direction in MOVES.items()}

    def _pick(self, cell: int | None) -> None:
        is_in_the_maze = cell is not None and self.contest.puzzle.contains(*self.contest.puzzle.cell(cell))
        self.lanes.picked = cell if is_in_the_maze else None
        self.stage.marks = [] if self.lanes.picked is None else [Mark("chosen", self.lanes.picked)]

    def _move_pick(self, direction: str) -> None:
        """The first press picks the search's current cell."""
        maze, picked, timeline = self.contest.puzzle, self.lanes.picked, self.contest.entrants[0].timeline
        self.stage.camera.following = True
        if picked is None:
            step = timeline.step_at(self.contest.beat) if timeline else 0
            self._pick(timeline.log.current(step) if timeline and step else maze.start)
        elif maze.contains(*maze.cell(picked + maze.offsets[direction])):
            self._pick(picked + maze.offsets[direction])

    def press(self, button: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            cell = self.stage.cell_at(self.pointer)
            self._pick(None if cell == self.lanes.picked else cell)
            self.stage.camera.following = self.lanes.picked is None

    def back(self) -> None:
        if self.lanes.picked is None:
            super().back()
        else:
            self._pick(None)

    def drag(self, button: int, right: float, up: float) -> None:
        self.lanes.camera.drag(button, right, up)

    def scroll(self, clicks: float) -> None:
        self.lanes.camera.scroll(clicks, self.pointer)

    def update(self, seconds: float) -> bool:
        return self.lanes.update(seconds, is_held_up=self.dialog is not None)

    def close(self) -> None:
        self.contest.close()

    def paint(self) -> None:
        bars, timeline, beat = self.bars(), self.contest.entrants[0].timeline, int(self.contest.beat)
        step = timeline.step_at(beat) if timeline else 0
        visited = timeline.visited_by(step) if timeline else 0
        self.lanes.transport.level_controls.paint_heading(bars, [(_("Step"), step), (_("Visited"), visited)])
        panel, area = cut_right(self.lanes.paint_controls(self.ui, bars), solver_panel.WIDTH)
        bars.tool_if_there_is_room(Action.AI, "play", _("Play it"))
        self.toast_area = bars.top
        self._paint_panel(panel, beat)
        line, board = cut_bottom(area, commentary.HEIGHT)
        paint_commentary(self.ui, line, self._commentary(beat))
        self._paint_board(board, area)
        if timeline and self.lanes.picked is not None:
            narrator = self.lanes.narrator(timeline)
            self.lanes.all[0].notes.paint_story(self.ui, board, timeline, beat, self.lanes.picked, narrator)

    def _paint_board(self, area: Rect, whole: Rect) -> None:
        view = inside_rulers(self.canvas, area, self.contest.puzzle)
        # A board that fills the view must not run on under its numbers.
        self.lanes.paint_stages(self.canvas, [view], [view if self.stage.camera.is_zoomed else whole])
        paint_rulers(self.canvas, view, self.stage, self.contest.puzzle, self.window.settings.counts_frame)

    def _paint_panel(self, area: Rect, beat: int) -> None:
        rest, timeline = self._panel.paint(self.ui, area, self.window.keymap), self.contest.entrants[0].timeline
        if not timeline:
            return
        narrator, step, transport = self.lanes.narrator(timeline), timeline.step_at(beat), self.lanes.transport
        if narrator.listing:
            parts = narrator.parts(beat)
            rest = paint_listing(self.ui, rest, narrator.listing, parts, transport.lit_part(parts))
        else:
            rest = paint_tally(self.ui, rest, step, timeline.visited_by(step))
        if not timeline.log.is_hidden:
            container = container_of_cells(timeline, narrator, self.stage.look, step)
            paint_container(self.ui, rest, container, transport.is_rushing)

    def _commentary(self, beat: int) -> Commentary:
        timeline, result = self.contest.entrants[0].timeline, self.contest.entrants[0].result
        if result and (not timeline or beat >= timeline.last_beat):
            cost, left_out = (timeline.cost, timeline.left_out) if timeline else (0, 0)
            success = _("The route takes {steps} steps and costs {cost}.", steps=len(result.moves or ""), cost=cost)
            return Commentary.of_the_end(result, success, left_out)
        if not timeline or (self.lanes.transport.is_rushing and beat < timeline.search_ends):
            return Commentary(*self.lanes.transport.waiting_words())
        narrator = self.lanes.narrator(timeline)
        return Commentary.of_a_step(narrator.what(beat), narrator.why(beat))
