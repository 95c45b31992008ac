"""A solution, move by move. This is all that there is to show of a planner, which has no steps."""

from game.core.errors import Message
from game.core.level import Level
from game.core.replay import count_pushes
from game.core.result import Result
from game.kinds import KINDS
from game.lab.solution import Solution
from game.language import _, translate
from game.pictures.board import Board
from game.pictures.page import GAP, ROW, Item, Line, Page
from game.pictures.rect import Rect
from game.pictures.subject import Subject, title_of

_PANEL = 290


def told(solution: Solution, number: int) -> Message:
    """Moves count from 1."""
    operator = next(solution.operators(number - 1))
    return Message("Move {number} of the solution: {operator}.", number=number, operator=operator)


def paint_moves(page: Page, place: Rect, solution: Solution, made: int, row: float = ROW) -> None:
    """Those around the last that was made."""
    count = len(solution.moves)
    inside = page.panel(place, _("Solution"), str(count), "")
    room = int(inside.height // row)
    skipped = max(min(made - room // 2, count - room), 0)
    numbered = enumerate(solution.operators(skipped), skipped + 1)
    items = (Item(translate(operator), str(number), is_new=number == made) for number, operator in numbered)
    page.rows(inside, items, count - skipped, row)


class Plan(Subject):
    """Step n is the position after n moves."""

    def __init__(self, level: Level, board: Board, result: Result) -> None:
        super().__init__(level, board, result)
        self._notation, self._moves = KINDS[level.kind].notation(level.puzzle), result.moves or ""
        self._solution = Solution(self._notation, self._moves)
        self.last_step = self.last_beat = len(self._moves)
        self.is_detailed = board.rows > 25 or board.columns > 50

    def paint(self, page: Page, beat: int) -> None:
        counters = {_("Moves"): f"{beat} / {self.last_step}", _("Pushes"): str(count_pushes(self._moves[:beat]))}
        page.heading(title_of(self.level), self.summary(), counters)
        lines = [Line(translate(told(self._solution, beat)) if beat else _("The start."), self.colours.text)]
        page.caption([*lines, self.outcome()] if beat == self.last_step else lines)
        area = page.rest
        if self._moves:
            panel, area = area.cut_right(_PANEL, GAP)
            paint_moves(page, panel, self._solution, beat)
        position, names = self._solution.after(beat)
        pieces = self.level.puzzle.pieces(position)
        self.board.paint_position(page.canvas, area, pieces, self._notation.cell_names(), names)
