"""Still pictures of levels. They need no window."""

from arcade.color import TRANSPARENT_BLACK
from PIL import Image

from game.art.mosaic import tiled
from game.core.puzzle import Puzzle
from game.core.terrain import Piece, Terrain
from game.views.stage.look import Look
from game.views.stage.tile_art import extent_of, flat_picture

_SMALLEST_TILE = 5
_FEWEST_ROWS = 4.5
"""A board of fewer rows is not blown up to fill its picture."""


def thumbnail(puzzle: Puzzle, look: Look, width: int, height: int) -> Image.Image:
    terrain, pieces = puzzle.terrain(), puzzle.pieces(puzzle.initial)
    extent = extent_of(terrain)
    columns, rows = extent.rect.size
    tile = min(width / columns, height / max(rows, _FEWEST_ROWS))
    if tile >= _SMALLEST_TILE:
        return tiled(terrain, pieces, look, extent, int(tile))
    size = max(round(columns * tile), 1), max(round(rows * tile), 1)
    return _flat(terrain, pieces, look).resize(size, Image.Resampling.BOX, extent)


def _flat(terrain: Terrain, pieces: list[Piece], look: Look) -> Image.Image:
    picture = flat_picture(terrain, look, beyond=TRANSPARENT_BLACK)
    for piece in pieces:
        if colour := look.pieces[piece.name].from_afar:
            row, column = divmod(piece.cell, terrain.width)
            picture.putpixel((column, row), colour)
    return picture
