"""What mazes and warehouses share: numbered cells, four directions and a position."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar, Literal, NamedTuple

Kind = Literal["maze", "warehouse"]
Cell = tuple[int, int]


class Position(NamedTuple):
    """All that changes in play. Bit `i` of `crates` is set when cell `i` holds a crate."""

    player: int
    crates: int = 0


class Run(NamedTuple):
    """What came of some moves."""

    position: Position
    moves: str
    """Those that were legal, with exactly the pushes in capitals."""
    cost: int


def bits(mask: int) -> Iterator[int]:
    """The numbers of the set bits, lowest first."""
    digits = bin(mask)[:1:-1]
    found = digits.find("1")
    while found >= 0:
        yield found
        found = digits.find("1", found + 1)


class Puzzle(ABC):
    """A rectangle of cells inside a frame that no one can enter.

    Cells are numbered in reading order, frame included. So a step is one addition, and it never needs a
    check for the edge.
    """

    kind: ClassVar[Kind]
    initial: Position

    def __init__(self, rows: int, columns: int) -> None:
        self.rows = rows
        self.columns = columns
        self.stride = columns + 2
        self.size = (rows + 2) * self.stride
        self.offsets = {"u": -self.stride, "d": self.stride, "l": -1, "r": 1}

    def index(self, row: int, column: int) -> int:
        return (row + 1) * self.stride + column + 1

    def cell(self, index: int) -> Cell:
        """The (row, column) of a numbered cell, as the user counts them: without the frame."""
        row, column = divmod(index, self.stride)
        return row - 1, column - 1

    def contains(self, row: int, column: int) -> bool:
        return 0 <= row < self.rows and 0 <= column < self.columns

    def framed(self, rows: list[str], frame: str) -> str:
        """Join rows into one string that cell numbers index."""
        edge = frame * (self.stride + 1)
        return edge + (frame * 2).join(row.ljust(self.columns) for row in rows) + edge

    def unframed(self, cells: str) -> list[str]:
        starts = range(self.index(0, 0), self.index(self.rows, 0), self.stride)
        return [cells[start : start + self.columns] for start in starts]

    def spell(self, route: list[int]) -> str:
        """The moves that walk a list of adjacent cells."""
        letters = {offset: letter for letter, offset in self.offsets.items()}
        return "".join([letters[after - before] for before, after in zip(route, route[1:], strict=False)])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self.identity() == other.identity()

    def __hash__(self) -> int:
        return hash(self.identity())

    def cost(self, index: int) -> int:
        """What it costs to enter a cell."""
        return 1

    def run(self, position: Position, moves: str, stop_at_win: bool = False) -> Run:
        """Make moves of `u d l r` until the rules refuse one. A kind may have a quicker way to the same answer."""
        played, cost = [], 0
        for direction in moves:
            after = None if stop_at_win and self.is_won(position) else self.step(position, direction)
            if after is None:
                break
            played.append(direction if after.crates == position.crates else direction.upper())
            position, cost = after, cost + self.cost(after.player)
        return Run(position, "".join(played), cost)

    @abstractmethod
    def step(self, position: Position, direction: str) -> Position | None:
        """The position after a move in one of `u d l r`, or None if the rules refuse it."""

    @abstractmethod
    def is_won(self, position: Position) -> bool: ...

    @abstractmethod
    def board(self) -> list[str]:
        """The starting position as rows of text."""

    @abstractmethod
    def identity(self) -> bytes:
        """The level's content, the same however a file spelled it. Stored progress is filed under it."""
