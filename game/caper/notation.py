"""A caper for students: its operators in words, and states that their own solvers can read."""

from typing import Any, NamedTuple

from game.caper.layout import NOWHERE, WALL, Position
from game.caper.moves import DIRECTION_OF, MOUSE_MOVES
from game.caper.rules import Caper
from game.core.errors import GameError, Message, excerpt
from game.core.grid import Cell
from game.core.notation import Names, Notation


class CaperState(NamedTuple):
    mouse: Cell
    android: Cell | None
    cat: Cell | None
    crates: frozenset[Cell]
    bridges: frozenset[Cell]
    """The water in which a crate has sunk."""


class CaperNotation(Notation):
    puzzle: Caper
    why_lost = Message("the mouse could never reach the cheese")

    def moves(self) -> str:
        has_android = self.puzzle.initial.android != NOWHERE
        return "".join(move for move in super().moves() if has_android or move in MOUSE_MOVES)

    def attempt(self, move: str) -> Message:
        if move in MOUSE_MOVES:
            return Message("mouse {way}", way=self.way(move))
        return Message("android {way}", way=self.way(move))

    def operator(self, position: Position, move: str, piece_names: Names) -> Message:
        puzzle, letter = self.puzzle, move.lower()
        offset = puzzle.offsets[DIRECTION_OF[letter]]
        ahead = puzzle.mover_cell(position, letter) + offset
        if move.isupper():
            return Message("push {way} to {cell}", way=self.way(move), cell=puzzle.cell(ahead + offset))
        return Message("{step} to {cell}", step=self.attempt(move), cell=puzzle.cell(ahead))

    def describe(self, position: Position) -> Message:
        state = self.readable(position)
        words = Message("mouse {cell}", cell=state.mouse)
        if state.android:
            words = Message("{others}, android {cell}", others=words, cell=state.android)
        if state.cat:
            words = Message("{others}, cat {cell}", others=words, cell=state.cat)
        if state.crates:
            words = Message("{others}, crates {cells}", others=words, cells=" ".join(map(str, sorted(state.crates))))
        return words

    def readable(self, place: Position) -> CaperState:
        cell = self.puzzle.cell
        android, cat = (None if index == NOWHERE else cell(index) for index in (place.android, place.cat))
        crates, bridges = frozenset(map(cell, place.crates)), frozenset(map(cell, place.bridges))
        return CaperState(cell(place.mouse), android, cat, crates, bridges)

    def position_of(self, state: Any) -> Position:
        index = self.index_of
        try:
            mouse, android, cat, crates, bridges = state
            android, cat = (NOWHERE if cell is None else index(cell) for cell in (android, cat))
            return Position(index(mouse), android, cat, frozenset(map(index, crates)), frozenset(map(index, bridges)))
        except (TypeError, ValueError):
            raise GameError("{text} is not a state", text=excerpt(state)) from None

    def goals(self) -> frozenset[Cell]:
        return frozenset([self.puzzle.cell(self.puzzle.layout.cheese)])

    def walls(self) -> frozenset[Cell]:
        cells = map(self.puzzle.cell, self.puzzle.layout.cells_of(WALL))
        return frozenset(cell for cell in cells if self.puzzle.contains(*cell))
