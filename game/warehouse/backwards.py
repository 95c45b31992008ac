"""Play a warehouse backwards from its solved position. Whatever is reached that way can be solved."""

from dataclasses import dataclass
from random import Random
from typing import Optional

from game.warehouse.planner.floor import Floor, Push, behind, each
from game.warehouse.planner.lone_crate import LoneCrate


@dataclass(slots=True)
class Start:
    reach: int
    crates: int
    pushes: int = 0
    switches: int = 0
    """How often the android turns to another crate, at the least, among the solutions of fewest pushes."""
    first_crates: int = 0
    """The crates with which such a solution can begin."""
    next: Optional["Start"] = None

    def depth(self, goals: int) -> int:
        """Players find switching between crates much harder than pushing one a long way."""
        return self.pushes + 3 * self.switches - 2 * (self.crates & goals).bit_count()

    def solution(self) -> list[Push]:
        pushes, here = [], self
        while there := here.next:
            pushes.append((here.crates & ~there.crates, there.crates & ~here.crates))
            here = there
        return pushes


def deepest_start(floor: Floor, most: int) -> tuple[Start, int]:
    """Breadth first over pulls, for about `most` positions. Also returns how many it saw."""
    layer = [Start(region, floor.goals) for region in floor.regions(floor.cells ^ floor.goals)]
    seen = {floor.goals: layer.copy()}
    best, count = layer[0], 0
    while layer and count < most:
        best = max([best, *layer], key=lambda start: start.depth(floor.goals))
        parents, layer = layer, []
        for parent in parents:
            for source, target, player in floor.pulls(parent.crates, parent.reach, floor.cells):
                crates = parent.crates ^ source ^ target
                switches = parent.switches if source & parent.first_crates else parent.switches + 1
                twins = seen.setdefault(crates, [])
                for twin in twins:
                    if twin.reach & player:
                        if twin.pushes > parent.pushes and switches <= twin.switches:
                            if switches < twin.switches:
                                twin.first_crates = 0
                            twin.first_crates |= target
                            twin.switches, twin.next = switches, parent
                        break
                else:
                    reach = floor.reach(player, floor.cells ^ crates)
                    twins.append(Start(reach, crates, parent.pushes + 1, switches, target, parent))
                    layer.append(twins[-1])
            if count + len(layer) > most:
                break
        count += len(layer)
    return best, count


def scatter(floor: Floor, start: Start, random: Random) -> Start:
    """In a room too large to search, go on by hauling the crates that are still at home far away."""
    homebound = list(each(start.crates & floor.goals))
    for _ in range(3):
        random.shuffle(homebound)
        for crate in homebound:
            start = _haul(floor, start, crate, random)
        homebound = [crate for crate in homebound if crate & start.crates]
    return start


def _haul(floor: Floor, start: Start, crate: int, random: Random) -> Start:
    lone = LoneCrate(floor, start.crates, crate)
    far = 0
    for _, layer in zip(range(random.randint(4, 16)), lone.layers(start.reach, floor.cells, True), strict=False):
        far = (layer[0] | layer[1] | layer[2] | layer[3]) & ~(floor.goals | lone.dividing) or far
    if not far:
        return start
    for source, target in lone.route(start.reach, random.choice(list(each(far))), pulling=True) or []:
        start = Start(0, start.crates ^ source ^ target, start.pushes + 1, start.switches, target, start)
        player = behind(target, source)
    start.reach = floor.reach(player, floor.cells ^ start.crates)
    return start
