"""The sprites that cover the cells in view, one to a cell."""

from collections.abc import Iterable
from operator import attrgetter

import arcade

from game.core.terrain import Terrain
from game.views.stage.look import Look
from game.views.stage.places import Block, centre_of
from game.views.stage.tile_art import cell_textures, corners_of

Textures = dict[int, arcade.Texture]
"""By cell."""
_MOST_SPARE = 1000
_OUT_OF_SIGHT = -1000, 1000


class Tiles:
    """A sprite that is no longer needed waits out of sight, to be used for another cell."""

    def __init__(self, sprites: arcade.SpriteList[arcade.Sprite], width: int, height: float | None = None) -> None:
        """Those that lie flat all have the depth `height`. One that stands has that of its row."""
        self._sprites, self._width, self._height = sprites, width, height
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
        sprite.depth = -sprite.center_y if self._height is None else self._height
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


def floors_and_walls(terrain: Terrain, look: Look, block: Block, pixels: int) -> tuple[Textures, Textures]:
    floors: Textures = {}
    walls: Textures = {}
    texture_of = cell_textures(look, pixels)
    corners, across = corners_of(terrain, block), block.right - block.left + 1
    for row in range(block.top, block.bottom):
        above = (row - block.top) * across - block.left
        below = above + across
        for column in range(block.left, block.right):
            cell = row * terrain.width + column
            around = corners[above + column : above + column + 2] + corners[below + column : below + column + 2]
            tile = terrain.tiles[terrain.cells[cell]]
            parity = (row + column) % 2 if tile != "wall" else 0
            if texture := texture_of(tile, parity, around):
                layer = walls if tile == "wall" else floors
                layer[cell] = texture
    return floors, walls
