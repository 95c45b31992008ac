"""A board's floors and walls as one picture, for where its tiles are small."""

from functools import lru_cache

from PIL import Image

from game.art.artwork import Artwork
from game.art.resampling import resampled
from game.art.tiles import WALLS_AROUND, Box, corner_picture, corners_of, floor_picture
from game.core.terrain import FLOOR, NOTHING, WALL, Piece, Terrain

_Square = list[bytes]
"""A small picture's rows of pixels."""


def mosaic(terrain: Terrain, look: Artwork, extent: Box, tile: int) -> Image.Image:
    left, top, right, bottom = extent
    columns, rows = right - left, bottom - top
    corners, across = corners_of(terrain, extent), columns + 1
    floor_squares = _floor_squares(look, terrain.tiles, tile)
    floors = []
    for row in range(rows):
        for column in range(columns):
            number = terrain.cells[(top + row) * terrain.width + left + column]
            if number == WALL:
                above, below = row * across + column, (row + 1) * across + column
                is_inside = min(corners[above : above + 2] + corners[below : below + 2]) >= WALLS_AROUND
                number = FLOOR if is_inside else NOTHING
            floors.append(floor_squares[number][(row + column) % 2])
    picture = _joined(floors, columns, tile)
    for number, name in enumerate(terrain.tiles):
        if number != NOTHING and look.tiles[name].joins and number in terrain.cells:
            _lay_corners(picture, corners_of(terrain, extent, number), _corner_squares(look, name, tile), tile)
    _lay_corners(picture, corners, _corner_squares(look, "wall", tile), tile)
    return picture


def tiled(terrain: Terrain, pieces: list[Piece], look: Artwork, extent: Box, tile: int) -> Image.Image:
    """With the pieces on it."""
    picture = mosaic(terrain, look, extent, tile)
    left, top, _right, _bottom = extent
    for piece in pieces:
        row, column = divmod(piece.cell, terrain.width)
        picture.alpha_composite(piece_picture(look, piece, tile), ((column - left) * tile, (row - top) * tile))
    return picture


def piece_picture(look: Artwork, piece: Piece, pixels: int) -> Image.Image:
    return resampled(look.art[look.pieces[piece.name].still(piece.pose)], pixels)


def _lay_corners(picture: Image.Image, corners: bytes, squares: list[_Square], side: int) -> None:
    layer = _joined([squares[corner & WALLS_AROUND] for corner in corners], picture.width // side + 1, side)
    picture.alpha_composite(layer, source=(side // 2, side // 2))


def _joined(squares: list[_Square], columns: int, side: int) -> Image.Image:
    """A picture is stored row by row: the top rows of squares that lie side by side, then their second rows."""
    pixels: list[bytes] = []
    for start in range(0, len(squares), columns):
        for rows_side_by_side in zip(*squares[start : start + columns], strict=True):
            pixels += rows_side_by_side
    return Image.frombytes("RGBA", (columns * side, len(squares) // columns * side), b"".join(pixels))


def _as_square(picture: Image.Image) -> _Square:
    pixels, row = picture.tobytes(), 4 * picture.width
    return [pixels[start : start + row] for start in range(0, len(pixels), row)]


@lru_cache(64)
def _floor_squares(look: Artwork, tiles: tuple[str, ...], side: int) -> dict[int, list[_Square]]:
    """For each tile, on the two colours of a chessboard."""
    floors = {NOTHING: [_as_square(Image.new("RGBA", (side, side)))] * 2}
    for number, name in enumerate(tiles):
        if number not in (NOTHING, WALL):
            floors[number] = [_as_square(floor_picture(look, name, parity, side)) for parity in (0, 1)]
    return floors


@lru_cache(64)
def _corner_squares(look: Artwork, tile: str, side: int) -> list[_Square]:
    return [_as_square(corner_picture(look, corner, side, tile)) for corner in range(WALLS_AROUND + 1)]
