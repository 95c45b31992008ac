"""A board's floors and walls as one picture, for where its tiles are small."""

from functools import lru_cache

from PIL import Image

from game.core.terrain import FLOOR, NOTHING, WALL, Terrain
from game.views.stage.look import Look
from game.views.stage.places import Block
from game.views.stage.tile_art import WALLS_AROUND, corner_picture, corners_of, floor_picture


def mosaic(terrain: Terrain, look: Look, extent: Block, tile: int) -> Image.Image:
    columns, rows = extent.right - extent.left, extent.bottom - extent.top
    corners, across = corners_of(terrain, extent), columns + 1
    floors, walls = _floor_pixels(look, terrain.tiles, tile), _corner_pixels(look, tile)
    picture, overlay = (
        Image.new("RGBA", (columns * tile, rows * tile)),
        Image.new("RGBA", (columns * tile, rows * tile)),
    )
    for column in range(columns):
        strip = []
        for row in range(rows):
            number = terrain.cells[(extent.top + row) * terrain.width + extent.left + column]
            if number == WALL:
                above, below = row * across + column, (row + 1) * across + column
                is_inside = min(corners[above : above + 2] + corners[below : below + 2]) >= WALLS_AROUND
                number = FLOOR if is_inside else NOTHING
            strip.append(floors[number][(row + column) % 2])
        picture.paste(_stacked(strip, tile), (column * tile, 0))
    for column in range(across):
        strip = [walls[corner & WALLS_AROUND] for corner in corners[column::across]]
        overlay.paste(_stacked(strip, tile), (column * tile - tile // 2, -(tile // 2)))
    picture.alpha_composite(overlay)
    return picture


def _stacked(squares: list[bytes], side: int) -> Image.Image:
    """Pictures are stored row by row, so to put one under another is just to join their bytes."""
    return Image.frombuffer("RGBA", (side, side * len(squares)), b"".join(squares))


@lru_cache(64)
def _floor_pixels(look: Look, tiles: tuple[str, ...], side: int) -> dict[int, list[bytes]]:
    """For each tile, on the two colours of a chessboard."""
    floors = {NOTHING: [bytes(4 * side * side)] * 2}
    for number, name in enumerate(tiles):
        if number not in (NOTHING, WALL):
            floors[number] = [floor_picture(look, name, parity, side).tobytes() for parity in (0, 1)]
    return floors


@lru_cache(64)
def _corner_pixels(look: Look, side: int) -> list[bytes]:
    return [corner_picture(look, corner, side).tobytes() for corner in range(WALLS_AROUND + 1)]
