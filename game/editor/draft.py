"""A level being drawn. It may not be valid yet. Every change gives a new draft, so undo is a list of them."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from game.core.drawing import Drawing
from game.core.errors import GameError, LevelError
from game.core.grid import Cell
from game.core.level import Level
from game.core.puzzle import Puzzle
from game.core.terrain import NOTHING, Piece, Terrain
from game.formats.sok_board import standard_rows
from game.kinds import KINDS


def drawing_of(kind: str) -> Drawing:
    drawing = KINDS[kind].drawing
    if drawing is None:
        raise GameError("this kind of level cannot be edited")
    return drawing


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
        drawing = drawing_of(kind)
        return cls(kind, drawing.blank, search=KINDS[kind].default_solver if "search" in drawing.settings else "")

    @classmethod
    def of(cls, level: Level) -> "Draft":
        """An invalid level can be opened too, to be mended, if its rows were kept."""
        drawing = drawing_of(level.kind)
        if level.invalid_rows:
            rows = list(level.invalid_rows)
            if KINDS[level.kind].files.own_format == "SOK":
                rows = standard_rows("\n".join(rows))
            drawing.check_size(len(rows), max(map(len, rows)))
            rows = ["".join(each if each in drawing.symbols else drawing.empty for each in row) for row in rows]
        else:
            rows = level.puzzle.board()
        width = max(map(len, rows))
        texts = (level.title or "", level.author or "", level.search or "", level.tip or "")
        return cls(
            level.kind, tuple(row.ljust(width, drawing.empty) for row in rows), *texts, level.fog, level.rival or ""
        )

    @property
    def drawing(self) -> Drawing:
        return drawing_of(self.kind)

    @property
    def solver(self) -> str:
        """The one that judges it."""
        usual = KINDS[self.kind].default_solver
        return (self.search or usual) if "search" in self.drawing.settings else usual

    @property
    def size(self) -> Cell:
        return len(self.rows), len(self.rows[0])

    @cached_property
    def checked(self) -> Puzzle | LevelError:
        """The puzzle, with cells numbered as they are drawn, or why there is none."""
        try:
            return self.drawing.build(list(self.rows))
        except LevelError as error:
            return error

    def level(self) -> Level:
        if isinstance(self.checked, LevelError):
            raise GameError("the level is not ready: {cause}", cause=self.checked.message)
        puzzle = self.drawing.tidied(self.checked)
        title, author, search, tip, rival = (
            text.strip() or None for text in (self.title, self.author, self.search, self.tip, self.rival)
        )
        return Level(self.kind, puzzle, 1, title, author, search, tip, self.fog, rival)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.rows) and 0 <= cell[1] < len(self.rows[0])

    def number_of(self, cell: Cell) -> int:
        """As a puzzle numbers its cells: with a frame around them."""
        return (cell[0] + 1) * (self.size[1] + 2) + cell[1] + 1

    def terrain(self, has_frame: bool = True) -> Terrain:
        drawing, width = self.drawing, self.size[1] + 2
        tiles = {ord(symbol): drawing.tiles.index(meaning.tile) for symbol, meaning in drawing.symbols.items()}
        side = chr(drawing.tiles.index(drawing.frame) if has_frame else NOTHING)
        rows = [side * width, *(side + row.translate(tiles) + side for row in self.rows), side * width]
        return Terrain(width, "".join(rows).encode("latin-1"), drawing.tiles)

    def pieces(self) -> list[Piece]:
        symbols = self.drawing.symbols
        with_piece = re.compile("|".join(re.escape(symbol) for symbol in symbols if symbols[symbol].piece))
        return [
            Piece(symbols[found[0]].piece, self.number_of((row, found.start())), symbols[found[0]].pose)
            for row, text in enumerate(self.rows)
            for found in with_piece.finditer(text)
        ]

    def painted(self, brush_name: str, cells: list[Cell]) -> "Draft":
        rows, brush = list(self.rows), self.drawing.brush(brush_name)
        for row, column in filter(self.contains, cells):
            if symbol := brush.turns.get(rows[row][column]):
                if brush.lifts:
                    rows = [text.translate(str.maketrans(dict(brush.lifts))) for text in rows]
                rows[row] = rows[row][:column] + symbol + rows[row][column + 1 :]
        return replace(self, rows=tuple(rows))

    def rotated(self) -> "Draft":
        return replace(self, rows=tuple(map("".join, zip(*reversed(self.rows), strict=True))))

    def mirrored(self) -> "Draft":
        return replace(self, rows=tuple(row[::-1] for row in self.rows))

    def resized(self, top: int = 0, right: int = 0, bottom: int = 0, left: int = 0) -> "Draft":
        """Add this many lines at each side, or take them away."""
        rows, columns = self.size[0] + top + bottom, self.size[1] + left + right
        self.drawing.check_size(rows, columns)
        if min(rows, columns) < 1:
            raise GameError("the size must be at least 1 x 1")
        empty = self.drawing.empty
        # Lines are added to spare, and then all is cut to size.
        lines = [*[""] * top, *self.rows[max(-top, 0) :], *[""] * rows][:rows]
        shifted = (empty * left + line[max(-left, 0) :] for line in lines)
        return replace(self, rows=tuple(line[:columns].ljust(columns, empty) for line in shifted))
