"""A list of Arcade's sprites that follows a description of them, for pictures that have no life of their own."""

from itertools import zip_longest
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
        before = list(self.sprites)
        changed = [at for at, (old, new) in enumerate(zip_longest(self._shown, wanted)) if old != new]
        # A stamp that has only moved along the list keeps its sprite.
        loose = {self._shown[at]: before[at] for at in changed if at < len(before)}
        kept = {at: loose.pop(wanted[at], None) for at in changed if at < len(wanted)}
        in_use = set(kept.values())
        spare = [before[at] for at in reversed(changed) if at < len(before) and before[at] not in in_use]
        ordered = dict(enumerate(before[: len(wanted)]))
        for at, sprite in kept.items():
            ordered[at] = sprite or self._sprite_for(wanted[at], spare)
        for sprite in spare:
            self.sprites.remove(sprite)
        if list(ordered.values()) != self.sprites.sprite_list:
            self.sprites.sort(key={sprite: at for at, sprite in ordered.items()}.__getitem__)
        self._shown = list(wanted)

    def _sprite_for(self, stamp: Stamp, spare: list[arcade.Sprite]) -> arcade.Sprite:
        if not spare:
            spare.append(arcade.Sprite(stamp.texture))
            self.sprites.append(spare[0])
        sprite = spare.pop()
        sprite.texture, sprite.position, sprite.size, sprite.color, sprite.angle = stamp
        return sprite

    def draw(self) -> None:
        self.sprites.draw(pixelated=True)
