"""A character, away from any board."""

from functools import lru_cache

import arcade
from arcade import XYWH
from arcade.types import Point2

from game.views.stage.acting import Moment
from game.views.stage.costumes import Costume
from game.views.stage.look import load_look
from game.views.widgets.canvas import Canvas

_ABOVE_THE_FEET = 0.38
"""Where the middle of a frame is, as a share of its side."""


@lru_cache(8)
def _mirrored(texture: arcade.Texture) -> arcade.Texture:
    return texture.flip_left_right()


class Hero:
    def __init__(self, piece: str, side: float) -> None:
        self._art, self._side = load_look().pieces[piece], side
        self._costume = Costume(self._art, load_look().art, 0)

    def paint(self, canvas: Canvas, feet: Point2, moment: Moment) -> None:
        (frame, posture), (x, y), side, art = moment, feet, self._side, load_look().art
        pixels = round(side * canvas.scale)
        if pixels != self._costume.pixels:
            self._costume = Costume(self._art, art, pixels)
        texture = self._costume.texture(frame)
        canvas.art(art["shadow"], XYWH(x, y, side * 0.8, side * 0.8))
        body = XYWH(x, y + (_ABOVE_THE_FEET + posture.up) * side, side, side)
        canvas.picture(_mirrored(texture) if frame.facing == "l" else texture, body)
