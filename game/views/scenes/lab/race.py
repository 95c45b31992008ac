"""Two to four searches side by side on one clock, ending in a table."""

import math
from collections.abc import Sequence

from arcade import LRBT, Rect
from arcade.types import Color

from game.kinds import KINDS
from game.lab.contest import Entrant
from game.lab.timeline import Timeline
from game.language import _, sentence
from game.play.playlist import Playlist
from game.views import theme
from game.views.actions import Action
from game.views.parts import camera_controls
from game.views.parts.forms import racers_form
from game.views.scenes.lab.container_panel import container_of_cells, paint_container
from game.views.scenes.lab.lanes import Lanes
from game.views.scenes.lab.rulers import inside_rulers, paint_rulers
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.theme import GAP, LABEL, MARGIN
from game.views.widgets.canvas import CENTRE, RIGHT, Canvas, remembered
from game.views.widgets.controls import Notice
from game.views.widgets.layout import cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.views.widgets.screen import Handlers

_ROW, _TITLE, _CONTAINER = 25, 26, 186
_COLUMNS, _BETWEEN_LANES = 5, 4


class RaceScene(Scene):
    def __init__(self, window: GameWindow, playlist: Playlist, racers: list[str]) -> None:
        self.level = playlist.level
        self.lanes = Lanes(window, playlist, self._racers)
        self.contest, self.stage = self.lanes.contest, self.lanes.stage
        super().__init__(window, self.stage.look.palette)
        self.gestures = camera_controls.GESTURES
        self.command_names = {Action.AI: (_("Play it"), "play"), Action.SOLVER: (_("Racers"), "race")}
        self.lanes.start(racers)

    def _racers(self) -> list[str]:
        return [entrant.solver for entrant in self.contest.entrants]

    def handlers(self) -> Handlers:
        return super().handlers() | self.lanes.handlers() | {Action.SOLVER: self._choose}

    def _choose(self) -> None:
        self.ask(racers_form(KINDS[self.level.kind], self._racers(), self.lanes.start))

    def drag(self, button: int, right: float, up: float) -> None:
        self.lanes.camera.drag(button, right, up)

    def scroll(self, clicks: float) -> None:
        self.lanes.camera.scroll(clicks, self.pointer)

    def update(self, seconds: float) -> bool:
        return self.lanes.update(seconds, is_held_up=self.dialog is not None)

    def close(self) -> None:
        self.contest.close()

    def paint(self) -> None:
        bars, entrants, maze = self.bars(), self.contest.entrants, self.contest.puzzle
        self.lanes.transport.level_controls.paint_heading(bars, [(_("Clock"), int(self.contest.beat))])
        area = self.lanes.paint_controls(self.ui, bars)
        bars.icon(Action.SOLVER, "race")
        self.toast_area = bars.top
        table, area = cut_bottom(area, _ROW * (len(entrants) + 1) + GAP)
        self._paint_table(table)
        is_a_duel = len(entrants) == 2
        if is_a_duel:
            area = self._paint_containers(area)
        places, boards = self._places(area)[: len(entrants)], []
        for entrant, place in zip(entrants, places, strict=True):
            tallest = place.width * (maze.rows + 2) / maze.stride + _TITLE
            title, board = cut_top(place.resize(height=min(place.height - GAP, tallest)), _TITLE)
            _paint_name(self.canvas, title, entrant.name, self.ui.palette.bar)
            boards.append(inside_rulers(self.canvas, board, maze) if is_a_duel else board)
        self.lanes.paint_stages(self.canvas, boards, places)
        if is_a_duel and not self.stage.camera.is_zoomed:
            for lane, board in zip(self.lanes.all, boards, strict=False):
                paint_rulers(self.canvas, board, lane.stage, maze, self.window.settings.counts_frame)
        progress, advice = self.lanes.transport.waiting_words()
        if advice:
            self.ui.notice(area, Notice(f"{progress}. {advice}", theme.ACCENT, "ai"), covers=True)

    def _paint_containers(self, area: Rect) -> Rect:
        """One at each side. Returns the space between them."""
        left, area = cut_left(area, _CONTAINER)
        right, area = cut_right(area, _CONTAINER)
        for entrant, place in zip(self.contest.entrants, (left, right), strict=True):
            self.ui.panel(place)
            name, rest = cut_top(inset(place, 10, GAP), 26)
            self.canvas.text(entrant.name, name, LABEL, theme.ACCENT, bold=True)
            timeline = entrant.timeline
            if timeline and timeline.log.is_hidden:
                self.canvas.paragraph(_("It reports only its visits."), rest, LABEL)
            elif timeline:
                narrator, step = self.lanes.narrator(timeline), timeline.step_at(self.contest.beat)
                container = container_of_cells(timeline, narrator, self.stage.look, step)._replace(order=None)
                paint_container(self.ui, rest, container, self.lanes.transport.is_rushing)
        return area

    def _places(self, area: Rect) -> Sequence[Rect]:
        """Whichever arrangement shows the boards largest."""
        count, maze = len(self.contest.entrants), self.contest.puzzle

        def tile_in(places: Sequence[Rect]) -> float:
            return min(places[0].width / maze.stride, (places[0].height - _TITLE) / (maze.rows + 2))

        return max(
            (grid(area, columns, math.ceil(count / columns), _BETWEEN_LANES) for columns in range(1, count + 1)),
            key=tile_in,
        )

    def _paint_table(self, area: Rect) -> None:
        canvas, entrants, beat = self.canvas, self.contest.entrants, self.contest.beat
        self.ui.panel(area)
        inner = inset(area, MARGIN, 4)
        heading, *rows = grid(inner.resize(width=min(inner.width, 900)), 1, len(entrants) + 1)
        names = (_("Solver"), _("Visited"), _("Steps"), _("Cost"), _("Time"))
        _paint_row(canvas, heading, names, "", theme.SMALL, self.ui.palette.muted, self.ui.palette.muted)
        ends = {each: each.timeline.search_ends for each in entrants if each.timeline and not each.timeline.result.why}
        for entrant, row in zip(entrants, rows, strict=True):
            has_won = entrant in ends and ends[entrant] == min(ends.values()) and beat >= ends[entrant]
            figures, failure = _figures(entrant, beat)
            colour = theme.ACCENT if has_won else theme.TEXT
            with canvas.unhurried():
                _paint_row(canvas, row, (entrant.name, *figures), failure, LABEL, colour, theme.TEXT)


@remembered
def _paint_name(canvas: Canvas, place: Rect, name: str, background: Color) -> None:
    tag = place.resize(width=min(canvas.text_width(name, bold=True) + 2 * MARGIN, place.width))
    canvas.rectangle(tag, background)
    canvas.text(name, tag, bold=True, align=CENTRE)


@remembered
def _paint_row(
    canvas: Canvas,
    row: Rect,
    texts: tuple[str | int, ...],
    failure: str,
    size: float,
    first_colour: Color,
    colour: Color,
) -> None:
    places = grid(row, _COLUMNS)
    canvas.text(str(texts[0]), places[0], size, first_colour, bold=size == LABEL)
    for text, place in zip(texts[1:], places[1:], strict=False):
        if isinstance(text, int):
            canvas.number(text, place, size, colour, align=RIGHT)
        else:
            canvas.text(text, place, size, colour, align=RIGHT)
    if failure:
        rest = LRBT(places[len(texts)].left + MARGIN, row.right, row.bottom, row.top)
        canvas.text(failure, rest, theme.SMALL, theme.BAD, align=RIGHT)


def _figures(entrant: Entrant[Timeline], beat: float) -> tuple[list[str | int], str]:
    """Those that are known by a beat, and what went wrong."""
    timeline, result = entrant.timeline, entrant.result
    if not (timeline and result):
        return [], sentence(result.why) if result and result.why else ""
    visited: list[str | int] = [timeline.visited_by(timeline.step_at(beat))]
    if beat < timeline.search_ends:
        return visited, ""
    if result.why and result.was_stopped:
        return visited, sentence(result.why)
    if result.moves is None:
        return visited, _("No route") if result.status == "unsolvable" else _("Gave up")
    return [*visited, len(result.moves), timeline.cost, f"{result.seconds * 1000:.2f} ms"], ""
