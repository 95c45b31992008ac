"""The sprites that cover the cells in view, one to a cell."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

import arcade

from game.art.tiles import corners_of
from game.core.terrain import NOTHING, WALL, Terrain
from game.views import images
from game.views.stage.look import Look
from game.views.stage.places import Block, centre_of
from game.views.stage.tile_art import cell_textures, chance_at, variant_at

Textures = dict[int, arcade.Texture]
"""By cell."""
_MOST_SPARE = 1000
_SMALLEST_TRIM = 20
_OUT_OF_SIGHT = -1000, 1000


class Tiles:
    """A sprite that is no longer needed waits out of sight, to be used for another cell."""

    def __init__(
        self, sprites: arcade.SpriteList[arcade.Sprite], width: int, depth: float, stands: bool = False
    ) -> None:
        """The depth of one that stands is counted from that of its row."""
        self._sprites, self._width, self._depth, self._stands = sprites, width, depth, stands
        self._at: dict[int, arcade.Sprite] = {}
        self._spare: list[arcade.Sprite] = []

    def show(self, wanted: Textures, among: Iterable[int] | None = None) -> None:
        """With `among`, all other cells stay as they are."""
        covered = self._at.keys() if among is None else self._at.keys() & among
        for cell in covered - wanted.keys():
            self._spare.append(self._at.pop(cell))
            self._spare[-1].position = _OUT_OF_SIGHT
        for cell, texture in wanted.items():
            sprite = self._at.get(cell) or self._put_sprite_on(cell, texture)
            if sprite.texture is not texture:
                sprite.texture = texture
                sprite.size = 1, 1
        if len(self._spare) > _MOST_SPARE:
            remove_all(self._sprites, self._spare)
            self._spare = []

    def _put_sprite_on(self, cell: int, texture: arcade.Texture) -> arcade.Sprite:
        if not self._spare:
            self._spare.append(arcade.Sprite(texture, scale=1 / texture.width))
            self._sprites.append(self._spare[-1])
        sprite = self._at[cell] = self._spare.pop()
        sprite.position = centre_of(cell, self._width)
        sprite.depth = self._depth - sprite.center_y if self._stands else self._depth
        return sprite


def sort_by_depth(sprites: arcade.SpriteList[arcade.Sprite]) -> None:
    sprites.sort(key=attrgetter("depth"))


def remove_all(sprites: arcade.SpriteList[arcade.Sprite], unwanted: list[arcade.Sprite]) -> None:
    """`remove` would search the list once for each."""
    if unwanted:
        # The sort is stable, so the others keep their order.
        sprites.sort(key=set(unwanted).__contains__)
        for _ in unwanted:
            sprites.pop()


class Cover(NamedTuple):
    floors: Textures
    walls: Textures
    trims: Textures
    """What grows or lies on some of the walls."""


NO_COVER = Cover({}, {}, {})


def cover_of(terrain: Terrain, look: Look, block: Block, pixels: int, seed: int) -> Cover:
    cover, texture_of = Cover({}, {}, {}), cell_textures(look, pixels)
    walls = corners_of(terrain, block)
    joining = [number for number, name in enumerate(terrain.tiles) if number and look.tiles[name].joins]
    own_corners = {number: corners_of(terrain, block, number) for number in joining}
    across = block.right - block.left + 1
    for row in range(block.top, block.bottom):
        for column in range(block.left, block.right):
            cell, first = row * terrain.width + column, (row - block.top) * across + column - block.left
            number = terrain.cells[cell]
            own = _around(own_corners[number], first, across) if number in own_corners else b""
            variant = variant_at(row, column, seed) if number not in (NOTHING, WALL) else 0
            if texture := texture_of(terrain.tiles[number], variant, _around(walls, first, across), own):
                layer = cover.walls if number == WALL else cover.floors
                layer[cell] = texture
    if pixels >= _SMALLEST_TRIM:
        cover.trims.update(_trims(cover.walls, look, terrain.width, pixels, seed))
    return cover


def _around(corners: bytes, first: int, across: int) -> bytes:
    """A cell's four, from its north-west one."""
    return corners[first : first + 2] + corners[first + across : first + across + 2]


def _trims(walls: Iterable[int], look: Look, width: int, pixels: int, seed: int) -> Textures:
    art, trims = look.tiles["wall"], {}
    for cell in walls:
        chance = chance_at(*divmod(cell, width), seed)
        if art.trims and chance < art.trim_share:
            name = art.trims[int(chance / art.trim_share * len(art.trims))]
            trims[cell] = images.texture(look.art[name], pixels)
    return trims
