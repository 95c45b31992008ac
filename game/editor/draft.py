"""A level being drawn. It may not be valid yet. Every change gives a new draft, so undo is a list of them."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from game.core.errors import GameError, LevelError
from game.core.grid import Cell
from game.core.level import Level
from game.core.puzzle import Puzzle
from game.formats.sok_board import standard_rows, trim
from game.maze import rules as maze
from game.warehouse import rules as warehouse

BRUSHES: dict[str, tuple[str, ...]] = {
    "maze": ("wall", "floor", "mud", "mouse", "cheese"),
    "warehouse": ("wall", "floor", "goal", "crate", "android"),
}
PIECES = {"m": "mouse", "e": "cheese", "@": "android", "+": "android"}
"""Those of which a level has one, by symbol."""

# For each brush, what it turns each symbol into. It leaves any other symbol alone.
_PAINT: dict[str, dict[str, tuple[str, str]]] = {
    "maze": {
        "wall": ("0~", "11"),
        "floor": ("1~", "00"),
        "mud": ("01", "~~"),
        "mouse": ("01~", "mmm"),
        "cheese": ("01~", "eee"),
        "erase": ("1~me", "0000"),
    },
    "warehouse": {
        "wall": (" .$*", "####"),
        "floor": ("#.$*+", "    @"),
        "goal": (" #$@", "..*+"),
        "crate": (" #.", "$$*"),
        "android": (" #.", "@@+"),
        "erase": ("#.$*@+", "   . ."),
    },
}
_LIFT = {"mouse": str.maketrans("m", "0"), "cheese": str.maketrans("e", "0"), "android": str.maketrans("@+", " .")}
_EMPTY = {"maze": "0", "warehouse": " "}


@dataclass(frozen=True)
class Draft:
    kind: str
    rows: tuple[str, ...]
    """Equally long."""
    title: str = ""
    author: str = ""
    search: str = ""
    tip: str = ""
    fog: int = 0
    rival: str = ""

    @classmethod
    def blank(cls, kind: str) -> "Draft":
        if kind == "maze":
            return cls(kind, ("m" + "0" * 14, *["0" * 15] * 9, "0" * 14 + "e"), search="bfs")
        return cls(kind, ("#" * 10, *["#" + " " * 8 + "#"] * 6, "#" * 10))

    @classmethod
    def of(cls, level: Level) -> "Draft":
        """An invalid warehouse can be opened too, to be mended."""
        rows = standard_rows("\n".join(level.invalid_rows)) if level.invalid_rows else level.puzzle.board()
        if level.invalid_rows:
            warehouse.check_size(len(rows), max(map(len, rows)))
            rows = [re.sub(r"[^#@+$*.]", " ", row) for row in rows]
        width = max(map(len, rows))
        texts = (level.title or "", level.author or "", level.search or "", level.tip or "")
        return cls(level.kind, tuple(row.ljust(width) for row in rows), *texts, level.fog, level.rival or "")

    @property
    def size(self) -> Cell:
        return len(self.rows), len(self.rows[0])

    @cached_property
    def checked(self) -> Puzzle | LevelError:
        """The puzzle, with cells numbered as they are drawn, or why there is none."""
        try:
            if self.kind == "maze":
                return maze.Maze(list(self.rows))
            puzzle = warehouse.Warehouse(list(self.rows))
        except LevelError as error:
            return error
        return puzzle if puzzle.goals else LevelError("there is no crate and no goal")

    def level(self) -> Level:
        if isinstance(self.checked, LevelError):
            raise GameError("the level is not ready: {cause}", cause=self.checked.message)
        puzzle = self.checked if self.kind == "maze" else warehouse.Warehouse(trim([row.rstrip() for row in self.rows]))
        title, author, search, tip, rival = (
            text.strip() or None for text in (self.title, self.author, self.search, self.tip, self.rival)
        )
        return Level(self.kind, puzzle, 1, title, author, search, tip, self.fog, rival)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.rows) and 0 <= cell[1] < len(self.rows[0])

    def painted(self, brush: str, cells: list[Cell]) -> "Draft":
        rows, table = list(self.rows), str.maketrans(*_PAINT[self.kind][brush])
        for row, column in filter(self.contains, cells):
            symbol = rows[row][column].translate(table)
            if symbol != rows[row][column]:
                rows = [text.translate(_LIFT[brush]) for text in rows] if brush in _LIFT else rows
                rows[row] = rows[row][:column] + symbol + rows[row][column + 1 :]
        return replace(self, rows=tuple(rows))

    def rotated(self) -> "Draft":
        return replace(self, rows=tuple(map("".join, zip(*reversed(self.rows), strict=True))))

    def mirrored(self) -> "Draft":
        return replace(self, rows=tuple(row[::-1] for row in self.rows))

    def resized(self, top: int = 0, right: int = 0, bottom: int = 0, left: int = 0) -> "Draft":
        """Add this many lines at each side, or take them away."""
        rows, columns = self.size[0] + top + bottom, self.size[1] + left + right
        (maze if self.kind == "maze" else warehouse).check_size(rows, columns)
        if min(rows, columns) < 1:
            raise GameError("the size must be at least 1 x 1")
        empty = _EMPTY[self.kind]
        lines = [*[""] * top, *self.rows[max(-top, 0) :], *[""] * rows][:rows]
        return replace(
            self, rows=tuple((empty * left + row[max(-left, 0) :])[:columns].ljust(columns, empty) for row in lines)
        )
