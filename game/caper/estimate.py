"""The fewest moves in which a caper could possibly be won. It guides A*, and shows when all is lost.

The mouse either gets there with no more help, or the android first runs an errand: it pushes a crate or steps on a
plate. Pieces that are in the way, and the cat's chase, are left out. They can only make the way longer.
"""

import math
from functools import lru_cache

from game.caper.layout import NOWHERE, WALL, WATER, Layout, Position

Cells = frozenset[int]
_Distances = dict[int, int]
"""The mouse's steps to the cheese, for each cell from which it can get there."""


class Estimate:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._water = frozenset(layout.cells_of(WATER))
        self._plates = [cell for plates in layout.plates.values() for cell in plates]
        # A search asks about the same few arrangements again and again.
        self._outlook = lru_cache(20_000)(self._find_outlook)
        self._distances = lru_cache(200)(self._find_distances)
        self._gates_that_need_help = [] if layout.start.cat != NOWHERE else self._gates_far_from_plates()

    def moves_left(self, position: Position) -> float:
        """Infinite if the position is lost."""
        alone, helped, errand = self._outlook(position.android, position.crates, position.bridges)
        return min(alone.get(position.mouse, math.inf), helped.get(position.mouse, math.inf) + errand)

    def _find_outlook(self, android: int, crates: Cells, bridges: Cells) -> tuple[_Distances, _Distances, float]:
        """The mouse's distances with no more help and with all that could come, and the android's moves to give any."""
        layout, water = self._layout, self._water - bridges
        held = {gate for gate, plates in layout.plates.items() if android in plates or plates & crates}
        shut = {cell for cell in self._gates_that_need_help if layout.ground[cell] not in held}
        can_bridge = any(not self._is_cornered(crate) for crate in crates)
        helped = self._distances(frozenset() if can_bridge else water)
        return self._distances(water | shut), helped, self._errand(android, crates)

    def _gates_far_from_plates(self) -> list[int]:
        """The mouse can open any other for itself, by stepping off the plate straight into it."""
        layout, far = self._layout, []
        for gate in layout.gates:
            neighbours = {gate + offset for offset in layout.offsets.values()}
            if neighbours.isdisjoint(layout.plates[layout.ground[gate]]):
                far.append(gate)
        return far

    def _is_cornered(self, crate: int) -> bool:
        ground, stride = self._layout.ground, self._layout.stride
        beside, above_and_below = ground[crate - 1] + ground[crate + 1], ground[crate - stride] + ground[crate + stride]
        return WALL in beside and WALL in above_and_below

    def _errand(self, android: int, crates: Cells) -> float:
        if android == NOWHERE:
            return math.inf
        row, column = self._layout.cell(android)
        places = (self._layout.cell(cell) for cell in (*crates, *self._plates) if cell != android)
        return min((abs(row - to_row) + abs(column - to_column) for to_row, to_column in places), default=math.inf)

    def _find_distances(self, blocked: Cells) -> _Distances:
        layout = self._layout
        distances, queue = {layout.cheese: 0}, [layout.cheese]
        for cell in queue:
            # The mouse can still leave a gate that has shut around it.
            if cell in blocked:
                continue
            for offset in layout.offsets.values():
                if layout.ground[cell + offset] != WALL and cell + offset not in distances:
                    distances[cell + offset] = distances[cell] + 1
                    queue.append(cell + offset)
        return distances
