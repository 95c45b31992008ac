"""A caper's rows of text, checked and sorted into what stands still and what moves."""

import re
from typing import NamedTuple

from game.core.errors import LevelError, Message
from game.core.grid import Cell, Grid

MAX_SIDE = 64

WALL, FLOOR, WATER, HOLE, CHEESE = "#.~oc"
MOUSE, ANDROID, CAT, CRATE = "m@k$"
PLATE_OF = {"A": "1", "B": "2"}
"""For each gate, the plate that opens it."""
SYMBOLS = "#.mc@k$~o12AB"

NOWHERE = 0
"""The cell of a character that the level does not have. It is a corner of the frame."""

_WITHOUT_PIECES = str.maketrans(dict.fromkeys(MOUSE + ANDROID + CAT + CRATE, FLOOR))
_MISSING = {MOUSE: Message("there is no mouse (m)"), CHEESE: Message("there is no cheese (c)")}
_TOO_MANY = {
    MOUSE: Message("there is more than one mouse (m)"),
    CHEESE: Message("there is more than one cheese (c)"),
    ANDROID: Message("there is more than one android (@)"),
    CAT: Message("there is more than one cat (k)"),
}


class Position(NamedTuple):
    mouse: int
    android: int
    cat: int
    crates: frozenset[int]
    bridges: frozenset[int]
    """The water in which a crate has sunk."""


class Layout(Grid):
    def __init__(self, rows: list[str]) -> None:
        """Raises `LevelError` unless the rows are a caper."""
        self.drawn = _squared(rows)
        super().__init__(len(self.drawn), len(self.drawn[0]))
        self._symbols = self.framed(self.drawn, WALL)
        self._check()
        self.ground = self._symbols.translate(_WITHOUT_PIECES)
        """For each cell, the symbol of what never moves."""
        self.cheese = self._symbols.index(CHEESE)
        self.plates = {gate: frozenset(self.cells_of(plate)) for gate, plate in PLATE_OF.items()}
        """By the symbol of the gates that they open."""
        self.gates = [cell for gate in PLATE_OF for cell in self.cells_of(gate)]
        mouse, android, cat = map(self._only_cell_of, (MOUSE, ANDROID, CAT))
        self.start = Position(mouse, android, cat, frozenset(self.cells_of(CRATE)), frozenset())

    def cells_of(self, symbol: str) -> list[int]:
        """Where it is drawn."""
        return [found.start() for found in re.finditer(re.escape(symbol), self._symbols)]

    def is_open(self, gate: str, position: Position) -> bool:
        """Whether any piece is on a plate of the gates with this symbol."""
        plates = self.plates[gate]
        return (
            position.mouse in plates
            or position.android in plates
            or position.cat in plates
            or not plates.isdisjoint(position.crates)
        )

    def _only_cell_of(self, symbol: str) -> int:
        return self._symbols.index(symbol) if symbol in self._symbols else NOWHERE

    def _places_of(self, symbol: str) -> list[Cell]:
        return [self.cell(cell) for cell in self.cells_of(symbol)]

    def _check(self) -> None:
        if unknown := re.search(f"[^{SYMBOLS}]", self._symbols):
            error = LevelError(
                "unknown symbol {symbol}: a caper is drawn with {symbols}",
                symbol=repr(unknown[0]),
                symbols=" ".join(SYMBOLS),
            )
            raise error.at(*self._places_of(unknown[0]))
        for symbol, complaint in _TOO_MANY.items():
            places = self._places_of(symbol)
            if len(places) > 1:
                # A message names the line of the first cell that is blamed.
                raise LevelError(complaint).at(*places[1:], places[0])
        for symbol, complaint in _MISSING.items():
            if symbol not in self._symbols:
                raise LevelError(complaint)
        for gate, plate in PLATE_OF.items():
            if gate in self._symbols and plate not in self._symbols:
                error = LevelError("the gate ({gate}) has no plate ({plate}) to open it", gate=gate, plate=plate)
                raise error.at(*self._places_of(gate))


def check_size(rows: int, columns: int) -> None:
    if rows > MAX_SIDE or columns > MAX_SIDE:
        raise LevelError(
            "the caper is {rows} x {columns}, past the limit of {limit} x {limit}",
            rows=rows,
            columns=columns,
            limit=MAX_SIDE,
        )


def _squared(rows: list[str]) -> list[str]:
    """Equally long, with floor for a space, and wall for what a short row lacks."""
    has_dots = any(FLOOR in row for row in rows)
    columns = 0
    for row in rows:
        # Spaces at the end are stray if they follow a wall, or if this author draws floor with dots.
        are_spaces_stray = has_dots or row.rstrip().endswith(WALL)
        columns = max(columns, len(row.rstrip() if are_spaces_stray else row))
    check_size(len(rows), columns)
    return [row[:columns].replace(" ", FLOOR).ljust(columns, WALL) for row in rows]
