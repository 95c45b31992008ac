"""The pictures of a board's tiles.

Walls and puddles are drawn by corners. A corner has four cells around it, so a strip of sixteen pictures joins up every
possible shape, shadows and rounded ends included. A cell's own picture is a quarter of each of its four corners'.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial

import arcade
from arcade.types import Color
from PIL import Image

from game.core.terrain import NOTHING, WALL, Terrain
from game.views import images
from game.views.stage.look import Look
from game.views.stage.places import Block

WALLS_AROUND = 15
"""The bits of a corner that number its picture: 1, 2, 4 and 8 for a wall to its NW, NE, SW and SE."""
BESIDE_FLOOR = 16
_EDGE_ACROSS, _EDGE_DOWN = 32, 64
"""At a gap in the outer wall: which way the board's edge runs through the corner."""
_FLOOR_UNDER_AN_END = 0.14
ALONE = bytes((8, 4, 2, 1))
"""The corners of a cell that touches no other of its tile."""
_RARE_FLOORS = 0.2
_QUARTERS = ((0, 0), (1, 0), (0, 1), (1, 1))
"""NW, NE, SW and SE, as columns right and rows down."""


def as_image(terrain: Terrain) -> Image.Image:
    """A pixel for each cell, whose value is its tile."""
    return Image.frombuffer("L", (terrain.width, terrain.height), terrain.cells)


def extent_of(terrain: Terrain) -> Block:
    """What there is to see."""
    return Block(*as_image(terrain).getbbox() or (0, 0, terrain.width, terrain.height))


def flat_picture(terrain: Terrain, look: Look, beyond: Color) -> Image.Image:
    """A pixel for each cell, in its tile's colour. `beyond` is for a cell with no tile."""
    colours = [beyond, *(look.tiles[name].from_afar for name in terrain.tiles[1:])]
    picture = as_image(terrain).convert("P")
    picture.putpalette(b"".join(map(bytes, colours)), "RGBA")
    return picture.convert("RGBA")


def corners_of(terrain: Terrain, block: Block, tile: int = WALL) -> bytes:
    """Of the walls, or of another tile that joins. In reading order, with a row and a column more than the block."""
    # With a cell more on every side, each corner is the south-east one of some cell.
    around = as_image(terrain).crop((block.left - 1, block.top - 1, block.right + 1, block.bottom + 1))
    tiles, across = around.tobytes(), around.width
    walls = floors = 0
    outside = []
    for bit, start in zip((1, 2, 4, 8), (0, 1, across, across + 1), strict=True):
        # As one long number with a byte for each cell, all corners are worked out at once.
        walls |= int.from_bytes(tiles[start:].translate(_is_tile(tile)), "little") * bit
        floors |= int.from_bytes(tiles[start:].translate(_IS_FLOOR), "little")
        outside.append(int.from_bytes(tiles[start:].translate(_is_tile(NOTHING)), "little"))
    north_west, north_east, south_west, south_east = (cells & floors for cells in outside)
    edges = (north_west & north_east | south_west & south_east) * _EDGE_ACROSS
    edges |= (north_west & south_west | north_east & south_east) * _EDGE_DOWN
    corners = (walls | floors * BESIDE_FLOOR | edges).to_bytes(len(tiles), "little")
    return b"".join(corners[row * across : (row + 1) * across - 1] for row in range(around.height - 1))


@cache
def _is_tile(wanted: int) -> bytes:
    return bytes(tile == wanted for tile in range(256))


_IS_FLOOR = bytes(tile not in (NOTHING, WALL) for tile in range(256))


def variant_at(row: int, column: int, seed: int) -> int:
    """Floors alternate like the squares of a chessboard, and now and then one is the rarer twin, 2 or 3."""
    return (row + column) % 2 + 2 * (chance_at(row, column, seed) < _RARE_FLOORS)


def chance_at(row: int, column: int, seed: int) -> float:
    """A number from 0 to 1 that looks random, and is always the same for a cell and a seed."""
    return hash((row, column, seed)) % 1009 / 1009


def floor_picture(look: Look, tile: str, variant: int, pixels: int) -> Image.Image:
    """Any other tile lies on the floor. One that joins is left to `corner_picture`."""
    floors, art = look.tiles["floor"].art, look.tiles[tile]
    floor = images.resampled(look.art[floors[variant % len(floors)]], pixels)
    if tile == "floor" or art.joins:
        return floor
    return Image.alpha_composite(floor, images.resampled(look.art[art.art[variant % len(art.art)]], pixels))


def corner_picture(look: Look, corner: int, pixels: int, tile: str = "wall") -> Image.Image:
    return images.resampled(look.art[look.tiles[tile].art[0]], pixels, corner & WALLS_AROUND)


def joined_picture(look: Look, tile: str, corners: bytes, pixels: int) -> Image.Image:
    """A cell's quarter of each of its corners."""
    picture = Image.new("RGBA", (pixels, pixels))
    for corner, (right, down) in zip(corners, _QUARTERS, strict=True):
        place = right * pixels - pixels // 2, down * pixels - pixels // 2
        picture.paste(corner_picture(look, corner, pixels, tile), place)
    return picture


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
    for corner, (right, down) in zip(corners, _QUARTERS, strict=True):
        if not corner & BESIDE_FLOOR:
            # This quarter is on the outside of the board.
            floor.paste((0, 0, 0, 0), (right * half, down * half, (right + 1) * half, (down + 1) * half))
        elif tile == "wall" and corner & (_EDGE_ACROSS | _EDGE_DOWN):
            # The floor stops at the wall's end, or it would show as a sliver along the outside.
            kept = round(pixels * _FLOOR_UNDER_AN_END)
            x, y = (kept, 0) if corner & _EDGE_ACROSS else (0, kept)
            left, top = (half if right else x), (half if down else y)
            floor.paste((0, 0, 0, 0), (left, top, pixels - x if right else half, pixels - y if down else half))
    return images.as_texture(Image.alpha_composite(floor, walls))
