"""The android's plan in words: cells L1, L2... and crates C1, C2..., numbered in reading order."""

from collections.abc import Iterator

from game.core.errors import Message
from game.core.notation import COMPASS, Names
from game.warehouse.bit_sets import bits
from game.warehouse.rules import Position, Warehouse


def cell_names(warehouse: Warehouse) -> Names:
    return {cell: f"L{number}" for number, cell in enumerate(bits(warehouse.floor), 1)}


def crate_names(warehouse: Warehouse, start: Position) -> Names:
    return {cell: f"C{number}" for number, cell in enumerate(bits(start.crates & warehouse.floor), 1)}


def in_words(move: str, cell: str, crate: str = "") -> Message:
    """`cell` is where the android goes, or in a push where the crate does."""
    way = COMPASS[move.lower()]
    if crate:
        return Message("push {crate} {way} to {cell}", crate=crate, way=way, cell=cell)
    return Message("move {way} to {cell}", way=way, cell=cell)


class PlanReader:
    """A place in some legal moves, whose pushes are in capitals, and where each crate is at that place."""

    def __init__(self, warehouse: Warehouse, start: Position, moves: str) -> None:
        self.cell_names, self.piece_names = cell_names(warehouse), crate_names(warehouse, start)
        self.index = 0
        self._moves, self._player = moves, start.player
        self._offsets = {move: warehouse.offsets[move.lower()] for move in "udlrUDLR"}

    def seek(self, index: int) -> None:
        player, names, offsets = self._player, self.piece_names, self._offsets
        for move in self._moves[self.index : index]:
            player += offsets[move]
            if player in names:
                names[player + offsets[move]] = names.pop(player)
        for move in reversed(self._moves[index : self.index]):
            if move.isupper():
                names[player] = names.pop(player + offsets[move])
            player -= offsets[move]
        self.index, self._player = index, player

    def read(self) -> Message:
        """Go past the next move, and say what it does."""
        move = self._moves[self.index]
        self.seek(self.index + 1)
        if move.islower():
            return in_words(move, self.cell_names[self._player])
        crate = self._player + self._offsets[move]
        return in_words(move, self.cell_names[crate], self.piece_names[crate])


def describe(warehouse: Warehouse, position: Position, moves: str) -> Iterator[Message]:
    """A line for each move."""
    reader = PlanReader(warehouse, position, moves)
    return (reader.read() for _ in moves)
