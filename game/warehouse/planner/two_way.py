"""Fewest pushes, breadth first from both ends: pushes from the start, and pulls from the solved position."""

from collections.abc import Generator
from itertools import pairwise
from typing import Any, Optional

from game.warehouse.planner.corrals import urgent_crates
from game.warehouse.planner.floor import Push
from game.warehouse.planner.task import Search, Task, exhausted

# Where the android can walk, the crates, the node before, and another node with the same crates.
Node = tuple[int, int, Optional["Node"], Optional["Node"]]
Meeting = tuple[Node, Node]
Linked = tuple[int, int, Any, Any]
"""Any node whose second and third items are its crates and the node before."""


def two_way(task: Task) -> Search:
    floor = task.floor
    ahead: list[Node] = [(task.reach(), task.crates, None, None)]
    back: list[Node] = []
    for region in floor.regions(floor.cells ^ floor.goals):
        back.append((region, floor.goals, None, back[-1] if back else None))
        yield
    seen_ahead, seen_back = {task.crates: ahead[0]}, {floor.goals: back[-1]}
    allowed = floor.destinations(task.crates, floor.cells)
    while ahead and back:
        # Growing by whole layers is what makes the first meeting a shortest solution.
        if len(ahead) <= len(back):
            meeting = yield from _push_layer(task, ahead, seen_ahead, seen_back)
        else:
            meeting = yield from _pull_layer(task, back, seen_back, seen_ahead, allowed)
        if meeting:
            return pushes_between(*meeting)
    raise exhausted()


def _find(node: Node | None, player: int) -> Node | None:
    while node and not node[0] & player:
        node = node[3]
    return node


def _push_layer(
    task: Task, layer: list[Node], seen: dict[int, Node], opposite: dict[int, Node]
) -> Generator[None, None, Meeting | None]:
    floor = task.floor
    off_goal = floor.cells ^ floor.goals
    parents, layer[:] = layer[:], []
    for parent in parents:
        reach, crates, _, _ = parent
        for source, target in floor.pushes(crates, reach, urgent_crates(floor, crates, reach)):
            after = crates ^ source ^ target
            twin = seen.get(after)
            if (twin and _find(twin, source)) or floor.frozen(after) & off_goal:
                continue
            # A crate that lands out of reach closes nothing, so the flood can go on from where it was.
            seed = source if target & reach else reach | source
            node = seen[after] = (floor.reach(seed, floor.cells ^ after), after, parent, twin)
            if after in opposite and (other := _find(opposite[after], source)):
                return node, other
            layer.append(node)
            yield
        task.budget.expanded += 1
    return None


def _pull_layer(
    task: Task, layer: list[Node], seen: dict[int, Node], opposite: dict[int, Node], allowed: int
) -> Generator[None, None, Meeting | None]:
    floor = task.floor
    parents, layer[:] = layer[:], []
    for parent in parents:
        reach, crates, _, _ = parent
        for source, target, player in floor.pulls(crates, reach, allowed):
            after = crates ^ source ^ target
            twin = seen.get(after)
            if twin and _find(twin, player):
                continue
            node = seen[after] = (floor.reach(player, floor.cells ^ after), after, parent, twin)
            if after in opposite and (other := _find(opposite[after], player)):
                return other, node
            layer.append(node)
            yield
        task.budget.expanded += 1
    return None


def pushes_between(ahead: Linked, back: Linked) -> list[Push]:
    positions = _lineage(ahead)[::-1] + _lineage(back)[1:]
    return [(before & ~after, after & ~before) for before, after in pairwise(positions)]


def _lineage(node: Linked | None) -> list[int]:
    crates = []
    while node:
        crates.append(node[1])
        node = node[2]
    return crates
