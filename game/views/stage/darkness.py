"""Fog: the lantern's light, a dimmer one on what is remembered, and a veil over what was never seen."""

from functools import lru_cache

import arcade
from arcade import LRBT, XYWH, Rect
from arcade.gl import DST_COLOR, ZERO
from PIL import Image

from game.core.fog import Fog
from game.core.terrain import Terrain
from game.views import images
from game.views.stage.look import Effects
from game.views.stage.places import Block, Place
from game.views.stamps import Stamp, Stamps

_MULTIPLY = DST_COLOR, ZERO
_VEIL_SIZE = 256, 256
_FADES_FROM, _FADES_TO = -0.9, 0.5
"""In cells, from the end of the lantern's reach."""


def _smooth_step(value: float, low: float, high: float) -> float:
    share = min(max((value - low) / (high - low), 0), 1)
    return share * share * (3 - 2 * share)


_VEIL_OVER = [round(255 * (1 - _smooth_step(seen / 255, 0.3, 0.9))) for seen in range(256)]


class Darkness:
    def __init__(self, fog: Fog, terrain: Terrain, effects: Effects) -> None:
        self._fog, self._terrain, self._effects = fog, terrain, effects
        self._radius = fog.reach + _FADES_TO
        self._lantern = _lantern(self._radius, effects.lantern, effects.remembered)
        self._veil = images.white_shape(Image.new("L", _VEIL_SIZE))
        self._lights, self._veils = Stamps(), Stamps()
        self._shown: object = None

    def draw(self, in_sight: Rect, lantern: Place) -> None:
        lit = XYWH(*lantern, 2 * self._radius, 2 * self._radius)
        lights = [Stamp(self._lantern, lantern, lit.size)]
        lights += [
            Stamp(images.solid(), dim.center, dim.size, self._effects.remembered) for dim in _around(lit, in_sight)
        ]
        self._lights.show(lights)
        self._lights.sprites.draw(blend_function=_MULTIPLY)
        block = Block.under(in_sight, self._terrain)
        self._veils.show([Stamp(self._veil, block.rect.center, block.rect.size, self._effects.unseen)])
        if (block, self._fog.count) != self._shown:
            self._shown = block, self._fog.count
            self._weave(block)
        self._veils.sprites.draw()

    def _weave(self, block: Block) -> None:
        seen = Image.frombuffer("L", (self._terrain.width, self._terrain.height), self._fog.seen)  # type: ignore[arg-type]
        self._veil.image.putalpha(seen.resize(_VEIL_SIZE, Image.Resampling.BILINEAR, block).point(_VEIL_OVER))
        arcade.get_window().ctx.default_atlas.update_texture_image(self._veil)


def _around(hole: Rect, whole: Rect) -> list[Rect]:
    """The four rectangles that are left."""
    whole = whole.union(hole)
    return [
        LRBT(whole.left, whole.right, hole.top, whole.top),
        LRBT(whole.left, whole.right, whole.bottom, hole.bottom),
        LRBT(whole.left, hole.left, hole.bottom, hole.top),
        LRBT(hole.right, whole.right, hole.bottom, hole.top),
    ]


@lru_cache(2)
def _lantern(radius: float, lit: arcade.types.Color, dim: arcade.types.Color) -> arcade.Texture:
    # Pillow's gradient is 0 in the middle, and 181 at the middle of each side.
    distances = Image.radial_gradient("L")
    fades_from = radius - _FADES_TO + _FADES_FROM
    dimness = distances.point(lambda value: round(255 * _smooth_step(value / 181 * radius, fades_from, radius)))
    light = Image.new("RGBA", distances.size, lit)
    light.paste(dim, mask=dimness)
    return images.as_texture(light)
