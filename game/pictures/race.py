"""Several searches of one level, side by side on one clock."""

from game.language import _, translate
from game.pictures.canvas import Pen
from game.pictures.page import GAP, Key, Line, Page
from game.pictures.rect import Rect
from game.pictures.subject import Search, Subject, title_of

_NAME, _WORDS = 26, 36


class Race(Subject):
    """Its steps are the ticks of the clock."""

    is_detailed = True

    def __init__(self, lanes: list[Search]) -> None:
        super().__init__(lanes[0].level, lanes[0].board, lanes[0].result)
        self._lanes = lanes
        self.last_step = self.last_beat = max(lane.last_beat for lane in lanes)

    def paint(self, page: Page, beat: int) -> None:
        clock = f"{min(beat, self.last_beat)} / {self.last_beat}"
        page.heading(title_of(self.level), _("The searches run side by side on one clock."), {_("Clock"): clock})
        legend = page.take_legend()
        keys = [self._paint_lane(page, *pair, beat) for pair in zip(self._lanes, self._places(page.rest), strict=False)]
        page.legend(legend, keys[0])

    def _places(self, area: Rect) -> list[Rect]:
        """In a row, a column or a square: whichever makes the boards largest."""
        count = len(self._lanes)
        grids = [area.grid(columns, -(-count // columns), GAP) for columns in (count, 2, 1)]
        return max(grids, key=lambda places: self.board.side_in(places[0].inset(20, (_NAME + _WORDS) / 2 + 20)))

    def _paint_lane(self, page: Page, lane: Search, place: Rect, beat: int) -> list[Key]:
        page.canvas.box(place, self.style.cards.panel, 10)
        top, rest = place.inset(12, 5).cut_top(_NAME)
        words, board = rest.cut_bottom(_WORDS if rest.height > 300 else _WORDS * 0.6, 2)
        name, counts = top.cut_left(top.width * 0.42)
        step = lane.step_at(beat)
        page.canvas.text(lane.solver, name, Pen(18, self.colours.accent, bold=True))
        tally = _("Step {step}. Visited: {count}.", step=step, count=lane.visited_by(step))
        page.canvas.text(tally, counts, Pen(14, self.colours.muted), "right")
        line = lane.outcome() if lane.is_over(beat) else Line(translate(lane.what(beat)), self.colours.text)
        page.paragraphs([line], words, 15)
        return lane.paint_board(page, board, beat)
