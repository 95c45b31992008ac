"""A rectangle of numbered cells, and the four directions."""

from itertools import pairwise

Cell = tuple[int, int]
"""A row and a column, counted from 0."""


class Grid:
    """A rectangle of cells inside a frame that no one can enter.

    Cells are numbered in reading order, frame included. So a step is one addition, and it never needs a
    check for the edge.
    """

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
        return "".join([letters[after - before] for before, after in pairwise(route)])
