"""Where things lie along a campaign's road. A place on it is counted in paces, with one pace from stop to stop."""

import math
from typing import NamedTuple

from game.play.campaign import Stop, stops_of
from game.storage.library import Pack

PACE = 112
"""In units."""
PERIOD = 11
"""The road's bends repeat after this many paces, so a few pictures make all of it."""
SWING = 82
"""The most that it strays from its middle, in units."""


def rise(place: float) -> float:
    """How far above its middle the road is."""
    turn = math.tau * place / PERIOD
    return SWING * (0.72 * math.sin(2 * turn - 2.6) + 0.28 * math.sin(3 * turn + 0.6))


class Region(NamedTuple):
    """A pack's stretch of the road: its gate, its stops, and then its trophy."""

    pack: Pack
    start: int
    first_stop: int

    @property
    def trophy(self) -> int:
        return self.first_stop + len(self.pack.levels)

    @property
    def end(self) -> int:
        return self.trophy + 1


class Route:
    def __init__(self, packs: list[Pack]) -> None:
        self.regions = [Region(packs[0], 0, 1)]
        for pack in packs[1:]:
            gate = self.regions[-1].end
            self.regions.append(Region(pack, gate, gate + 1))
        self.stops = stops_of(*packs)
        self.finish, self.length = self.regions[-1].trophy, self.regions[-1].end

    def place_of(self, stop: Stop) -> int:
        return next(region.first_stop + stop.at for region in self.regions if region.pack is stop.pack)

    def region_at(self, place: float) -> Region:
        """The first and the last go on for ever."""
        return next((region for region in self.regions if place < region.end), self.regions[-1])

    def regions_among(self, paces: range) -> list[Region]:
        first, last = (self.regions.index(self.region_at(pace)) for pace in (paces[0], paces[-1]))
        return self.regions[first : last + 1]

    def nearest(self, place: float) -> Stop:
        return min(self.stops, key=lambda stop: abs(self.place_of(stop) - place))

    def moved(self, stop: Stop, by: int) -> Stop:
        return self.stops[min(max(self.stops.index(stop) + by, 0), len(self.stops) - 1)]

    def pack_moved(self, stop: Stop, by: int) -> Stop:
        """The first stop of a neighbouring pack. Past the last pack, the last stop."""
        packs = [region.pack for region in self.regions]
        at = max(packs.index(stop.pack) + by, 0)
        return Stop(packs[at], 0) if at < len(packs) else self.stops[-1]
