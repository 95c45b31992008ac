"""One way to read a grid: what each symbol means, and where the maze starts and ends."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.core.grid import Cell
from game.core.puzzle import Puzzle
from game.formats.grids import ends
from game.formats.grids.alphabets import Meanings
from game.formats.grids.legend import MAZE_KEYS, WAREHOUSE_KEYS
from game.formats.grids.sheet import Sheet
from game.maze.rules import Maze
from game.warehouse.rules import Warehouse, trim

MAZE, WAREHOUSE = "maze", "warehouse"
SYMBOLS = {
    MAZE: dict(zip(MAZE_KEYS, "10~me", strict=True)),
    WAREHOUSE: dict(zip(WAREHOUSE_KEYS, "# @$.*+", strict=True)),
}
"""For each kind, the game's own symbol for each meaning."""


def translate(sheet: Sheet, kind: str, meanings: Meanings) -> list[str]:
    table = {ord(symbol): SYMBOLS[kind][meaning] for symbol, meaning in meanings.items()}
    text, width = sheet.text.translate(table), len(sheet.rows[0])
    return [text[at : at + width] for at in range(0, len(text), width)]


def build_warehouse(rows: list[str]) -> Warehouse:
    return Warehouse(trim([row.rstrip() for row in rows]))


@dataclass(frozen=True)
class Reading:
    sheet: Sheet
    kind: str
    meanings: Meanings
    start: Cell | None = None
    exit: Cell | None = None
    """These two are for a maze, and override any symbol that means the same."""

    @cached_property
    def rows(self) -> list[str]:
        """In the game's own symbols, with the ends drawn in."""
        rows = translate(self.sheet, self.kind, self.meanings)
        for mark, cell in (("m", self.start), ("e", self.exit)):
            if cell:
                rows = [row.replace(mark, "0") for row in rows]
        for mark, cell in (("m", self.start), ("e", self.exit)):
            if cell and ends.is_open(rows, cell):
                row, column = cell
                rows[row] = rows[row][:column] + mark + rows[row][column + 1 :]
        return rows

    def build(self) -> Puzzle:
        """Raises `LevelError` if it is no level when read so."""
        rows = translate(self.sheet, self.kind, self.meanings)
        return Maze(rows, self.start, self.exit) if self.kind == MAZE else build_warehouse(rows)

    @property
    def choices(self) -> dict[str, str]:
        """What a symbol can mean, with the game's own symbol for it."""
        return SYMBOLS[self.kind]

    @property
    def has_ends(self) -> bool:
        return self.kind == MAZE

    def with_meaning(self, symbol: str, meaning: str) -> "Reading":
        """An end that was placed gives way to a symbol that now means it, and is lifted from what becomes a wall."""
        placed = {"start": self.start, "exit": self.exit}
        for name, cell in placed.items():
            if meaning == name or (cell and meaning == "wall" and self.sheet.rows[cell[0]][cell[1]] == symbol):
                placed[name] = None
        return replace(self, meanings=self.meanings | {symbol: meaning}, start=placed["start"], exit=placed["exit"])

    def swapped(self) -> "Reading":
        other = {"start": "exit", "exit": "start"}
        meanings = {symbol: other.get(meaning, meaning) for symbol, meaning in self.meanings.items()}
        return replace(self, meanings=meanings, start=self.exit, exit=self.start)

    def with_end(self, name: str, cell: Cell) -> "Reading":
        """`name` is `start` or `exit`. A wall or the other end cannot take it."""
        if not ends.is_open(self.rows, cell) or self.rows[cell[0]][cell[1]] in "me":
            return self
        return replace(self, start=cell) if name == "start" else replace(self, exit=cell)
