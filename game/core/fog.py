"""What a lantern has shown."""

from game.core.grid import Grid

SEEN = 255


class Fog:
    def __init__(self, grid: Grid, reach: int) -> None:
        self.reach = reach
        self.seen = bytearray(grid.size)
        """For each cell, `SEEN` or 0."""
        self.count = 0
        """It grows whenever `seen` changes."""
        self._grid = grid
        self._lit_from: set[int] = set()
        span = range(-reach, reach + 1)
        self._disc = [(down, right) for down in span for right in span if down**2 + right**2 <= reach**2 + 1]

    def darken(self) -> None:
        self.seen[:] = bytes(len(self.seen))
        self._lit_from.clear()
        self.count += 1

    def light(self, cell: int) -> None:
        if cell in self._lit_from:
            return
        self._lit_from.add(cell)
        self.count += 1
        grid = self._grid
        row, column = grid.cell(cell)
        for down, right in self._disc:
            if -1 <= row + down <= grid.rows and -1 <= column + right <= grid.columns:
                self.seen[grid.index(row + down, column + right)] = SEEN
