"""The search lab: one search, with its stack, queue or heap beside the board."""

from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from game import solvers
from game.kinds import KINDS
from game.lab.narration import container_name, narrate
from game.lab.timeline import Timeline
from game.language import _, translate
from game.play.playlist import Playlist
from game.render import theme
from game.render.board import Place
from game.render.box import Box
from game.render.theme import GAP, MARGIN
from game.render.widgets import Spot
from game.search.trace import Frontier
from game.views.keys import Action
from game.views.screen import Handlers
from game.views.search_scene import Lane, SearchScene

if TYPE_CHECKING:
    from game.views.window import GameWindow

_ENTRY = 26
# Nobody can read a hundred steps a second, and drawing them all would cost frames.
_RUSH, _ENTRIES_IN_A_RUSH = 100, 4
_SMALLEST_NUMBERED_TILE = 22


class LabScene(SearchScene):
    def __init__(self, window: "GameWindow", playlist: Playlist, solver: str | None = None) -> None:
        super().__init__(window, playlist)
        self.chosen_solvers = [solver] if solver else []
        self._names = list(dict.fromkeys(list(KINDS["maze"].solvers) + self.chosen_solvers))
        self.search([solver or solvers.default_solver(self.level)])

    @property
    def lane(self) -> Lane:
        return self.lanes[0]

    @property
    def _is_rushing(self) -> bool:
        playback = self.playback
        return bool(playback and playback.speed > _RUSH and not (playback.paused or playback.finished))

    def handlers(self) -> Handlers:
        change = {Action.SOLVER: partial(self._change, 1), Action.SOLVER_BACK: partial(self._change, -1)}
        return super().handlers() | change

    def _change(self, by: int) -> None:
        self.chosen_solvers = [self._names[(self._names.index(self.lane.solver) + by) % len(self._names)]]
        self.search(self.chosen_solvers)

    def subject(self) -> Place:
        """While a search spreads, the mouse waits. A slow one is followed by its current cell instead."""
        timeline, playback = self.lane.timeline, self.playback
        if timeline and playback and not timeline.walks and 1 <= playback.beat < timeline.search_ends:
            slow = playback.paused or playback.speed <= 4
            middle = self.camera.place_at(*self.camera.view.centre)
            return self.board.centre_of(timeline.log.current(int(playback.beat))) if slow else middle
        return super().subject()

    def paint(self) -> None:
        timeline, beat = self.lane.timeline, self.playback.beat if self.playback else 0
        step = timeline.step_at(beat) if timeline else 0
        visited = timeline.visited_by(step) if timeline else 0
        tools, area = self.paint_controls(self.header([(_("Step"), str(step)), (_("Visited"), str(visited))]))
        tools.tool(Action.AI, "play", _("Play it"))
        tools.icon(Action.FOLLOW, "search", right=True)
        tools.icon(Action.EDIT, "edit", right=True)
        panel, area = area.cut_right(theme.PANEL)
        line, stage = area.cut_bottom(50)
        self.lane.paint(stage.inset(MARGIN, GAP)._replace(y=stage.y + MARGIN), self.playback)
        self._paint_panel(panel, timeline, step)
        self._number_the_edges(stage)
        self.ui.remark(line, *self._commentary(beat))
        self.toast_area = stage

    def _commentary(self, beat: float) -> tuple[str, theme.Colour]:
        timeline, result = self.lane.timeline, self.lane.result
        if not result:
            return _("Searching…"), self.ui.palette.muted
        if not timeline or beat >= timeline.last_beat:
            return self.lane.outcome(), theme.BAD if result.why else theme.GOOD
        if self._is_rushing and beat < timeline.search_ends:
            return _("Searching…"), self.ui.palette.muted
        return translate(narrate(self.maze, timeline, int(beat))), theme.TEXT

    def _number_the_edges(self, stage: Box) -> None:
        """So that a cell in the panel can be found on the board."""
        canvas, camera = self.canvas, self.camera
        if camera.tile < _SMALLEST_NUMBERED_TILE * canvas.scale:
            return
        left, top = (length / canvas.scale for length in camera.pixel_of(*self.board.extent[:2]))
        first_column, first_row = (int(at) for at in camera.place_at(*camera.view[:2]))
        for column in range(max(first_column - 1, 0), self.maze.columns):
            x = camera.pixel_of(column + 1.5, 0)[0] / canvas.scale
            if x > stage.right - MARGIN:
                break
            canvas.label(str(column), x, max(top, stage.y + MARGIN) - 8, 12, self.ui.palette.muted)
        for row in range(max(first_row - 1, 0), self.maze.rows):
            y = camera.pixel_of(0, row + 1.5)[1] / canvas.scale
            if y > stage.bottom:
                break
            if y > stage.y + MARGIN:
                canvas.label(str(row), max(left - 12, stage.x + 9), y, 12, self.ui.palette.muted)

    def _paint_panel(self, area: Box, timeline: Timeline | None, step: int) -> None:
        ui, canvas = self.ui, self.canvas
        canvas.fill(area, ui.palette.panel)
        ui.spots.append(Spot("panel", area))
        chooser, rest = area.inset(MARGIN).cut_top(48, 12)
        ui.stepper(chooser, "solver", self.lane.name, self._change, False, Action.SOLVER.keys)
        about, rest = rest.cut_top(100, GAP)
        canvas.paragraph(translate(solvers.summary("maze", self.lane.solver)), about, theme.SMALL, ui.palette.muted)
        if not timeline:
            return
        log = timeline.log
        title, rest = rest.cut_top(28)
        name, order = container_name(log.kind)
        canvas.text(translate(name), title, bold=True)
        canvas.text(str(log.size(step)), title, colour=theme.ACCENT, bold=True, align=1)
        caption, rest = rest.cut_top(20, 4)
        ui.caption(caption, translate(order))
        room = _ENTRIES_IN_A_RUSH if self._is_rushing else int(rest.height // _ENTRY)
        hidden = log.size(step) - room + 1
        entries = list(islice(log.waiting(step), room - (hidden > 1)))
        for entry in entries:
            row, rest = rest.cut_top(_ENTRY - 3, 3)
            canvas.rectangle(row, theme.ACCENT if entry.is_new else ui.palette.raised, 0)
            colour = theme.INK if entry.is_new else theme.TEXT
            canvas.text(str(self.maze.cell(entry.cell)), row.inset(10, 0), 15, colour, bold=True)
            if log.kind is Frontier.TWO_QUEUES:
                canvas.image(("mouse", "cheese")[entry.side], row.cut_right(36)[0])
            elif entry.priority is not None:
                canvas.text(str(entry.priority), row.inset(10, 0), 15, colour, align=1)
        if hidden > 1:
            ui.caption(rest.cut_top(_ENTRY)[0], _("and {count} more", count=hidden), 0.5)
