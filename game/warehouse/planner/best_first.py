"""A* over pushes on the matching bound: for fewest pushes, for fewest moves, or greedily for any solution."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import Optional

from game.warehouse.planner.corrals import urgent_crates
from game.warehouse.planner.floor import Floor, Push
from game.warehouse.planner.matching import FAR, Distances, Matching
from game.warehouse.planner.task import Search, Task, exhausted

Trail = Optional[tuple[int, int, "Trail"]]  # noqa: UP045
"""The last push, and the trail before it."""

Successors = Callable[[int, int], list[tuple[int, int, int]]]
"""Mark a position (crates, android) as visited, and give (cost, source, target) for each push from it."""


def fewest_pushes(task: Task, haste: float = 1) -> Search:
    """With `haste` above 1 the bound counts for more than the pushes made, and the result is not optimal."""
    floor = task.floor
    visited: dict[int, int] = {}

    def successors(crates: int, player: int) -> list[tuple[int, int, int]]:
        reach = floor.reach(player, floor.cells ^ crates)
        visited[crates] = visited.get(crates, 0) | reach
        return [(1, *push) for push in floor.pushes(crates, reach, urgent_crates(floor, crates, reach))]

    return _search(task, successors, visited, haste)


def fewest_moves(task: Task) -> Search:
    visited: dict[int, int] = {}

    def successors(crates: int, player: int) -> list[tuple[int, int, int]]:
        visited[crates] = visited.get(crates, 0) | player
        return pushes_by_distance(task.floor, crates, player)

    return _search(task, successors, visited, 1)


def pushes_by_distance(floor: Floor, crates: int, player: int) -> list[tuple[int, int, int]]:
    stride, unseen = floor.stride, floor.cells ^ crates
    room = floor.live & ~crates
    # Where the android would stand to make some push. It walks outward a ring at a time, until it has met them all.
    stands = 0
    for shift in (1, stride):
        stands |= (crates & room >> shift) >> shift | (crates & room << shift) << shift
    found = []
    ring, moves = player, 1
    while ring and stands:
        if ring & stands:
            stands &= ~ring
            found += [(moves, *push) for push in floor.pushes(crates, ring, crates)]
        unseen ^= ring
        ring = (ring << 1 | ring >> 1 | ring << stride | ring >> stride) & unseen
        moves += 1
    # Fewest moves may need another crate first, so a corral only tells here that the position is lost.
    if ring:
        return found
    reach = floor.cells ^ crates ^ unseen
    urgent = urgent_crates(floor, crates, reach) if unseen else crates
    return found if any(source & urgent for _, source, _ in found) else []


def _search(task: Task, successors: Successors, visited: dict[int, int], haste: float) -> Search:
    floor = task.floor
    off_goal = floor.cells ^ floor.goals
    distances = Distances()
    first = yield from distances.prepare(floor, task.crates)
    # An entry waits under a quick estimate of its bound. The exact bound is computed only if its turn comes.
    heap: list[tuple[float, int, int, int, int, Matching, Trail]] = [(0, first.cost, 0, 0, task.crates, first, None)]
    order = 0
    while heap:
        yield
        _, estimate, _, spent, crates, matching, trail = heappop(heap)
        player = trail[0] if trail else task.player
        if visited.get(crates, 0) & player:
            continue
        if trail and trail[0] in matching.crates:
            matching = distances.moved(matching, trail[0], trail[1])
            if matching.cost > estimate:
                if matching.cost < FAR:
                    order -= 1
                    rank = spent + haste * matching.cost
                    heappush(heap, (rank, matching.cost, order, spent, crates, matching, trail))
                continue
        task.budget.expanded += 1
        if crates == floor.goals:
            return unwind(trail)
        for cost, source, target in successors(crates, player):
            after = crates ^ source ^ target
            if visited.get(after, 0) & source or floor.frozen(after) & off_goal:
                continue
            estimate = max(distances.estimate(matching, source, target), matching.cost - 1)
            if estimate < FAR:
                order -= 1
                rank = spent + cost + haste * estimate
                heappush(heap, (rank, estimate, order, spent + cost, after, matching, (source, target, trail)))
            yield
    raise exhausted()


def unwind(trail: Trail) -> list[Push]:
    pushes = []
    while trail:
        source, target, trail = trail
        pushes.append((source, target))
    return pushes[::-1]
