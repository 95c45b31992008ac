"""A board of any kind and size on a canvas: its ground, its rulers, its pieces and their names."""

import math
from functools import cache
from itertools import count
from typing import NamedTuple

from PIL import Image

from game.art.tiles import Box, bounds_of, in_colours
from game.core.notation import Names
from game.core.puzzle import Puzzle
from game.core.terrain import NOTHING, WALL, Piece
from game.pictures.canvas import Canvas, Pen
from game.pictures.rect import Rect
from game.pictures.style import Style

_SMALLEST_PICTURE = 6.5
"""A smaller cell is a flat colour."""
_FEWEST_WHOLE_PIXELS = 3
"""A smaller cell need not be a whole number of pixels."""
_LARGEST_CELL, _SMALLEST_NAMED, _SMALLEST_PIECE = 96, 30, 18
RULER = 26


class Placed(NamedTuple):
    """Where a board was drawn."""

    rect: Rect
    bounds: Box
    stride: int
    pixels: float
    """Of a cell's side."""
    has_pictures: bool

    @property
    def side(self) -> float:
        return self.rect.width / (self.bounds[2] - self.bounds[0])

    def square(self, cell: int) -> Rect:
        row, column = divmod(cell, self.stride)
        left, top, side = self.bounds[0], self.bounds[1], self.side
        return Rect(self.rect.left + (column - left) * side, self.rect.top + (row - top) * side, side, side)

    def cells(self) -> list[int]:
        left, top, right, bottom = self.bounds
        return [row * self.stride + column for row in range(top, bottom) for column in range(left, right)]


class Board:
    def __init__(self, puzzle: Puzzle, style: Style, without_outer_wall: bool = False) -> None:
        self.puzzle, self.style, self.terrain = puzzle, style, puzzle.terrain()
        open_cells = self.terrain.cells.replace(bytes([WALL]), bytes([NOTHING]))
        self.bounds = bounds_of(self.terrain._replace(cells=open_cells) if without_outer_wall else self.terrain)
        left, top, right, bottom = self.bounds
        self.columns, self.rows = right - left, bottom - top
        self._ground = cache(self._new_ground)

    def side_in(self, area: Rect) -> float:
        """Of a cell, if the board filled this area."""
        return min(area.width / self.columns, area.height / self.rows, _LARGEST_CELL)

    def paint(self, canvas: Canvas, area: Rect) -> Placed:
        """The ground alone, in the middle of an area."""
        pixels = self.side_in(area) * canvas.scale
        if pixels >= _FEWEST_WHOLE_PIXELS:
            pixels = math.floor(pixels + 1e-6)
        has_pictures = self.side_in(area) >= _SMALLEST_PICTURE
        ground = self._ground(pixels, has_pictures)
        rect = area.resized(ground.width / canvas.scale, ground.height / canvas.scale)
        # On whole pixels, so that all that is laid on its cells lines up with them.
        rect = rect._replace(left=canvas.pixels(rect.left) / canvas.scale, top=canvas.pixels(rect.top) / canvas.scale)
        canvas.paste(ground, rect)
        return Placed(rect, self.bounds, self.terrain.width, pixels, has_pictures)

    def _new_ground(self, pixels: float, has_pictures: bool) -> Image.Image:
        if has_pictures:
            return self.style.ground(self.terrain, self.bounds, int(pixels))
        flat = in_colours(self.terrain, [(0, 0, 0, 0), *map(self.style.from_afar, self.terrain.tiles[1:])])
        size = max(round(self.columns * pixels), 1), max(round(self.rows * pixels), 1)
        return flat.resize(size, Image.Resampling.BOX, self.bounds)

    def paint_with_rulers(self, canvas: Canvas, area: Rect, counts_frame: bool = False) -> Placed:
        """With the numbers of its rows and columns, or of as many as there is room for."""
        pen = Pen(min(max(self.side_in(area) * 0.42, 11), 16), self.style.colours.muted)
        widest = canvas.width_of("0" * len(str(max(self.puzzle.rows, self.puzzle.columns))), pen)
        placed = self.paint(canvas, area.cut_top(RULER)[1].cut_left(max(widest + 8, RULER))[1])
        (left, top, right, bottom), rect, side = self.bounds, placed.rect, placed.side
        for column, number in _ticks(range(left, right), self.puzzle.columns, (widest + 5) / side, counts_frame):
            above = Rect(rect.left + (column - left) * side, rect.top - RULER, side, RULER)
            canvas.text(str(number), above.resized(2 * widest, RULER), pen, "centre")
        for row, number in _ticks(range(top, bottom), self.puzzle.rows, (widest + 5) / side, counts_frame):
            beside = Rect(rect.left - 2 * widest - 8, rect.top + (row - top) * side, 2 * widest, side)
            canvas.text(str(number), beside, pen, "right")
        return placed

    def paint_pieces(self, canvas: Canvas, placed: Placed, pieces: list[Piece]) -> None:
        for piece in pieces:
            canvas.paste(self.style.piece(piece, max(round(placed.pixels), 1)), placed.square(piece.cell))

    def paint_landmark(self, canvas: Canvas, placed: Placed, piece: Piece) -> None:
        """A piece that has to be seen, however small its cell is."""
        side = max(placed.side, _SMALLEST_PIECE)
        canvas.paste(self.style.piece(piece, canvas.pixels(side)), placed.square(piece.cell).resized(side, side))

    def paint_position(
        self, canvas: Canvas, area: Rect, pieces: list[Piece], cell_names: Names, piece_names: Names
    ) -> None:
        """With the names where they fit. Cells that have none go by their rows and columns."""
        placed = self.paint(canvas, area) if cell_names else self.paint_with_rulers(canvas, area)
        self.paint_pieces(canvas, placed, pieces)
        if placed.side < _SMALLEST_NAMED:
            return
        colours = self.style.colours
        pen = Pen(max(placed.side * 0.19, 9), colours.ink, halo=colours.halo)
        for cell, name in cell_names.items():
            canvas.text(name, placed.square(cell).inset(3, 2).cut_top(pen.size * 1.2)[0], pen)
        pen = pen._replace(size=placed.side * 0.34, bold=True)
        for cell, name in piece_names.items():
            canvas.text(name, placed.square(cell), pen, "centre")


def _ticks(lines: range, size: int, apart: float, counts_frame: bool) -> list[tuple[int, int]]:
    """The rows or columns to number, and their numbers. The frame is line 0, and has one only if it is counted."""
    every = next(step for power in count() for step in (10**power, 2 * 10**power, 5 * 10**power) if step >= apart)
    numbered = [
        (line, line) if counts_frame else (line, line - 1) for line in lines if counts_frame or 0 < line <= size
    ]
    return [(line, number) for line, number in numbered if number % every == 0]
