"""The order in which to fill the goals, found by emptying them.

From the solved position, pull away every crate that can be pulled to where some crate starts. Those goals can be
filled last, in any order. When none can, move crates aside until one can: read forwards, that is parking.
"""

from collections.abc import Generator
from heapq import heappop, heappush
from typing import NamedTuple, Optional

from game.warehouse.planner.floor import Floor, each
from game.warehouse.planner.lone_crate import LoneCrate

_MOST_PARKING_TRIES = 300

_Shuffle = tuple[int, int, Optional["_Shuffle"]]


class Stage(NamedTuple):
    placed: int
    """The crates that are in place when it begins."""
    targets: int
    """The cells to fill, in any order."""
    unparked: int = 0
    """The placed crate that is to move to the target."""


def packing_order(floor: Floor, starts: int, player: int) -> Generator[None, None, list[Stage]]:
    stages: list[Stage] = []
    crates, reach = floor.goals, floor.cells ^ floor.goals
    supply = _Supply(starts)
    while crates & ~starts:
        leaving = exits = 0
        for crate in each(crates & floor.around(reach) & ~starts):
            found = _exits(LoneCrate(floor, crates, crate), reach, starts & ~crates)
            if supply.take(found):
                leaving, exits = leaving | crate, exits | found
            yield
        if leaving:
            crates ^= leaving
            stages.append(Stage(crates, leaving))
            free = floor.cells ^ crates
            reach = floor.reach((exits | player) & free, free)
            continue
        shuffle = yield from _make_room(floor, crates, reach, starts, supply)
        if shuffle is None or len(stages) > 4 * starts.bit_count():
            break
        crates, reach = shuffle[:2]
        steps = []
        while before := shuffle[2]:
            steps.append(Stage(shuffle[0], before[0] & ~shuffle[0], shuffle[0] & ~before[0]))
            shuffle = before
        stages += reversed(steps)
    if crates:
        stages.append(Stage(0, crates))
    return stages[::-1]


def _exits(lone: LoneCrate, reach: int, starts: int) -> int:
    found = 0
    for north, south, west, east in lone.layers(reach, lone.free, pulling=True):
        found |= north | south | west | east
    return found & starts


class _Supply:
    """Each starting cell gives one crate. This is a bipartite matching, grown a crate at a time."""

    def __init__(self, starts: int) -> None:
        self._unused = starts
        self._options_of_user: dict[int, int] = {}

    def take(self, options: int, trial: bool = False) -> bool:
        queue: list[tuple[int, dict[int, int]]] = [(options, {})]
        tried = 0
        for options, chain in queue:
            if free := options & self._unused:
                if not trial:
                    self._unused ^= free & -free
                    self._options_of_user |= chain | {free & -free: options}
                return True
            queue += [(self._options_of_user[cell], chain | {cell: options}) for cell in each(options & ~tried)]
            tried |= options
        return False


def _make_room(
    floor: Floor, crates: int, reach: int, starts: int, supply: _Supply
) -> Generator[None, None, _Shuffle | None]:
    """Best first over long pulls, until a crate that is not where it starts can leave."""
    heap: list[tuple[int, int, _Shuffle]] = [(0, 0, (crates, reach, None))]
    seen = {crates: reach}
    for _ in range(_MOST_PARKING_TRIES):
        if not heap:
            break
        shuffle = heappop(heap)[2]
        crates, reach, before = shuffle
        depth = 0
        while before:
            depth, before = depth + 1, before[2]
        for crate in each(crates & floor.around(reach)):
            lone = LoneCrate(floor, crates, crate)
            layers = list(lone.layers(reach, lone.free, pulling=True))
            if depth and not crate & starts and supply.take(_exits(lone, reach, starts & ~crates), trial=True):
                return shuffle
            for target, side in _parking_spots(lone, layers):
                after, player = crates ^ crate ^ target, lone.beside(target, side)
                if not seen.get(after, 0) & player:
                    free = floor.cells ^ after
                    region = floor.reach(player, free)
                    seen[after] = seen.get(after, 0) | region
                    rank = 2 * depth + 3 * floor.count_regions(free) + 2 * (after & floor.goals).bit_count()
                    heappush(heap, (rank, len(seen), (after, region, shuffle)))
            yield
    return None


def _parking_spots(lone: LoneCrate, layers: list[tuple[int, int, int, int]]) -> list[tuple[int, int]]:
    """A step away, and the nearest and the farthest cells where the crate would be in nobody's way."""
    spots = [(cell, side) for layer in layers[:1] for side, cell in enumerate(layer) if cell]
    for wanted in (~lone.dividing & ~lone.floor.goals, ~lone.crate):
        found = [
            (cells & -cells, side)
            for layer in layers
            for side in range(4)
            if (cells := layer[side] & wanted & ~lone.crate)
        ]
        spots += found[:2] + found[-2:]
    return spots
