"""Dust, splashes and sparkles. They share the actors' sprite list, since a list of their own would slow every frame."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import arcade

from game.views import images, theme
from game.views.stage.actors import IN_FRONT_OF_ALL, depth_at
from game.views.stage.look import Look
from game.views.stage.places import Place

MOST_PUFFS = 40


class PuffArt(NamedTuple):
    """An entry of the manifest's `[puffs]`, which explains the fields."""

    art: str
    events: Sequence[str]
    at: Sequence[float]
    many: int
    size: float
    seconds: float
    reach: Sequence[float]
    head_start: float = 0
    below: float = 0
    rise: float = 0
    arc: float = 0
    colour_of: str = ""
    is_in_front: bool = False


@dataclass
class _Puff:
    sprite: arcade.Sprite
    art: PuffArt
    start: Place
    throw: Place
    size: float
    age: float = 0

    def pose(self) -> None:
        """It pops up, slows down and dwindles."""
        (x, y), (right, up), share = self.start, self.throw, self.age / self.art.seconds
        gone = 1 - (1 - self.art.head_start) * (1 - share) ** 2
        height = self.art.rise * share + self.art.arc * 4 * share * (1 - share)
        side = self.size * min(0.5 + 3 * share, 1) * (1 - share**3)
        self.sprite.position, self.sprite.size = (x + right * gone, y + up * gone + height), (side, side)


class Puffs:
    def __init__(self, sprites: arcade.SpriteList[arcade.Sprite], look: Look) -> None:
        self._sprites, self._look = sprites, look
        self._arts = [PuffArt(**entry) for entry in look.tables["puffs"].values()]
        self._colours = {name: tile.from_afar for name, tile in look.tiles.items()} | {"dust": look.effects.dust}
        self._spare: list[arcade.Sprite] = []
        self.flying: list[_Puff] = []

    def burst(self, event: str, since: float, until: float, place: Place, tile: float) -> bool:
        """Throw up what belongs to this part of a step. Returns whether there was any."""
        arts = [art for art in self._arts if event in art.events and any(since < at <= until for at in art.at)]
        for art in arts:
            turned = random.random()
            for number in range(min(art.many, MOST_PUFFS - len(self.flying))):
                self._throw(art, place, math.tau * (number + turned) / art.many, tile)
        return bool(arts)

    def _throw(self, art: PuffArt, place: Place, direction: float, tile: float) -> None:
        if not self._spare:
            self._spare.append(arcade.Sprite(images.solid()))
            self._sprites.append(self._spare[-1])
        sprite, force = self._spare.pop(), random.uniform(0.7, 1)
        # Smaller than it is mostly drawn, since the stage enlarges smoothly but does not shrink so.
        sprite.texture = images.texture(self._look.art[art.art], round(art.size * tile * 0.7))
        sprite.visible = True
        sprite.color = self._colours[art.colour_of] if art.colour_of else theme.WHITE
        sprite.depth = 2 * IN_FRONT_OF_ALL if art.is_in_front else depth_at(place) + 0.002
        throw = art.reach[0] * force * math.cos(direction), art.reach[1] * force * math.sin(direction)
        puff = _Puff(sprite, art, (place[0], place[1] - art.below), throw, art.size * random.uniform(0.7, 1))
        puff.pose()
        self.flying.append(puff)

    def update(self, seconds: float) -> bool:
        """Returns whether there were any."""
        were_flying, self.flying = self.flying, []
        for puff in were_flying:
            puff.age += seconds
            if puff.age < puff.art.seconds:
                puff.pose()
                self.flying.append(puff)
            else:
                puff.sprite.visible = False
                self._spare.append(puff.sprite)
        return bool(were_flying)
