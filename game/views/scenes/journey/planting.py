"""Where the scenery of a pack's land stands. Lengths are units, from the start of the road and from its middle."""

from collections.abc import Iterator
from functools import cache
from random import Random

from arcade import LRBT, XYWH, Rect

from game.views.scenes.journey.route import PACE, Region, rise
from game.views.stage.look import load_look
from game.views.stage.scatter import Planting

CELL = 50
_IN_PLAIN_VIEW = -215, 250
"""What the cards above and below leave of the smallest window."""
_FARTHEST = 640
_BESIDE_THE_WALL, _ABOVE_THE_ROAD, _BELOW_THE_ROAD = 24, 44, 50
_SOLID_SHARE = 0.8
_LANDMARK, _TRIES_A_LANDMARK = 1.5, 14
"""Scenery of this size in cells, or more, has the first choice of places."""
_DARTS_A_PACE = 22
_NEAREST_TWIN = 2.4
"""In its own sizes."""


@cache
def plantings(region: Region) -> list[Planting]:
    """From the back to the front."""
    planted: list[Planting] = []
    for dart in _darts(region):
        if _is_off_the_road(dart.rect) and not any(_are_too_close(dart, other) for other in planted):
            planted.append(dart)
    return sorted(planted, key=lambda planting: -planting.rect.bottom)


def _darts(region: Region) -> Iterator[Planting]:
    scenery, random = load_look(region.pack.look).scenery, Random(region.pack.name)
    left, right = region.start * PACE + _BESIDE_THE_WALL, region.end * PACE - _BESIDE_THE_WALL

    def dart(name: str, area: Rect) -> Planting:
        side = scenery[name].size * CELL * _SOLID_SHARE
        x, y = (random.uniform(low + side / 2, high - side / 2) for low, high in (area.lrbt[:2], area.lrbt[2:]))
        return Planting(name, XYWH(x, y, side, side))

    landmarks = [name for name, art in scenery.items() if art.size >= _LANDMARK]
    for name in landmarks * _TRIES_A_LANDMARK:
        yield dart(name, LRBT(left, right, *_IN_PLAIN_VIEW))
    weights = [art.weight for art in scenery.values()]
    for name in random.choices(list(scenery), weights, k=_DARTS_A_PACE * (region.end - region.start)):
        yield dart(name, LRBT(left, right, -_FARTHEST, _FARTHEST))


def _is_off_the_road(rect: Rect) -> bool:
    heights = [rise(x / PACE) for x in (rect.left - 20, rect.x, rect.right + 20)]
    return rect.bottom > max(heights) + _ABOVE_THE_ROAD or rect.top < min(heights) - _BELOW_THE_ROAD


def _are_too_close(one: Planting, other: Planting) -> bool:
    apart = max(abs(one.rect.x - other.rect.x), abs(one.rect.y - other.rect.y))
    return apart < (one.rect.width + other.rect.width) / 2 * (_NEAREST_TWIN if one.art == other.art else 1.05)
