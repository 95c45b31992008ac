"""Still pictures of levels, for the menu and the picker. They need no window."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFilter

from game.core.puzzle import Puzzle
from game.core.terrain import FLOOR, NOTHING, WALL, Piece, Terrain
from game.views import images
from game.views.stage.look import Look
from game.views.stage.places import Block
from game.views.stage.tile_art import (
    WALLS_AROUND,
    corner_picture,
    corners_of,
    extent_of,
    flat_picture,
    floor_picture,
)

_SMALLEST_TILE = 5
_FEWEST_ROWS = 4.5
"""A board of fewer rows is not blown up to fill its picture."""


def thumbnail(puzzle: Puzzle, look: Look, width: int, height: int, fog: int = 0) -> Image.Image:
    terrain, pieces = puzzle.terrain(), puzzle.pieces(puzzle.initial)
    extent = extent_of(terrain)
    columns, rows = extent.rect.size
    tile = min(width / columns, height / max(rows, _FEWEST_ROWS))
    if tile < _SMALLEST_TILE:
        size = max(round(columns * tile), 1), max(round(rows * tile), 1)
        picture = _flat(terrain, pieces, look).resize(size, Image.Resampling.BOX, extent)
    else:
        tile = int(tile)
        picture = _tiled(terrain, pieces, look, extent, tile)
    if fog:
        row, column = divmod(puzzle.player_cell(puzzle.initial), terrain.width)
        x, y, radius = (column + 0.5 - extent.left) * tile, (row + 0.5 - extent.top) * tile, (fog + 0.5) * tile
        unseen = Image.new("L", picture.size, 255)
        ImageDraw.Draw(unseen).ellipse((x - radius, y - radius, x + radius, y + radius), 0)
        picture.paste(look.palette.bar, mask=unseen.filter(ImageFilter.BoxBlur(radius / 4)))
    return picture


def _flat(terrain: Terrain, pieces: list[Piece], look: Look) -> Image.Image:
    picture = flat_picture(terrain, look)
    for piece in pieces:
        if colour := look.pieces[piece.name].from_afar:
            row, column = divmod(piece.cell, terrain.width)
            picture.putpixel((column, row), colour)
    return picture


def _tiled(terrain: Terrain, pieces: list[Piece], look: Look, extent: Block, tile: int) -> Image.Image:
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
    for piece in pieces:
        row, column = divmod(piece.cell, terrain.width)
        portrait = images.resampled(look.art[look.pieces[piece.name].still(piece.pose)], tile)
        picture.alpha_composite(portrait, ((column - extent.left) * tile, (row - extent.top) * tile))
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
