"""Small rounded shapes of one sprite each, where a rectangle would take nine. A board or a tree may have hundreds."""

from functools import lru_cache

import arcade
from arcade import Rect
from arcade.types import Color
from PIL import Image, ImageDraw

from game.views import images
from game.views.widgets.canvas import Canvas

_FINE = 4


def chip(canvas: Canvas, rect: Rect, colour: Color, radius: float) -> None:
    width, height, corner = (max(round(length * canvas.scale), 1) for length in (*rect.size, radius))
    canvas.picture(_shape(width, height, corner), rect, colour)


@lru_cache(32)
def _shape(width: int, height: int, radius: int) -> arcade.Texture:
    shape = Image.new("L", (width * _FINE, height * _FINE))
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, shape.width - 1, shape.height - 1), radius * _FINE, 255)
    return images.white_shape(shape.reduce(_FINE))
