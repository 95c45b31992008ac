"""Rounded shapes of any size, each made of nine sprites: four corners, and five parts that are stretched.

Arcade's and pyglet's own shapes have jagged curves without multisampling. A skin is drawn in greys, and a sprite's
colour then gives it any other.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

import arcade
from arcade import Rect
from arcade.types import Color
from PIL import Image, ImageDraw, ImageFilter

from game.views import images, theme
from game.views.stamps import Stamp
from game.views.widgets.layout import in_pixels

_FINER = 4
"""A skin is drawn this many times too large, to smooth its curves."""
_MIDDLE = 2


class Skin(NamedTuple):
    draw: Callable[[Image.Image, Rect, float, float], None]
    """It is given a picture, the shape's place in it, its radius, and the pixels in a unit."""
    overhang: float = 0
    """How far it reaches outside its rectangle, in units."""
    grey: int = 255
    """The one that is to come out as the colour asked for. What is lighter comes out lighter."""


def _fill(picture: Image.Image, rect: Rect, radius: float, grey: int, alpha: int = 255) -> None:
    box = rect.left, rect.bottom, rect.right - 1, rect.top - 1
    ImageDraw.Draw(picture).rounded_rectangle(box, max(round(radius), 0), (grey, grey, grey, alpha))


def _shrunk(rect: Rect, by: float) -> Rect:
    return rect.resize(rect.width - 2 * by, rect.height - 2 * by)


def _shadow(picture: Image.Image, rect: Rect, radius: float, blur: float, alpha: int) -> None:
    _fill(picture, rect.move(dy=blur * 0.7), radius, 0, alpha)
    picture.putalpha(picture.getchannel("A").filter(ImageFilter.GaussianBlur(blur)))


def _flat(picture: Image.Image, rect: Rect, radius: float, unit: float) -> None:
    _fill(picture, rect, radius, 255)


def _ring(picture: Image.Image, rect: Rect, radius: float, unit: float) -> None:
    _fill(picture, _shrunk(rect, -5 * unit), radius + 5 * unit, 0, 110)
    _fill(picture, _shrunk(rect, -4 * unit), radius + 4 * unit, 255)
    _fill(picture, _shrunk(rect, -unit), radius + unit, 0, 110)
    _fill(picture, rect, radius, 0, 0)


def _button(picture: Image.Image, rect: Rect, radius: float, unit: float, grey: int = 205) -> None:
    lip, shine = theme.LIP * unit, 1.5 * unit
    _shadow(picture, rect, radius, 1.5 * unit, 90)
    _fill(picture, rect, radius, grey * 2 // 3)
    _fill(picture, rect.resize(height=rect.height - lip).move(dy=-lip / 2), radius, 255)
    _fill(picture, rect.resize(height=rect.height - lip - shine).move(dy=(shine - lip) / 2), radius, grey)


def _card(picture: Image.Image, rect: Rect, radius: float, unit: float) -> None:
    _shadow(picture, rect, radius, 4 * unit, 120)
    _fill(picture, rect, radius, 255)
    _fill(picture, _shrunk(rect, 2 * unit), radius - 2 * unit, 175)


FLAT = Skin(_flat)
RING = Skin(_ring, overhang=6)
BUTTON = Skin(_button, overhang=4, grey=205)
BRIGHT_BUTTON = Skin(partial(_button, grey=255), overhang=4)
"""For a colour that is too bright to have a shine."""
CARD = Skin(_card, overhang=11, grey=175)


@lru_cache(512)
def skinned(skin: Skin, rect: Rect, scale: float, colour: Color, radius: float) -> list[Stamp]:
    rect = in_pixels(rect, scale)
    half = int(min(rect.width, rect.height) / 2)
    corner = max(min(round(radius * scale), half), 0)
    if skin is FLAT and not corner:
        return [Stamp(images.solid(), (rect.x, rect.y), rect.size, colour)]
    inside = corner if skin is FLAT else max(min(corner + round(2 * theme.LIP * scale), half), 1)
    outside = round(skin.overhang * scale)
    xs = rect.left - outside, rect.left + inside, rect.right - inside, rect.right + outside
    ys = rect.top + outside, rect.top - inside, rect.bottom + inside, rect.bottom - outside
    parts = [(left, right, top, bottom) for top, bottom in pairwise(ys) for left, right in pairwise(xs)]
    red, green, blue = (min(part * 255 // skin.grey, 255) for part in colour.rgb)
    tint = Color(red, green, blue, colour.a)
    return [
        Stamp(texture, ((left + right) / 2, (top + bottom) / 2), (right - left, top - bottom), tint)
        for texture, (left, right, top, bottom) in zip(_slices(skin, corner, inside, scale), parts, strict=True)
        if texture
    ]


@lru_cache(64)
def _slices(skin: Skin, radius: int, inside: int, scale: float) -> list[arcade.Texture | None]:
    """In reading order. None for a part that is empty."""
    outside = round(skin.overhang * scale)
    edge = inside + outside
    side = 2 * edge + _MIDDLE
    large = Image.new("RGBA", (side * _FINER, side * _FINER))
    shape = arcade.LBWH(outside, outside, side - 2 * outside, side - 2 * outside) * _FINER
    skin.draw(large, shape, radius * _FINER, scale * _FINER)
    picture, cuts = large.reduce(_FINER), list(pairwise((0, edge, edge + _MIDDLE, side)))
    parts = [picture.crop((left, top, right, bottom)) for top, bottom in cuts for left, right in cuts]
    return [images.as_texture(part) if part.getbbox() else None for part in parts]
