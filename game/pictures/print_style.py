"""The style for paper: a white ground and thin lines. Marks differ in shape, so they need no colour printer."""

from PIL import Image, ImageDraw

from game.art.artwork import RGBA, rgba
from game.art.tiles import Box
from game.core.terrain import FLOOR, NOTHING, WALL, Piece, Terrain
from game.pictures.canvas import Card
from game.pictures.style import Cards, Colours, Style
from game.pictures.symbols import BLUE, INK, ORANGE, PAPER, RED, symbol

_WALL, _GRID, _EDGE = rgba("#D5D7DB"), rgba("#B9B9B9"), rgba("#8C8C8C")
_WASHES = {"visited": rgba("#3C8CE61C"), "frontier": rgba("#FF9A1F30"), "dead_end": rgba("#3C8CE61C")}
_FROM_AFAR = {
    "floor": rgba(PAPER),
    "wall": rgba("#B9BBC0"),
    "visited": rgba("#4C94E3"),
    "dead_end": rgba("#9186B3"),
    "frontier": rgba("#B34700"),
    "route": rgba("#7A001F"),
}
_ANY_OTHER = rgba("#D9C7A8")


class PrintStyle(Style):
    colours = Colours(
        ground=rgba(PAPER),
        text=rgba(INK),
        muted=rgba("#555555"),
        accent=rgba(INK),
        good=rgba("#14663F"),
        bad=rgba("#B3122F"),
        route=rgba(RED),
        ink=rgba(INK),
        halo=rgba(PAPER),
    )
    cards = Cards(
        panel=Card(rgba(PAPER), _EDGE),
        entry=Card(rgba(PAPER), _EDGE),
        new_entry=Card(rgba("#FFF3D1"), rgba(INK), 2),
        visited=Card(rgba("#E9F2FC"), rgba(BLUE)),
        frontier=Card(rgba(PAPER), rgba(ORANGE), 1.5, is_dashed=True),
        current=Card(rgba(PAPER), rgba(RED), 3.5),
        route=Card(rgba("#FDE6EC"), rgba(RED), 2),
        replaced=Card(rgba("#E4E4E4")),
    )

    def ground(self, terrain: Terrain, bounds: Box, tile: int) -> Image.Image:
        left, top, right, bottom = bounds
        picture = Image.new("RGBA", ((right - left) * tile, (bottom - top) * tile))
        draw = ImageDraw.Draw(picture)
        for row in range(top, bottom):
            for column in range(left, right):
                cell, x, y = row * terrain.width + column, (column - left) * tile, (row - top) * tile
                number = terrain.cells[cell]
                if number == WALL:
                    _draw_wall(draw, terrain, cell, x, y, tile)
                elif number != NOTHING:
                    # Neighbours share a line of the grid.
                    far_corner = min(x + tile, picture.width - 1), min(y + tile, picture.height - 1)
                    draw.rectangle(((x, y), far_corner), PAPER, _GRID, 1 + tile // 100)
                    if number != FLOOR:
                        picture.alpha_composite(symbol(terrain.tiles[number], tile), (x, y))
        return picture

    def piece(self, piece: Piece, pixels: int) -> Image.Image:
        return symbol(piece.name, pixels, piece.pose)

    def mark(self, name: str, pixels: int) -> Image.Image:
        if name not in _WASHES:
            return symbol(name, pixels)
        return Image.alpha_composite(Image.new("RGBA", (pixels, pixels), _WASHES[name]), symbol(name, pixels))

    def wash(self, mark: str) -> RGBA:
        return _WASHES[mark]

    def from_afar(self, name: str) -> RGBA:
        return _FROM_AFAR.get(name, _ANY_OTHER)


def _draw_wall(draw: ImageDraw.ImageDraw, terrain: Terrain, cell: int, x: int, y: int, tile: int) -> None:
    """With a line along each side, and a dot in each corner, beyond which there is no wall."""
    draw.rectangle((x, y, x + tile - 1, y + tile - 1), _WALL)
    line = max(round(tile / 28), 1)
    spans = {-1: (0, line - 1), 0: (0, tile - 1), 1: (tile - line, tile - 1)}
    row, column = divmod(cell, terrain.width)
    for down, (top, bottom) in spans.items():
        for across, (left, right) in spans.items():
            is_on_the_board = 0 <= row + down < terrain.height and 0 <= column + across < terrain.width
            if not is_on_the_board or terrain.cells[cell + down * terrain.width + across] != WALL:
                draw.rectangle((x + left, y + top, x + right, y + bottom), INK)
