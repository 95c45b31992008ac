"""The connected areas of a drawing's floor, as evidence for a guess."""

from collections import Counter
from collections.abc import Set

from game.core.grid import Cell, Grid
from game.formats.grids.sheet import Sheet

MOST_CELLS = 300_000
"""A larger drawing is judged without them, since finding them takes a step for each cell."""


class Areas(Grid):
    def __init__(self, sheet: Sheet, walls: Set[str]) -> None:
        super().__init__(*sheet.size)
        self._text = self.framed(sheet.rows, "\n")
        is_floor = [symbol != "\n" and symbol not in walls for symbol in self._text]
        self._area_of = [0] * self.size
        """For each cell, the first cell of its area, or 0 for a wall."""
        for first in range(self.size):
            if is_floor[first] and not self._area_of[first]:
                self._flood(first, is_floor)
        self.sizes = Counter(filter(None, self._area_of))

    def _flood(self, first: int, is_floor: list[bool]) -> None:
        self._area_of[first] = first
        reached = [first]
        for cell in reached:
            for step in self.offsets.values():
                if is_floor[cell + step] and not self._area_of[cell + step]:
                    self._area_of[cell + step] = first
                    reached.append(cell + step)

    def at(self, cell: Cell) -> int:
        return self._area_of[self.index(*cell)]

    def cells_of(self, area: int) -> list[Cell]:
        return [self.cell(index) for index, its_area in enumerate(self._area_of) if its_area == area]

    def largest(self) -> int:
        return max(self.sizes, key=self.sizes.__getitem__, default=0)

    def count_narrow(self) -> int:
        """The floor cells that are not the top left of an open square of two by two."""
        area, below = self._area_of, self.stride
        floor = (cell for cell in range(self.size) if area[cell])
        return sum(not (area[cell + 1] and area[cell + below] and area[cell + below + 1]) for cell in floor)

    def is_enclosed(self, area: int) -> bool:
        return all(0 < row < self.rows - 1 and 0 < column < self.columns - 1 for row, column in self.cells_of(area))
