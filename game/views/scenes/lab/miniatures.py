"""A position as a tiny board, for a node of the search tree."""

from functools import lru_cache

import arcade
from PIL import Image, ImageDraw

from game.core.puzzle import Puzzle, State
from game.core.terrain import NOTHING, WALL
from game.views import images
from game.views.stage.look import Look

_SMALLEST_CELL = 5
"""In pixels."""
_MOST_KEPT, _FINE = 300, 4
_FLOORS, _WALL = ("#FFFBF0", "#EEE6D2"), "#545C6E"
_COLOURS = {"android": "#123FA8", "mouse": "#E0246A", "cat": "#1D1726", "cheese": "#F5B400", "crate": "#B5570F"}


class Miniatures:
    """The outer wall is left out, since it is the same in all of them."""

    def __init__(self, puzzle: Puzzle, look: Look) -> None:
        self._puzzle, self._look, self._terrain = puzzle, look, puzzle.terrain()
        inside = [cell for cell, tile in enumerate(self._terrain.cells) if tile not in (NOTHING, WALL)]
        rows, columns = zip(*(divmod(cell, puzzle.stride) for cell in inside), strict=True)
        self._top, self._left = min(rows), min(columns)
        self.rows, self.columns = max(rows) - self._top + 1, max(columns) - self._left + 1
        self.texture = lru_cache(_MOST_KEPT)(self._texture)
        self._ground = lru_cache(2)(self._draw_ground)

    def cell_pixels(self, width: float, height: float) -> int:
        """For a picture within so many pixels. 0 if nothing could be made out in it."""
        pixels = int(min(width / self.columns, height / self.rows))
        return pixels if pixels >= _SMALLEST_CELL else 0

    def _corner(self, cell: int, pixels: int) -> tuple[int, int]:
        row, column = divmod(cell, self._puzzle.stride)
        return (column - self._left) * pixels, (row - self._top) * pixels

    def _draw_ground(self, pixels: int) -> Image.Image:
        ground = Image.new("RGBA", (self.columns * pixels, self.rows * pixels), _WALL)
        for cell, tile in enumerate(self._terrain.cells):
            if tile not in (NOTHING, WALL):
                (x, y), name = self._corner(cell, pixels), self._terrain.tiles[tile]
                square = Image.new("RGBA", (pixels, pixels), _FLOORS[(x + y) // pixels % 2])
                if name != "floor":
                    square = Image.blend(square, Image.new("RGBA", square.size, self._look.tiles[name].from_afar), 0.5)
                ground.paste(square, (x, y))
        return ground

    def _texture(self, position: State, pixels: int) -> arcade.Texture:
        picture = self._ground(pixels).copy()
        for piece in self._puzzle.pieces(position):
            art = self._look.pieces[piece.name]
            colour = _COLOURS.get(piece.name) or art.from_afar or _WALL
            token = _token(pixels, is_round=art.acts != "prop", is_faint=piece.pose in art.flat_poses)
            picture.paste(colour, self._corner(piece.cell, pixels), token)
        return images.as_texture(picture)


@lru_cache(8)
def _token(pixels: int, is_round: bool, is_faint: bool) -> Image.Image:
    """At this size art would be a blur, so a character is a disc and a thing is a square."""
    side = pixels * _FINE
    shape, margin = Image.new("L", (side, side)), side // 12
    box = margin, margin, side - margin - 1, side - margin - 1
    ImageDraw.Draw(shape).rounded_rectangle(box, side // 2 if is_round else margin, 90 if is_faint else 255)
    return shape.reduce(_FINE)
