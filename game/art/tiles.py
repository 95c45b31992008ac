"""The pictures of a board's tiles.

Walls and puddles are drawn by corners. A corner has four cells around it, so a strip of sixteen pictures joins up every
possible shape, shadows and rounded ends included. A cell's own picture is a quarter of each of its four corners'.
"""

from functools import cache

from PIL import Image

from game.art.artwork import RGBA, Artwork
from game.art.resampling import resampled
from game.core.terrain import NOTHING, WALL, Terrain

Box = tuple[int, int, int, int]
"""A rectangle of cells: left, top, right and bottom. The last two are just outside it."""

WALLS_AROUND = 15
"""The bits of a corner that number its picture: 1, 2, 4 and 8 for a wall to its NW, NE, SW and SE."""
BESIDE_FLOOR = 16
EDGE_ACROSS, EDGE_DOWN = 32, 64
"""At a gap in the outer wall: which way the board's edge runs through the corner."""
ALONE = bytes((8, 4, 2, 1))
"""The corners of a cell that touches no other of its tile."""
QUARTERS = ((0, 0), (1, 0), (0, 1), (1, 1))
"""NW, NE, SW and SE, as columns right and rows down."""


def as_image(terrain: Terrain) -> Image.Image:
    """A pixel for each cell, whose value is its tile."""
    return Image.frombuffer("L", (terrain.width, terrain.height), terrain.cells)


def bounds_of(terrain: Terrain) -> Box:
    """What there is to see."""
    return as_image(terrain).getbbox() or (0, 0, terrain.width, terrain.height)


def in_colours(terrain: Terrain, colours: list[RGBA]) -> Image.Image:
    """A pixel for each cell. There is a colour for each of the terrain's tiles."""
    picture = as_image(terrain).convert("P")
    picture.putpalette(b"".join(map(bytes, colours)), "RGBA")
    return picture.convert("RGBA")


def corners_of(terrain: Terrain, block: Box, tile: int = WALL) -> bytes:
    """Of the walls, or of another tile that joins. In reading order, with a row and a column more than the block."""
    left, top, right, bottom = block
    # With a cell more on every side, each corner is the south-east one of some cell.
    around = as_image(terrain).crop((left - 1, top - 1, right + 1, bottom + 1))
    tiles, across = around.tobytes(), around.width
    walls = floors = 0
    outside = []
    for bit, start in zip((1, 2, 4, 8), (0, 1, across, across + 1), strict=True):
        # As one long number with a byte for each cell, all corners are worked out at once.
        walls |= int.from_bytes(tiles[start:].translate(_is_tile(tile)), "little") * bit
        floors |= int.from_bytes(tiles[start:].translate(_IS_FLOOR), "little")
        outside.append(int.from_bytes(tiles[start:].translate(_is_tile(NOTHING)), "little"))
    north_west, north_east, south_west, south_east = (cells & floors for cells in outside)
    edges = (north_west & north_east | south_west & south_east) * EDGE_ACROSS
    edges |= (north_west & south_west | north_east & south_east) * EDGE_DOWN
    corners = (walls | floors * BESIDE_FLOOR | edges).to_bytes(len(tiles), "little")
    return b"".join(corners[row * across : (row + 1) * across - 1] for row in range(around.height - 1))


@cache
def _is_tile(wanted: int) -> bytes:
    return bytes(tile == wanted for tile in range(256))


_IS_FLOOR = bytes(tile not in (NOTHING, WALL) for tile in range(256))


def floor_picture(look: Artwork, tile: str, variant: int, pixels: int) -> Image.Image:
    """Any other tile lies on the floor. One that joins is left to `corner_picture`."""
    floors, art = look.tiles["floor"].art, look.tiles[tile]
    floor = resampled(look.art[floors[variant % len(floors)]], pixels)
    if tile == "floor" or art.joins:
        return floor
    return Image.alpha_composite(floor, resampled(look.art[art.art[variant % len(art.art)]], pixels))


def corner_picture(look: Artwork, corner: int, pixels: int, tile: str = "wall") -> Image.Image:
    return resampled(look.art[look.tiles[tile].art[0]], pixels, corner & WALLS_AROUND)


def joined_picture(look: Artwork, tile: str, corners: bytes, pixels: int) -> Image.Image:
    """A cell's quarter of each of its corners."""
    picture = Image.new("RGBA", (pixels, pixels))
    for corner, (right, down) in zip(corners, QUARTERS, strict=True):
        place = right * pixels - pixels // 2, down * pixels - pixels // 2
        picture.paste(corner_picture(look, corner, pixels, tile), place)
    return picture
