"""The few numbers by which the feature-space search tells a promising position from a poor one."""

import math
from collections.abc import Generator
from typing import NamedTuple

from game.warehouse.planner.floor import Floor, each
from game.warehouse.planner.lone_crate import LoneCrate
from game.warehouse.planner.packing import Stage

_SAMPLED_GOALS = 4


class Features(NamedTuple):
    """Less is better in each, and the earlier ones matter more."""

    unpacked: int
    """The steps of the packing order that are still to do."""
    strays: int
    """Crates that the packing would shut out."""
    regions: int
    """The pieces that the crates cut the floor into."""
    doors: int
    """Crates that stand where they part two rooms or block a passage."""
    hot_spots: int
    """Crates that bar another's way to a goal."""
    immobility: int
    """Minus the sides of crates that the android can get to."""
    distance: int
    """Pushes to the nearest goal, in sum."""


class Surveyor:
    def __init__(self, floor: Floor, stages: list[Stage]) -> None:
        self.floor = floor
        self.stages = [*stages, Stage(floor.goals, 0)]
        self._left = [sum(stage.targets.bit_count() for stage in stages[at:]) for at in range(len(stages) + 1)]
        self._backwards = list(enumerate(self.stages))[::-1]
        self._cut_off: dict[int, int] = {}
        self.hot = self.doors = 0
        self.basins = [0] * len(self.stages)
        """For each stage, the cells from which a crate is of use to it or to a later one."""
        self.rings: list[int] = []
        self._distance_bits: list[int] = []

    def prepare(self) -> Generator[None, None, None]:
        floor = self.floor
        for at in reversed(range(len(self.stages) - 1)):
            placed, targets, _ = self.stages[at]
            self.basins[at] = self.basins[at + 1] | self._sources(targets, placed)
            yield
        ring = seen = floor.goals
        while ring:
            self.rings.append(ring)
            ring = floor.pulled(ring, floor.cells) & ~seen
            seen |= ring
        # The first set has the cells whose distance has a 1 in its ones place, the next in its twos place, and so on.
        # So the distances of all crates can be summed by counting the crates in a handful of sets.
        self._distance_bits = [
            sum(ring for far, ring in enumerate(self.rings) if far >> bit & 1)
            for bit in range(len(self.rings).bit_length())
        ]
        goals = list(each(floor.goals))
        sources = {}
        for goal in goals[:: math.ceil(len(goals) / _SAMPLED_GOALS)]:
            sources[goal] = self._sources(goal, 0)
            yield
        s = floor.stride
        walls = ~floor.cells
        yield
        # A door has walls on two opposite sides, or is a cell where a crate would cut the floor in two.
        self.doors = floor.cells & (walls << 1 & walls >> 1 | walls << s & walls >> s | LoneCrate(floor, 0, 0).dividing)
        for cell in each(floor.live & ~floor.goals):
            lost = 0
            for goal, cells in sources.items():
                lost |= cells & ~self._sources(goal, cell) & ~cell
                yield
            if lost:
                self._cut_off[cell] = lost
                self.hot |= cell

    def _sources(self, targets: int, obstacles: int) -> int:
        lone = LoneCrate(self.floor, obstacles | targets, targets)
        for north, south, west, east in lone.layers(lone.free, lone.free, pulling=True):
            targets |= north | south | west | east
        return targets

    def stage_of(self, crates: int) -> int:
        for at, stage in self._backwards:
            if crates & stage.placed == stage.placed:
                return at
        return 0

    def features(self, crates: int, reach: int) -> Features:
        floor = self.floor
        at = self.stage_of(crates)
        placed, targets, _ = self.stages[at]
        loose = crates & ~(placed | targets)
        hot_spots, hot = 0, loose & self.hot
        while hot:
            crate = hot & -hot
            hot ^= crate
            if self._cut_off[crate] & loose:
                hot_spots += 1
        s, distance = floor.stride, 0
        for bit, cells in enumerate(self._distance_bits):
            distance += (crates & cells).bit_count() << bit
        sides = (crates << 1 & reach).bit_count() + (crates >> 1 & reach).bit_count()
        sides += (crates << s & reach).bit_count() + (crates >> s & reach).bit_count()
        return Features(
            self._left[at] - (crates & targets).bit_count(),
            self._strays(loose, at, (targets & ~crates).bit_count()),
            1 + floor.count_regions(floor.cells ^ crates ^ reach),
            (loose & self.doors).bit_count(),
            hot_spots,
            -sides,
            distance,
        )

    def _strays(self, loose: int, at: int, room: int) -> int:
        """The most by which the crates that must be used before some stage outnumber the targets before it."""
        worst = (loose & ~self.basins[at]).bit_count()
        for later in range(at + 1, len(self.stages) - 1):
            worst = max(worst, (loose & ~self.basins[later]).bit_count() - room)
            room += self.stages[later].targets.bit_count()
            if self.stages[later].unparked:
                room -= 1
            if room >= (loose & ~self.basins[-2]).bit_count():
                break
        return worst
