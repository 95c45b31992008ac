"""Where scenery stands. The land is cut into patches, each laid out by the seed, so it can go on for ever."""

import math
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from arcade import XYWH, Rect

from game.views.stage.look import Look

PATCH = 9
_DARTS = 60
_SOLID_SHARE = 0.86
"""Of a picture's side. Its margins are empty, and may overlap."""
_FARTHEST_TWIN = 2.2
"""In its own sizes. A picture is not repeated nearer than this."""

Patch = tuple[int, int]


class Planting(NamedTuple):
    art: str
    rect: Rect


def patches_under(rect: Rect) -> list[Patch]:
    columns = range(math.floor(rect.left / PATCH), math.ceil(rect.right / PATCH))
    rows = range(math.floor(rect.bottom / PATCH), math.ceil(rect.top / PATCH))
    return [(column, row) for column in columns for row in rows]


def scatter(look: Look, seed: str, patch: Patch, is_free: Callable[[Rect], bool]) -> list[Planting]:
    """Each dart that falls on free land stays, until the look's share of the patch is covered."""
    planted: list[Planting] = []
    room = look.ground.cover * PATCH * PATCH
    for dart in _darts(look, Random(f"{seed} {patch}"), patch):
        if room <= 0:
            break
        if any(_are_too_close(dart, other) for other in planted):
            continue
        if is_free(dart.rect):
            planted.append(dart)
            room -= dart.rect.area
        else:
            # Or the little land beside a board would get all that a whole patch is due.
            room -= dart.rect.area / 8
    return planted


def _darts(look: Look, random: Random, patch: Patch) -> Iterator[Planting]:
    weights = [art.weight for art in look.scenery.values()]
    for name in random.choices(list(look.scenery), weights, k=_DARTS) if weights else ():
        side = look.scenery[name].size * _SOLID_SHARE
        x, y = (index * PATCH + random.uniform(side / 2, PATCH - side / 2) for index in patch)
        yield Planting(name, XYWH(x, y, side, side))


def _are_too_close(one: Planting, other: Planting) -> bool:
    apart = max(abs(one.rect.x - other.rect.x), abs(one.rect.y - other.rect.y))
    return apart < (one.rect.width + other.rect.width) / 2 * (_FARTHEST_TWIN if one.art == other.art else 1)
