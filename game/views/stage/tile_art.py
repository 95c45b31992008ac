"""The textures of a board's cells, put together from the pictures of `art/tiles.py`."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

import arcade
from arcade.types import Color
from PIL import Image

from game.art.tiles import (
    BESIDE_FLOOR,
    EDGE_ACROSS,
    EDGE_DOWN,
    QUARTERS,
    WALLS_AROUND,
    bounds_of,
    floor_picture,
    in_colours,
    joined_picture,
)
from game.core.terrain import Terrain
from game.views import images
from game.views.stage.look import Look
from game.views.stage.places import Block

_FLOOR_UNDER_AN_END = 0.14
_RARE_FLOORS = 0.2


def extent_of(terrain: Terrain) -> Block:
    """What there is to see."""
    return Block(*bounds_of(terrain))


def flat_picture(terrain: Terrain, look: Look, beyond: Color) -> Image.Image:
    """A pixel for each cell, in its tile's colour. `beyond` is for a cell with no tile."""
    return in_colours(terrain, [beyond, *(look.tiles[name].from_afar for name in terrain.tiles[1:])])


def variant_at(row: int, column: int, seed: int) -> int:
    """Floors alternate like the squares of a chessboard, and now and then one is the rarer twin, 2 or 3."""
    return (row + column) % 2 + 2 * (chance_at(row, column, seed) < _RARE_FLOORS)


def chance_at(row: int, column: int, seed: int) -> float:
    """A number from 0 to 1 that looks random, and is always the same for a cell and a seed."""
    return hash((row, column, seed)) % 1009 / 1009


@lru_cache(2)
def cell_textures(look: Look, pixels: int) -> Callable[[str, int, bytes, bytes], arcade.Texture | None]:
    """Each is made when first asked for. Those of an earlier size are let go, or they would fill Arcade's atlas."""
    return cache(partial(_cell_texture, look, pixels))


def _cell_texture(
    look: Look, pixels: int, tile: str, variant: int, corners: bytes, own: bytes
) -> arcade.Texture | None:
    """A floor with the shadows that fall on it, or a wall with the floor that shows at its rounded ends.

    `corners` are those of the walls. A tile that joins has its `own` as well.
    """
    if tile == "nothing" and not any(corner & WALLS_AROUND for corner in corners):
        return None
    walls = joined_picture(look, "wall", corners, pixels)
    if tile == "nothing":
        return images.as_texture(walls)
    floor = floor_picture(look, "floor" if tile == "wall" else tile, variant, pixels).copy()
    if own:
        floor.alpha_composite(joined_picture(look, tile, own, pixels))
    half = pixels - pixels // 2
    for corner, (right, down) in zip(corners, QUARTERS, strict=True):
        if not corner & BESIDE_FLOOR:
            # This quarter is on the outside of the board.
            floor.paste((0, 0, 0, 0), (right * half, down * half, (right + 1) * half, (down + 1) * half))
        elif tile == "wall" and corner & (EDGE_ACROSS | EDGE_DOWN):
            # The floor stops at the wall's end, or it would show as a sliver along the outside.
            kept = round(pixels * _FLOOR_UNDER_AN_END)
            x, y = (kept, 0) if corner & EDGE_ACROSS else (0, kept)
            left, top = (half if right else x), (half if down else y)
            floor.paste((0, 0, 0, 0), (left, top, pixels - x if right else half, pixels - y if down else half))
    return images.as_texture(Image.alpha_composite(floor, walls))
