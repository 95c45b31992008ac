"""Maze searches played on one clock. The lab shows one of them, and the race several."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.result import Result
from game.lab.playback import Playback
from game.lab.timeline import Timeline, build_timeline
from game.language import _, sentence
from game.maze.rules import Maze
from game.play.playlist import Playlist
from game.render import actors, theme
from game.render.board import Board, Place
from game.render.box import Box
from game.render.widgets import Widgets
from game.views import routes
from game.views.bars import Toolbar
from game.views.board_scene import LevelScene
from game.views.keys import Action
from game.views.screen import Handlers
from game.worker import Job, Worker

if TYPE_CHECKING:
    from game.views.window import GameWindow

_TOUR_PAUSE = 2.0


class Lane:
    """One solver's search, and its board."""

    def __init__(self, solver: str, maze: Maze, board: Board) -> None:
        self.solver, self.maze, self.board = solver, maze, board
        self.result: Result | None = None
        self.timeline: Timeline | None = None
        self.mouse = actors.Mouse()
        board.ground.show_search(None)

    @property
    def name(self) -> str:
        """A user's own solver without its folders."""
        return self.solver.replace("\\", "/").rpartition("/")[2]

    def receive(self, job: Job[Timeline | Result]) -> None:
        if isinstance(job.result, Timeline):
            self.timeline, self.result = job.result, job.result.result
            self.board.ground.show_search(self.timeline)
        else:
            self.result = job.result or Result(self.solver, "gave-up", why=job.failure)

    def step_of_mouse(self, beat: float) -> tuple[int, int]:
        if not self.timeline:
            return self.maze.start, self.maze.start
        return self.timeline.mouse_at(int(beat)), self.timeline.mouse_at(int(beat) + 1)

    def place_of_mouse(self, beat: float) -> Place:
        return self.board.between(*self.step_of_mouse(beat), beat % 1)

    def outcome(self) -> str:
        assert self.result
        if self.result.why or not self.timeline:
            return sentence(self.result.why) if self.result.why else ""
        steps = len(self.result.moves or "")
        return _("The route takes {steps} steps and costs {cost}.", steps=steps, cost=self.timeline.cost)

    def paint(self, area: Box, playback: Playback | None) -> None:
        board, timeline = self.board, self.timeline
        beat = playback.beat if playback else 0
        with board.canvas.clipped(area):
            glows = playback and not playback.paused and timeline and beat < timeline.search_ends
            board.draw_ground(area, beat, playback.speed * 0.5 if playback and glows else 0)
            arrived = timeline and beat >= timeline.last_beat and timeline.result.moves is not None
            actors.draw_cheese(board, self.maze.exit, 0.6 if arrived else 0)
            if timeline and 0 < int(beat) < timeline.search_ends and not timeline.walks:
                current = timeline.log.current(timeline.step_at(beat))
                board.draw("ring", board.centre_of(current), colour=theme.ROUTE)
            self.mouse.draw(board, self.place_of_mouse(beat))


class SearchScene(LevelScene):
    def __init__(self, window: "GameWindow", playlist: Playlist) -> None:
        super().__init__(window, playlist)
        assert isinstance(self.puzzle, Maze)
        self.maze = self.puzzle
        self.chosen_solvers: list[str] = []
        self.lanes: list[Lane] = []
        self.playback: Playback | None = None
        self._worker = Worker()
        self._job: Job[Timeline | Result] | None = None
        self._rested = 0.0

    def search(self, solvers: list[str]) -> None:
        """One after another in one process, so that their times compare."""
        boards = [self.board] + [Board(self.canvas, self.board.terrain, self.camera) for _ in solvers[1:]]
        self.lanes = [Lane(solver, self.maze, board) for solver, board in zip(solvers, boards, strict=True)]
        self.playback = None
        self._job = self._worker.submit(build_timeline, self.maze, solvers[0])

    def handlers(self) -> Handlers:
        handlers = super().handlers() | {Action.AI: self._take_over}
        if playback := self.playback:
            handlers |= {
                Action.PAUSE: playback.toggle,
                Action.STEP_ON: partial(playback.step, 1),
                Action.STEP_BACK: partial(playback.step, -1),
                Action.FASTER: partial(playback.shift, 1),
                Action.SLOWER: partial(playback.shift, -1),
                Action.FIRST: partial(playback.seek, 0),
                Action.LAST: partial(playback.seek, playback.length),
            }
        return handlers | {Action.RESTART: lambda: self.search([lane.solver for lane in self.lanes])}

    def _take_over(self) -> None:
        self.window.replace(routes.level_scene(self.window, self.playlist.off_tour(), None))

    def go_to(self, playlist: Playlist) -> None:
        self.window.replace(routes.level_scene(self.window, playlist, self.chosen_solvers))

    def moves(self) -> str:
        result = self.lanes[0].result
        return (result and result.moves) or ""

    def close(self) -> None:
        self._worker.close()

    def subject(self) -> Place:
        lane, beat = self.lanes[0], self.playback.beat if self.playback else 0
        return lane.place_of_mouse(beat)

    def update(self, seconds: float) -> bool:
        changed = self._collect()
        if self.playback and not self.dialog:
            changed |= self.playback.advance(seconds)
            for lane in self.lanes:
                changed |= lane.mouse.turn(actors.heading_between(*lane.step_of_mouse(self.playback.beat)), seconds)
        resting = not self._job and not self.dialog and (not self.playback or self.playback.finished)
        self._rested = self._rested + seconds if resting else 0
        changed |= self.follow(seconds)
        if self.playlist.tour and self._rested > _TOUR_PAUSE:
            self.handlers()[Action.NEXT]()
        return changed

    def _collect(self) -> bool:
        self._worker.poll()
        if not (self._job and self._job.done):
            return False
        lane, *waiting = [lane for lane in self.lanes if lane.result is None]
        lane.receive(self._job)
        self._job = self._worker.submit(build_timeline, self.maze, waiting[0].solver) if waiting else None
        if not waiting and (timelines := [lane.timeline for lane in self.lanes if lane.timeline]):
            self.playback = Playback(timelines, brisk=self.playlist.tour)
        return True

    def paint_controls(self, area: Box) -> tuple[Toolbar, Box]:
        """The transport, the timeline and the legend. Returns the bar, for more tools, and the space above."""
        tools, playback = Toolbar(self, area), self.playback
        if playback:
            tools.transport(not (playback.paused or playback.finished), playback.speed, playback.shift)
        else:
            tools.transport(False, 0, lambda by: None)
        tools.icon(Action.NEXT, "right", right=True)
        tools.icon(Action.PREVIOUS, "left", right=True)
        strip, rest = tools.above.cut_bottom(34)
        self.canvas.fill(strip, self.ui.palette.bar)
        track = paint_legend(self.ui, strip.inset(theme.GAP, 0)._replace(y=strip.y + 4))
        if playback:
            self.ui.slider(
                track, playback.beat / max(playback.length, 1), lambda share: playback.seek(share * playback.length)
            )
        return tools, rest


def paint_legend(ui: Widgets, strip: Box) -> Box:
    """From the right. Returns what is left."""
    marks = {"route": _("Route"), "dead_end": _("Dead end"), "frontier": _("Frontier"), "visited": _("Visited")}
    for sprite, name in marks.items():
        label, strip = strip.cut_right(ui.canvas.text_width(name, theme.SMALL) + 8, 6)
        picture, strip = strip.cut_right(22, theme.GAP)
        ui.canvas.image("earth", picture)
        ui.canvas.image(sprite, picture)
        ui.caption(label, name)
    return strip
