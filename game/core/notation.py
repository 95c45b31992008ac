"""How a kind's positions and moves are written for students, and read back from them."""

import operator
from collections.abc import Hashable
from typing import Any, NamedTuple

from game.core.errors import Message
from game.core.grid import Cell
from game.core.puzzle import Puzzle, State
from game.core.terrain import WALL

COMPASS = {"u": Message("N"), "d": Message("S"), "l": Message("W"), "r": Message("E")}

Names = dict[int, str]
"""By cell."""


class Claim(NamedTuple):
    """A solution that was written in some other way than as letters."""

    moves: str
    """As far as it could be followed."""
    problem: Message | None = None
    """Why it could not be followed further."""


class Notation:
    """This serves any kind. One that has words of its own overrides a part."""

    why_lost = Message("no win is possible from there")
    """What it means that the puzzle's estimate is infinite."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    # Words.

    def cell_names(self) -> Names:
        """A cell that has none goes by its row and column."""
        return {}

    def piece_names(self, start: State) -> Names:
        """A piece keeps its name wherever it goes."""
        return {}

    def names_after(self, position: State, move: str, piece_names: Names) -> Names:
        """Only a push, which is a capital, moves a piece that has a name."""
        step = self.puzzle.step(position, move.lower()) if piece_names and move.isupper() else None
        if step is None:
            return piece_names
        goes_to = {before.cell: after.cell for before, after in step.moved}
        return {goes_to.get(cell, cell): name for cell, name in piece_names.items()}

    def moves(self) -> str:
        """Those worth listing, in the order in which a search tries them."""
        return self.puzzle.search_order or self.puzzle.letters

    def way(self, move: str) -> Message:
        """The point of the compass. Each character has four of the letters, for up, down, left and right."""
        return COMPASS["udlr"[self.puzzle.letters.index(move.lower()) % 4]]

    def attempt(self, move: str) -> Message:
        """A move that the rules refuse."""
        return Message("move {way}", way=self.way(move))

    def operator(self, position: State, move: str, piece_names: Names) -> Message:
        """A legal move, which is a capital for a push."""
        step = self.puzzle.step(position, move.lower())
        assert step
        cell = self.puzzle.cell(self.puzzle.mover_cell(step.after, move.lower()))
        return Message("move {way} to {cell}", way=self.way(move), cell=cell)

    def describe(self, position: State) -> Message:
        return Message("at {cell}", cell=self.puzzle.cell(self.puzzle.player_cell(position)))

    def read_plan(self, text: str) -> Claim | None:
        """None if the text is not a plan in this kind's words."""
        return None

    # What a user's own solver is given.

    def readable(self, place: Any) -> Hashable:
        """A place of a search's trace, as users see it."""
        state: Hashable = place
        return state

    def position_of(self, state: Any) -> State:
        """The reverse of `readable`. Raises `GameError` for what is no state."""
        return state

    def index_of(self, cell: Cell) -> int:
        """For `position_of`. Raises `TypeError` or `ValueError` for what is no cell of the board."""
        if not self.puzzle.contains(*cell):
            raise ValueError(cell)
        return operator.index(self.puzzle.index(*cell))

    def goals(self) -> frozenset[Cell]:
        return frozenset()

    def walls(self) -> frozenset[Cell]:
        puzzle = self.puzzle
        cells = (puzzle.cell(cell) for cell, tile in enumerate(puzzle.terrain().cells) if tile == WALL)
        return frozenset(cell for cell in cells if puzzle.contains(*cell))

    def rows(self) -> list[str]:
        """The board for a program to read: equally long rows, with no spaces."""
        return self.puzzle.board()
