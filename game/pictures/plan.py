"""A solution, move by move. This is all that there is to show of a planner, which has no steps."""

from collections.abc import Iterator

from game.core.errors import Message
from game.core.level import Level
from game.core.notation import Names, Notation
from game.core.puzzle import State
from game.core.replay import count_pushes
from game.core.result import Result
from game.kinds import KINDS
from game.language import _, translate
from game.pictures.board import Board
from game.pictures.page import GAP, ROW, Item, Line, Page
from game.pictures.rect import Rect
from game.pictures.subject import Subject, title_of

_PANEL = 290
_MOVES_BETWEEN_MILESTONES = 100


class PlanWords:
    """The position after any number of moves, with the names that have followed its pieces."""

    def __init__(self, notation: Notation, moves: str) -> None:
        self._notation, self._puzzle, self._moves = notation, notation.puzzle, moves
        self._milestones = [(self._puzzle.initial, notation.piece_names(self._puzzle.initial))]

    def position_after(self, made: int) -> State:
        return self._after(made)[0]

    def names_after(self, made: int) -> Names:
        return self._after(made)[1]

    def _after(self, made: int) -> tuple[State, Names]:
        milestone = made // _MOVES_BETWEEN_MILESTONES
        while len(self._milestones) <= milestone:
            self._milestones.append(self._onward(len(self._milestones) - 1, _MOVES_BETWEEN_MILESTONES))
        return self._onward(milestone, made % _MOVES_BETWEEN_MILESTONES)

    def _onward(self, milestone: int, count: int) -> tuple[State, Names]:
        (position, names), first = self._milestones[milestone], milestone * _MOVES_BETWEEN_MILESTONES
        for move in self._moves[first : first + count]:
            step = self._puzzle.step(position, move.lower())
            assert step
            if move.isupper():
                goes_to = {before.cell: after.cell for before, after in step.moved}
                names = {goes_to.get(cell, cell): name for cell, name in names.items()}
            position = step.after
        return position, names

    def operator(self, number: int) -> Message:
        """Moves count from 1."""
        position, names = self._after(number - 1)
        return self._notation.operator(position, self._moves[number - 1], names)

    def told(self, number: int) -> Message:
        return Message("Move {number} of the solution: {operator}.", number=number, operator=self.operator(number))

    def paint(self, page: Page, place: Rect, made: int, row: float = ROW) -> None:
        """The list of moves, around the last that was made."""
        inside = page.panel(place, _("Solution"), str(len(self._moves)), "")
        room = int(inside.height // row)
        skipped = max(min(made - room // 2, len(self._moves) - room), 0)
        page.rows(inside, self._items(skipped + 1, made), len(self._moves) - skipped, row)

    def _items(self, first: int, made: int) -> Iterator[Item]:
        for number in range(first, len(self._moves) + 1):
            yield Item(translate(self.operator(number)), str(number), is_new=number == made)


class Plan(Subject):
    """Step n is the position after n moves."""

    def __init__(self, level: Level, board: Board, result: Result) -> None:
        super().__init__(level, board, result)
        self._notation, self._moves = KINDS[level.kind].notation(level.puzzle), result.moves or ""
        self._words = PlanWords(self._notation, self._moves)
        self.last_step = self.last_beat = len(self._moves)
        self.is_detailed = board.rows > 25 or board.columns > 50

    def paint(self, page: Page, beat: int) -> None:
        counters = {_("Moves"): f"{beat} / {self.last_step}", _("Pushes"): str(count_pushes(self._moves[:beat]))}
        page.heading(title_of(self.level), self.summary(), counters)
        lines = [Line(translate(self._words.told(beat)) if beat else _("The start."), self.colours.text)]
        page.caption([*lines, self.outcome()] if beat == self.last_step else lines)
        area = page.rest
        if self._moves:
            panel, area = area.cut_right(_PANEL, GAP)
            self._words.paint(page, panel, beat)
        pieces = self.level.puzzle.pieces(self._words.position_after(beat))
        self.board.paint_position(page.canvas, area, pieces, self._notation.cell_names(), self._words.names_after(beat))
