"""A list of Arcade's sprites that follows a description of them, for pictures that have no life of their own."""

from itertools import chain, repeat
from typing import NamedTuple

import arcade
from arcade.types import Color, Point2

from game.views import images, theme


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
        while len(self.sprites) > len(wanted):
            self.sprites.pop()
        while len(self.sprites) < len(wanted):
            self.sprites.append(arcade.Sprite(images.solid()))
        for sprite, stamp, before in zip(self.sprites, wanted, chain(self._shown, repeat(None)), strict=False):
            if stamp != before:
                _dress(sprite, stamp, before)
        self._shown = list(wanted)

    def draw(self) -> None:
        self.sprites.draw(pixelated=True)


def _dress(sprite: arcade.Sprite, stamp: Stamp, before: Stamp | None) -> None:
    sprite.position = stamp.position
    if before is None or (stamp.texture, stamp.size) != (before.texture, before.size):
        sprite.texture, sprite.size = stamp.texture, stamp.size
    if before is None or (stamp.colour, stamp.angle) != (before.colour, before.angle):
        sprite.color, sprite.angle = stamp.colour, stamp.angle
