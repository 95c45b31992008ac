"""A grid that has been cut into cells, whose symbols have no meaning yet."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from game.core.errors import LevelError
from game.core.grid import Cell
from game.maze.rules import MAX_SIDE, check_size

MOST_LINES = 2 * MAX_SIDE
"""A drawing may take more lines than it has rows, but not this many."""
LONGEST_LINE = 30 * MAX_SIDE
MOST_SYMBOLS = 200
_FIRST_CODE = 0xF0000
"""From here on, characters are for private use."""


def symbols_in(text: str) -> Iterable[str]:
    """Each character of a text, at least once. In a long one it is far quicker to strike them out than to list them."""
    if len(text) < 200:
        return text
    found: set[str] = set()
    while text and len(found) <= MOST_SYMBOLS:
        new = set(text[:100])
        found |= new
        text = text.translate(dict.fromkeys(map(ord, new)))
    return found.union(text)


@dataclass(frozen=True)
class Sheet:
    rows: list[str]
    """Equally long, with one character for each cell. It is called the cell's symbol."""
    names: dict[str, str] = field(default_factory=dict)
    """For a cell that is written with several characters, such as `200`: what its symbol stands for."""
    is_set_apart: bool = False
    has_rooms: bool = False
    """Whether it was drawn with thin walls, so that only every other row and column holds rooms."""
    was_trimmed: bool = False
    """Whether numbers or words along its edges were taken off."""
    misfit: LevelError | None = None
    """Its rows differed in length. They have been filled with spaces, which is right only if the floor is spaces."""

    @classmethod
    def of_rows(cls, rows: list[str], names: dict[str, str] | None = None, is_set_apart: bool = False) -> "Sheet":
        lengths = set(map(len, rows))
        width = max(lengths)
        check_size(len(rows), width)
        if not width:
            raise LevelError("the size must be at least 1 x 1")
        if len(lengths) == 1:
            return cls(rows, names or {}, is_set_apart)
        odd = next(number for number, row in enumerate(rows) if len(row) != len(rows[0]))
        misfit = LevelError(
            "row {row} has {found} cells, but row 1 has {expected}",
            row=odd + 1,
            found=len(rows[odd]),
            expected=len(rows[0]),
        ).at((odd, 0))
        has_spaces = any(" " in row for row in rows)
        padded = [row.ljust(width) for row in rows]
        return cls(padded, names or {}, is_set_apart, misfit=None if has_spaces else misfit)

    @classmethod
    def of_cells(cls, rows: Iterable[list[str]]) -> "Sheet":
        """From cells of any length. The rows are taken one at a time, since a list of all cells would be huge."""
        symbols: dict[str, str] = {"": " "}
        joined = []
        for row in rows:
            for cell in sorted(set(row) - symbols.keys()):
                symbols[cell] = cell if len(cell) == 1 else chr(_FIRST_CODE + len(symbols))
                if len(symbols) > MOST_SYMBOLS:
                    raise too_varied()
            joined.append("".join(map(symbols.__getitem__, row)))
        return cls.of_rows(joined, {symbol: cell for cell, symbol in symbols.items() if len(cell) > 1}, True)

    @property
    def size(self) -> Cell:
        return len(self.rows), len(self.rows[0])

    @cached_property
    def text(self) -> str:
        return "".join(self.rows)

    @cached_property
    def symbols(self) -> frozenset[str]:
        return frozenset(symbols_in(self.text))

    @cached_property
    def counts(self) -> dict[str, int]:
        """The commonest symbol comes first."""
        if len(self.symbols) > MOST_SYMBOLS:
            raise too_varied()
        counts = {symbol: self.text.count(symbol) for symbol in sorted(self.symbols)}
        return dict(sorted(counts.items(), key=lambda item: -item[1]))

    @cached_property
    def border(self) -> str:
        sides = (row[0] + row[-1] for row in self.rows[1:-1])
        return "".join(chain(self.rows[0], self.rows[-1], sides))

    def name_of(self, symbol: str) -> str:
        """As it is written in the file."""
        return self.names.get(symbol, symbol)

    def first(self, symbol: str) -> Cell:
        return divmod(self.text.index(symbol), len(self.rows[0]))

    def last(self, symbol: str) -> Cell:
        return divmod(self.text.rindex(symbol), len(self.rows[0]))


def too_large() -> LevelError:
    return LevelError("the maze is past the limit of {limit} x {limit}", limit=f"{MAX_SIDE:,}")


def too_varied() -> LevelError:
    return LevelError("there are too many different symbols for a drawing of walls and floor")
