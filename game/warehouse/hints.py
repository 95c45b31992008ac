"""Help in a warehouse, where only pushes matter."""

from collections.abc import Hashable

from game.core.hints import Hints
from game.warehouse.rules import Position, Warehouse
from game.warehouse.walks import walk_in_warehouse


class WarehouseHints(Hints):
    puzzle: Warehouse

    def commitment(self, position: Position) -> Hashable:
        return position.crates

    def walk(self, position: Position, wanted: Position) -> str | None:
        return walk_in_warehouse(self.puzzle, position, wanted.player)

    def opening(self, position: Position, solution: str) -> str:
        """The first push, and the shortest walk to it."""
        first_push = min((at for push in "UDLR" if (at := solution.find(push)) >= 0), default=None)
        if first_push is None:
            return solution[:1]
        walk = solution[:first_push]
        stand = position.player + sum(walk.count(way) * offset for way, offset in self.puzzle.offsets.items())
        shortest = walk_in_warehouse(self.puzzle, position, stand) or ""
        return min(walk, shortest, key=len) + solution[first_push]
