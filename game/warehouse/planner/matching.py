"""A lower bound on the pushes left: the cheapest way to give each crate a goal of its own.

This is the Hungarian method with potentials. A push changes one crate, so it is repaired with one
augmenting path instead of being solved again.
"""

from collections.abc import Generator
from operator import sub

from game.warehouse.planner.floor import Floor, each

FAR = 10**6


class Matching:
    """Goal `j` holds the crate `crates[j]`. `prices` are the goals' potentials."""

    __slots__ = ("cost", "crates", "prices")

    def __init__(self, crates: list[int], prices: list[int], cost: int) -> None:
        self.crates, self.prices, self.cost = crates, prices, cost


class Distances:
    """For each cell, the pushes that a lone crate needs to reach each goal."""

    def __init__(self) -> None:
        self.table: dict[int, list[int]] = {}

    def prepare(self, floor: Floor, crates: int) -> Generator[None, None, Matching]:
        """Fill the table and match the first position, pausing often: a large level takes seconds."""
        count = floor.goals.bit_count()
        for cell in each(floor.live):
            self.table[cell] = [FAR] * count
            yield
        for column, goal in enumerate(each(floor.goals)):
            ring, seen, distance = goal, goal, 0
            while ring:
                for cell in each(ring):
                    self.table[cell][column] = distance
                ring = floor.pulled(ring, floor.cells) & ~seen
                seen |= ring
                distance += 1
                yield
        matching = Matching([0] * count, [0] * count, 0)
        for crate in each(crates):
            self._insert(matching, crate)
            yield
        matching.cost = self._total(matching)
        return matching

    def estimate(self, matching: Matching, source: int, target: int) -> int:
        """A quick lower bound on `moved(...).cost`."""
        goal = matching.crates.index(source)
        saved = self.table[source][goal] - matching.prices[goal]
        nearest: int = min(map(sub, self.table[target], matching.prices))
        return matching.cost - saved + nearest

    def moved(self, matching: Matching, source: int, target: int) -> Matching:
        goal = matching.crates.index(source)
        row, crates = self.table[target], matching.crates.copy()
        if row[goal] - matching.prices[goal] == min(map(sub, row, matching.prices)):
            crates[goal] = target
            return Matching(crates, matching.prices, matching.cost - self.table[source][goal] + row[goal])
        crates[goal] = 0
        after = Matching(crates, matching.prices.copy(), 0)
        self._insert(after, target)
        after.cost = self._total(after)
        return after

    def _total(self, matching: Matching) -> int:
        return sum([self.table[crate][goal] for goal, crate in enumerate(matching.crates)])

    def _insert(self, matching: Matching, crate: int) -> None:
        """Dijkstra's algorithm over the goals, from a new crate to a vacant goal."""
        crates, prices = matching.crates, matching.prices
        slack = list(map(sub, self.table[crate], prices))
        came_from = [-1] * len(crates)
        waiting, settled = list(range(len(crates))), []
        while True:
            goal = min(waiting, key=slack.__getitem__)
            if not crates[goal]:
                break
            waiting.remove(goal)
            settled.append(goal)
            row = self.table[crates[goal]]
            offset = slack[goal] - row[goal] + prices[goal]
            for other in waiting:
                if (through := offset + row[other] - prices[other]) < slack[other]:
                    slack[other], came_from[other] = through, goal
        for other in settled:
            prices[other] += slack[other] - slack[goal]
        while came_from[goal] >= 0:
            crates[goal], goal = crates[came_from[goal]], came_from[goal]
        crates[goal] = crate
