"""Everywhere that the player can send one crate, and how. The work is in line with the size of the floor.

To push the crate another way, the android must walk round it. That is possible exactly when both of the crate's
sides lie on one loop of free cells. So the floor is first cut into blocks (its biconnected components), after which
the question costs one comparison.
"""

import itertools
from collections import deque

from game.core.slices import Sliced
from game.warehouse.bit_sets import has
from game.warehouse.rules import Position, Warehouse
from game.warehouse.walks import walk_between

_STEPS_A_SLICE = 4000

State = tuple[int, int]
"""The crate's cell, and the android's beside it."""


class Selection:
    """A crate that the player has picked up. Its `targets` are known once `search` has ended."""

    def __init__(self, warehouse: Warehouse, position: Position, cell: int) -> None:
        self.cell = cell
        self.targets = 0
        self._warehouse, self._player = warehouse, position.player
        self._free = warehouse.flags_of(warehouse.floor & ~position.crates | 1 << cell)
        self._offsets = tuple(warehouse.offsets.values())
        self._depth = [0] * warehouse.size
        self._block = [0] * warehouse.size
        self._came_from: dict[State, State | None] = {}
        self._first_at: dict[int, State] = {}
        self.search = self._search()

    def _search(self) -> Sliced[None]:
        yield from self._find_blocks()
        if self._depth[self.cell]:
            yield from self._spread()
        reached = bytearray(self._warehouse.size)
        for cell in self._first_at.keys() - {self.cell}:
            reached[cell] = 1
        self.targets = self._warehouse.mask_of(reached)

    def _find_blocks(self) -> Sliced[None]:
        """Hopcroft and Tarjan's depth-first search, from the android. A cell's block is that of the step into it."""
        free, depth = self._free, self._depth
        # How near the root the cells under each cell can get, by one step that the search did not take.
        low = [0] * len(depth)
        depth[self._player] = low[self._player] = 1
        path = [(self._player, iter(self._offsets))]
        entered: list[tuple[int, int]] = []
        for count in itertools.count(1):
            if not count % _STEPS_A_SLICE:
                yield
            cell, untried = path[-1]
            for offset in untried:
                other = cell + offset
                if depth[other]:
                    low[cell] = min(low[cell], depth[other])
                elif free[other]:
                    depth[other] = low[other] = depth[cell] + 1
                    path.append((other, iter(self._offsets)))
                    entered.append((other, cell))
                    break
            else:
                path.pop()
                if not path:
                    break
                low[path[-1][0]] = min(low[path[-1][0]], low[cell])
        for cell, parent in entered:
            self._block[cell] = cell if low[cell] >= depth[parent] else self._block[parent]

    def _block_of_step(self, one: int, other: int) -> int:
        return self._block[one if self._depth[one] > self._depth[other] else other]

    def _spread(self) -> Sliced[None]:
        """Breadth first, so each route has the fewest pushes. Going straight on is tried first, to save walking."""
        free = self._free
        # The search for blocks came to the crate from a side that the android can reach.
        side = next(self.cell + o for o in self._offsets if self._depth[self.cell + o] == self._depth[self.cell] - 1)
        self._came_from[self.cell, side] = None
        queue = deque([(self.cell, side)])
        for count in itertools.count(1):
            if not queue:
                return
            if not count % _STEPS_A_SLICE:
                yield
            state = crate, android = queue.popleft()
            self._first_at.setdefault(crate, state)
            block = self._block_of_step(crate, android)
            for offset in (crate - android, *self._offsets):
                after = crate + offset, crate
                if after in self._came_from or not (free[crate + offset] and free[crate - offset]):
                    continue
                if self._block_of_step(crate, crate - offset) == block:
                    self._came_from[after] = state
                    queue.append(after)

    def moves_to(self, target: int) -> Sliced[str | None]:
        # A quick drag can end before the search has.
        yield from self.search
        if not has(self.targets, target):
            return None
        pushes = []
        state = self._first_at[target]
        while before := self._came_from[state]:
            pushes.append(state)
            state = before
        moves, player, walked = [], self._player, 0
        for to, crate in reversed(pushes):
            self._free[crate] = 0
            walk = walk_between(self._warehouse, self._free, player, crate - (to - crate))
            self._free[crate] = 1
            assert walk is not None
            moves.append(walk + self._warehouse.spell([crate, to]).upper())
            player, walked = crate, walked + len(moves[-1]) ** 2
            if walked > _STEPS_A_SLICE:
                walked = 0
                yield
        return "".join(moves)
