"""A list of Arcade's sprites that follows a description of them, for pictures that have no life of their own."""

from typing import NamedTuple

import arcade
from arcade.types import Color, Point2

from game.views import theme


class Stamp(NamedTuple):
    texture: arcade.Texture
    position: tuple[float, float]
    size: Point2
    colour: Color = theme.WHITE
    angle: float = 0


class Stamps:
    def __init__(self) -> None:
        self.sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._shown: list[Stamp] = []

    def show(self, wanted: list[Stamp]) -> None:
        """They are drawn in this order."""
        if wanted == self._shown:
            return
        del self._shown[len(wanted) :]
        while len(self.sprites) > len(wanted):
            self.sprites.pop()
        for sprite, before, stamp in zip(self.sprites, self._shown, wanted, strict=False):
            if stamp != before:
                _dress(sprite, stamp, before)
        for stamp in wanted[len(self._shown) :]:
            sprite = arcade.Sprite(stamp.texture)
            _dress(sprite, stamp, Stamp(stamp.texture, (0, 0), (0, 0)))
            self.sprites.append(sprite)
        self._shown = list(wanted)

    def draw(self) -> None:
        self.sprites.draw(pixelated=True)


def _dress(sprite: arcade.Sprite, stamp: Stamp, before: Stamp) -> None:
    sprite.position = stamp.position
    if stamp.texture is not before.texture or stamp.size != before.size:
        sprite.texture, sprite.size = stamp.texture, stamp.size
    if stamp.colour != before.colour or stamp.angle != before.angle:
        sprite.color, sprite.angle = stamp.colour, stamp.angle
