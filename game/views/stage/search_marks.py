"""What a search has done to each cell by some beat, as pictures."""

from bisect import bisect_left
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import arcade
from PIL import Image, ImageChops

from game.lab.timeline import NEVER, ROUTE_BITS, Timeline
from game.views import images
from game.views.stage.look import Look
from game.views.stage.places import ANGLES
from game.views.stage.tiles import Textures, Tiles

_GLOWS = 6
_BRIGHTEST_GLOW = 115


class SearchMoment(NamedTuple):
    timeline: Timeline
    beat: int
    glow_beats: float = 0
    """For how long a visited cell stays brighter."""
    current: int = 0
    """The cell to ring, if any."""

    @property
    def shows_route(self) -> bool:
        return self.beat >= self.timeline.search_ends


class _Pictures(NamedTuple):
    frontier: arcade.Texture
    current: arcade.Texture
    visited: list[arcade.Texture]
    """From the dimmest to the brightest."""
    dead_end: list[arcade.Texture]
    joints: list[arcade.Texture]
    """Of a route, by their links."""


class SearchMarks:
    """For one search at one zoom. From beat to beat, it looks only at the cells where something has happened."""

    def __init__(self, timeline: Timeline, look: Look, cells: list[int], pixels: int, tiles: Tiles) -> None:
        self.timeline, self._tiles = timeline, tiles
        self._cells = {cell for cell in cells if _is_ever_marked(timeline, cell)}
        self._shown: SearchMoment | None = None
        self._pictures = _pictures(look, pixels)
        self._events: list[tuple[int, int]] | None = None
        """Each beat at which a cell in view changes, with the cell."""

    def slide(self, gone: list[int], new: list[int]) -> None:
        """Some cells have left the view, and others have come into it."""
        new = [cell for cell in new if _is_ever_marked(self.timeline, cell)]
        self._cells.difference_update(gone)
        self._cells.update(new)
        self._events = None
        if self._shown:
            self._tiles.show(self._marks(self._shown, new), among=gone)

    def show(self, moment: SearchMoment) -> None:
        before, self._shown = self._shown, moment
        if before is None or before.shows_route != moment.shows_route:
            self._tiles.show(self._marks(moment, self._cells))
        elif before != moment:
            first = min(before.beat, moment.beat) - max(before.glow_beats, moment.glow_beats)
            touched = self._changed_between(first, max(before.beat, moment.beat))
            touched |= self._cells & {before.current, moment.current}
            self._tiles.show(self._marks(moment, touched), among=touched)

    def _changed_between(self, first: float, last: int) -> set[int]:
        if self._events is None:
            tables = self.timeline.added_at, self.timeline.visited_at, self.timeline.dead_at
            self._events = sorted(
                (beats[cell], cell) for beats in tables for cell in self._cells if beats[cell] != NEVER
            )
        start, stop = bisect_left(self._events, (first,)), bisect_left(self._events, (last + 1,))
        return {cell for _beat, cell in self._events[start:stop]}

    def _marks(self, moment: SearchMoment, cells: Collection[int]) -> Textures:
        (timeline, beat, glow_beats, current), pictures = moment, self._pictures
        marks: Textures = {}
        for cell in cells:
            age = beat - timeline.visited_at[cell]
            if age >= 0:
                glow = round(_GLOWS * (1 - age / glow_beats) ** 2) if age < glow_beats else 0
                marks[cell] = pictures.dead_end[glow] if timeline.dead_at[cell] <= beat else pictures.visited[glow]
            elif timeline.added_at[cell] <= beat:
                marks[cell] = pictures.frontier
        if current in marks:
            marks[current] = pictures.current
        if moment.shows_route:
            links = timeline.route_links
            marks |= {cell: pictures.joints[links[cell]] for cell in cells if links[cell]}
        return marks


def _is_ever_marked(timeline: Timeline, cell: int) -> bool:
    return timeline.added_at[cell] != NEVER or timeline.visited_at[cell] != NEVER or timeline.route_links[cell] != 0


@lru_cache(2)
def _pictures(look: Look, pixels: int) -> _Pictures:
    """All are made and sent to the GPU at once, so that none holds up a later frame."""
    pictures = _Pictures(
        _mark(look, "frontier", 0, pixels),
        _ringed(_mark(look, "visited", _GLOWS, pixels), look),
        [_mark(look, "visited", glow, pixels) for glow in range(_GLOWS + 1)],
        [_mark(look, "dead_end", glow, pixels) for glow in range(_GLOWS + 1)],
        [_joint(look, links, pixels) for links in range(sum(ROUTE_BITS.values()) + 1)],
    )
    for texture in (*pictures.visited, *pictures.dead_end, *pictures.joints):
        images.send_to_gpu(texture)
    return pictures


def _mark(look: Look, name: str, glow: int, pixels: int) -> arcade.Texture:
    mark = images.resampled(look.art[look.marks[name].art], pixels)
    light = Image.new("RGBA", mark.size, (255, 255, 255, _BRIGHTEST_GLOW * glow // _GLOWS))
    return images.as_texture(Image.alpha_composite(mark, light))


def _ringed(mark: arcade.Texture, look: Look) -> arcade.Texture:
    art = look.marks["current"]
    ring = images.resampled(look.art[art.art], mark.width)
    coloured = ImageChops.multiply(ring, Image.new("RGBA", ring.size, art.colour))
    return images.as_texture(Image.alpha_composite(mark.image, coloured))


def _joint(look: Look, links: int, pixels: int) -> arcade.Texture:
    arm = images.resampled(look.art[look.marks["route_arm"].art], pixels)
    joint = Image.new("RGBA", arm.size)
    for direction, bit in ROUTE_BITS.items():
        if links & bit:
            joint.alpha_composite(arm.rotate(ANGLES["r"] - ANGLES[direction]))
    return images.as_texture(joint)
