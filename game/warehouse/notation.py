"""A warehouse for students: the third exercise's operators, and states that their own solvers can read."""

from functools import cached_property
from typing import Any, NamedTuple

from game.core.errors import GameError, Message, excerpt
from game.core.grid import Cell
from game.core.notation import Claim, Names, Notation
from game.core.puzzle import Puzzle
from game.warehouse import plan, written_plan
from game.warehouse.bit_sets import bits
from game.warehouse.rules import Position, Warehouse

_MOST_CRATES_LISTED, _MOST_SETS_KEPT = 8, 20_000


class WarehouseState(NamedTuple):
    android: Cell
    crates: frozenset[Cell]


class WarehouseNotation(Notation):
    puzzle: Warehouse
    why_lost = Message("a crate is stuck in a corner")

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        # Most moves push nothing, so the same crates come up again and again.
        self._as_cells: dict[int, frozenset[Cell]] = {}
        self._as_bits: dict[frozenset[Cell], int] = {}

    @cached_property
    def _cell_names(self) -> Names:
        return plan.cell_names(self.puzzle)

    def cell_names(self) -> Names:
        return self._cell_names

    def piece_names(self, start: Position) -> Names:
        return plan.crate_names(self.puzzle, start)

    def operator(self, position: Position, move: str, piece_names: Names) -> Message:
        offset = self.puzzle.offsets[move.lower()]
        ahead = position.player + offset
        if move.islower():
            return plan.in_words(move, self._cell_names[ahead])
        return plan.in_words(move, self._cell_names[ahead + offset], piece_names[ahead])

    def describe(self, position: Position) -> Message:
        crates = [self._cell_names[cell] for cell in bits(position.crates & self.puzzle.floor)]
        listed = " ".join(crates[:_MOST_CRATES_LISTED]) + (" …" if crates[_MOST_CRATES_LISTED:] else "")
        return Message("android {cell}, crates {cells}", cell=self._cell_names[position.player], cells=listed)

    def read_plan(self, text: str) -> Claim | None:
        return written_plan.read(self.puzzle, text)

    def readable(self, place: Position) -> WarehouseState:
        if place.crates not in self._as_cells:
            self._keep(place.crates, self._cells_of(place.crates))
        return WarehouseState(self.puzzle.cell(place.player), self._as_cells[place.crates])

    def position_of(self, state: Any) -> Position:
        try:
            android, crates = state
            crates = frozenset(crates)
            if crates not in self._as_bits:
                self._keep(sum(1 << self.index_of(cell) for cell in crates), crates)
            return Position(self.index_of(android), self._as_bits[crates])
        except (TypeError, ValueError):
            raise GameError("{text} is not a state", text=excerpt(state)) from None

    def _keep(self, as_bits: int, as_cells: frozenset[Cell]) -> None:
        if len(self._as_cells) > _MOST_SETS_KEPT:
            self._as_cells.clear()
            self._as_bits.clear()
        self._as_cells[as_bits], self._as_bits[as_cells] = as_cells, as_bits

    def _cells_of(self, cells: int) -> frozenset[Cell]:
        return frozenset(map(self.puzzle.cell, bits(cells)))

    def goals(self) -> frozenset[Cell]:
        return self._cells_of(self.puzzle.goals)

    def rows(self) -> list[str]:
        return [row.ljust(self.puzzle.columns).replace(" ", "-") for row in self.puzzle.board()]
