"""Proofs that a position is lost. Each test is sound: it may miss a deadlock, and never invents one."""

import math
import time
from typing import NamedTuple

from game.core.errors import Message
from game.warehouse.planner.floor import Floor, each


class Deadlock(NamedTuple):
    crates: int
    """The crates to blame."""
    reason: Message


class Deadlocks:
    def __init__(self, floor: Floor) -> None:
        self.floor = floor
        self._goals_in_range: dict[tuple[int, int], int] = {}

    def find(self, crates: int, seconds: float = math.inf) -> Deadlock | None:
        """Run every test, giving up on the slowest when the time is over. With 0 seconds it is left out."""
        floor = self.floor
        crates &= floor.cells
        if stranded := crates & ~floor.live:
            return Deadlock(stranded, Message("a crate is on a square from which it can reach no goal"))
        frozen = floor.frozen(crates)
        if stuck := frozen & ~floor.goals:
            return Deadlock(stuck, Message("a crate is frozen away from a goal"))
        if seconds and (surplus := self.unmatched(crates, frozen, time.perf_counter() + seconds)):
            return Deadlock(surplus, Message("the crates cannot each reach a goal of their own"))
        return None

    def unmatched(self, crates: int, frozen: int, deadline: float = math.inf) -> int:
        """Some crates that have fewer goals in range than their number, or 0. Frozen crates count as walls."""
        goals = self.floor.goals
        crate_on = {goal: goal for goal in each(crates & goals & ~frozen)}
        vacant = goals & ~crates
        for crate in each(crates & ~goals):
            # Look for a chain of crates that can each hand its goal to the one before (an augmenting path).
            wanted_by: dict[int, tuple[int, int]] = {}
            queue, tried = [(crate, 0)], 0
            for asker, held in queue:
                if time.perf_counter() > deadline:
                    return 0
                options = self._in_range(asker, frozen) & ~tried
                if free := options & vacant:
                    goal = free & -free
                    vacant ^= goal
                    crate_on[goal] = asker
                    while held:
                        goal, (asker, held) = held, wanted_by[held]
                        crate_on[goal] = asker
                    break
                tried |= options
                for goal in each(options):
                    wanted_by[goal] = asker, held
                    queue.append((crate_on[goal], goal))
            else:
                return sum(asker for asker, _ in queue) & ~goals
        return 0

    def _in_range(self, crate: int, frozen: int) -> int:
        goals = self._goals_in_range.get((crate, frozen))
        if goals is None:
            goals = self.floor.destinations(crate, self.floor.cells ^ frozen) & self.floor.goals
            self._goals_in_range[crate, frozen] = goals
        return goals
