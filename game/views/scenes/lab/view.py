"""The search lab: one search, with its stack, queue or heap beside the board."""

import math
from functools import partial

from arcade import LRBT, XYWH, Rect
from arcade.types import Color

from game import solvers
from game.core.grid import Cell
from game.kinds import KINDS
from game.lab.narration import Narrator
from game.language import _, translate
from game.play.playlist import Playlist
from game.views import theme
from game.views.actions import Action
from game.views.parts import camera_controls
from game.views.scenes.lab.container_panel import paint_container
from game.views.scenes.lab.lanes import Lanes, outcome_of
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.theme import GAP, MARGIN
from game.views.widgets.canvas import CENTRE, Canvas, remembered
from game.views.widgets.layout import cut_bottom, cut_right, cut_top, inset
from game.views.widgets.screen import Handlers

# Nobody can read a hundred steps a second.
_RUSH, _ENTRIES_IN_A_RUSH, _ENTRIES = 100, 4, 40
_SMALLEST_NUMBERED_TILE, _RULER = 22, 20


class LabScene(Scene):
    def __init__(self, window: GameWindow, playlist: Playlist, solver: str | None = None) -> None:
        self.level = playlist.level
        self._chosen = [solver] if solver else []
        self._names = list(dict.fromkeys([*KINDS[self.level.kind].solvers, *self._chosen]))
        self.lanes = Lanes(window, playlist, lambda: self._chosen)
        self.contest, self.stage = self.lanes.contest, self.lanes.stage
        super().__init__(window, self.stage.look.palette)
        self.gestures = camera_controls.GESTURES
        self.command_names = {Action.AI: (_("Play it"), "play")}
        self.lanes.start([solver or solvers.default_solver(self.level)])

    def handlers(self) -> Handlers:
        change = {Action.SOLVER: partial(self._change, 1), Action.SOLVER_BACK: partial(self._change, -1)}
        return super().handlers() | self.lanes.handlers() | change

    def _change(self, by: int) -> None:
        at = self._names.index(self.contest.entrants[0].solver)
        self._chosen = [self._names[(at + by) % len(self._names)]]
        self.lanes.start(self._chosen)

    def drag(self, button: int, right: float, up: float) -> None:
        self.lanes.camera.drag(button, right, up)

    def scroll(self, clicks: float) -> None:
        self.lanes.camera.scroll(clicks, self.pointer)

    def update(self, seconds: float) -> bool:
        return self.lanes.update(seconds, is_held_up=self.dialog is not None)

    def close(self) -> None:
        self.contest.close()

    @property
    def _is_rushing(self) -> bool:
        playback = self.contest.playback
        return bool(playback and playback.speed > _RUSH and not (playback.paused or playback.finished))

    def paint(self) -> None:
        bars, timeline = self.bars(), self.contest.entrants[0].timeline
        step = timeline.step_at(self.contest.beat) if timeline else 0
        visited = timeline.visited_by(step) if timeline else 0
        self.lanes.level_controls.paint_heading(bars, [(_("Step"), step), (_("Visited"), visited)])
        panel, area = cut_right(self.lanes.paint_controls(self.ui, bars), theme.PANEL)
        bars.tool(Action.AI, "play", _("Play it"))
        bars.icon(Action.FOLLOW, "follow", right=True)
        self._paint_panel(panel, step)
        line, board = cut_bottom(area, theme.BAR)
        self.toast_area = bars.top
        self._paint_board(board, area)
        with self.canvas.unhurried():
            self.ui.remark(line, *self._commentary())

    def _paint_board(self, area: Rect, whole: Rect) -> None:
        canvas, stage, maze = self.canvas, self.stage, self.contest.puzzle
        gutter, across = (canvas.text_width(str(count - 1), theme.SMALL) + GAP for count in (maze.rows, maze.columns))
        view = LRBT(area.left + gutter + GAP, area.right - GAP, area.bottom, area.top - _RULER - GAP)
        # A board that fills the view must not run on under its numbers.
        self.lanes.paint_stages(canvas, [view], [view if stage.camera.is_zoomed else whole])
        if stage.tile >= max(_SMALLEST_NUMBERED_TILE, across - GAP / 2):
            first_cell = stage.rect_of(stage.centre_of(maze.index(0, 0)))
            shown = stage.board_rect.intersection(view) or view
            _number_the_edges(canvas, shown, gutter, first_cell, (maze.rows, maze.columns), self.ui.palette)

    def _paint_panel(self, area: Rect, step: int) -> None:
        ui, entrant = self.ui, self.contest.entrants[0]
        ui.panel(area)
        chooser, rest = cut_top(inset(area, MARGIN), 48, 12)
        ui.stepper(chooser, "solver", entrant.name, self._change, self.window.keymap.labels(Action.SOLVER))
        about, rest = cut_top(rest, 100, GAP)
        summary = solvers.summary(self.level.kind, entrant.solver)
        self.canvas.paragraph(translate(summary), about, theme.SMALL, ui.palette.muted)
        if entrant.timeline:
            most = _ENTRIES_IN_A_RUSH if self._is_rushing else _ENTRIES
            with self.canvas.unhurried():
                paint_container(ui, rest, self.contest.puzzle, self.stage.look, entrant.timeline.log, step, most)

    def _commentary(self) -> tuple[str, Color]:
        entrant, beat = self.contest.entrants[0], self.contest.beat
        timeline, result = entrant.timeline, entrant.result
        if result and (not timeline or beat >= timeline.last_beat):
            return outcome_of(entrant), theme.BAD if result.why else theme.GOOD
        if not timeline or (self._is_rushing and beat < timeline.search_ends):
            return _("Searching…"), self.ui.palette.muted
        return translate(Narrator(self.contest.puzzle, timeline).what(int(beat))), theme.TEXT


@remembered
def _number_the_edges(
    canvas: Canvas, shown: Rect, gutter: float, first_cell: Rect, size: Cell, palette: theme.Palette
) -> None:
    """Outside the part of the board that is shown, so that a cell in the panel can be found on it."""
    above, beside, tile = shown.top + _RULER / 2 + 3, shown.left - gutter / 2 - 3, first_cell.width
    canvas.rectangle(XYWH(shown.x, above, shown.width, _RULER), palette.bar, 7)
    canvas.rectangle(XYWH(beside, shown.y, gutter, shown.height), palette.bar, 7)
    columns = _between((shown.left + GAP - first_cell.x) / tile, (shown.right - GAP - first_cell.x) / tile, size[1])
    rows = _between((first_cell.y - shown.top + GAP) / tile, (first_cell.y - shown.bottom - GAP) / tile, size[0])
    numbers = [(column, first_cell.x + column * tile, above) for column in columns]
    numbers += [(row, beside, first_cell.y - row * tile) for row in rows]
    for number, x, y in numbers:
        canvas.number(number, XYWH(x, y, 40, 16), theme.SMALL, palette.muted, align=CENTRE)


def _between(low: float, high: float, count: int) -> range:
    return range(max(math.ceil(low), 0), min(math.ceil(high), count))
