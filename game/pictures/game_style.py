"""The style of the window: a look's own art on its dark backdrop."""

from itertools import product

from PIL import Image, ImageChops

from game.art.artwork import RGBA, Artwork, folders_of, rgba
from game.art.mosaic import mosaic, piece_picture
from game.art.resampling import resampled
from game.art.tiles import Box, as_image
from game.core.terrain import NOTHING, WALL, Piece, Terrain
from game.pictures.canvas import Card
from game.pictures.style import Cards, Colours, Style

_FLOOR_UNDER_A_WALL = 0.2
_ACCENT, _ROUTE = rgba("#FFC83D"), rgba("#FF4F81")
_WASHES = {"visited": rgba("#7DB9F5A5"), "frontier": rgba("#FFA43DBE"), "dead_end": rgba("#9A8FABB4")}


class GameStyle(Style):
    def __init__(self, look: str) -> None:
        self._look = Artwork(folders_of(look))
        self._marks, palette = self._look.tables["marks"], self._look.tables["palette"]
        self.colours = Colours(
            ground=palette["backdrop"],
            text=rgba("#F6F1E7"),
            muted=palette["muted"],
            accent=_ACCENT,
            good=rgba("#4FDDA6"),
            bad=rgba("#FF8378"),
            route=_ROUTE,
            ink=rgba("#1D1A26"),
            halo=rgba("#FFFDF6"),
        )
        self.cards = Cards(
            panel=Card(palette["bar"]),
            entry=Card(rgba("#DAD9D2")),
            new_entry=Card(_ACCENT),
            visited=Card(rgba("#9CC8F2")),
            frontier=Card(rgba("#FFB25E")),
            current=Card(rgba("#FFFFFF"), _ROUTE, 3),
            route=Card(rgba("#FFC2D3"), _ROUTE, 1.5),
            replaced=Card(rgba("#9A96A3")),
        )

    def ground(self, terrain: Terrain, bounds: Box, tile: int) -> Image.Image:
        """A mosaic has no floor under its outer walls, so the backdrop would show as a crack along their inside."""
        picture = mosaic(terrain, self._look, bounds, tile)
        is_open = as_image(terrain).crop(bounds).point(lambda number: 0 if number in (NOTHING, WALL) else 255)
        mask, reach = is_open.resize(picture.size, Image.Resampling.NEAREST), round(tile * _FLOOR_UNDER_A_WALL)
        floor = Image.new("RGBA", picture.size)
        for across, down in product((-reach, reach), repeat=2):
            floor.paste(self.from_afar("floor"), (across, down), mask)
        return Image.alpha_composite(floor, picture)

    def piece(self, piece: Piece, pixels: int) -> Image.Image:
        return piece_picture(self._look, piece, pixels)

    def mark(self, name: str, pixels: int) -> Image.Image:
        mark = self._marks[name]
        picture = resampled(self._look.art[mark["art"]], pixels)
        if "colour" in mark:
            return ImageChops.multiply(picture, Image.new("RGBA", picture.size, mark["colour"]))
        return picture

    def wash(self, mark: str) -> RGBA:
        return _WASHES[mark]

    def from_afar(self, name: str) -> RGBA:
        if name in self._look.tiles:
            return self._look.tiles[name].from_afar
        colour: RGBA = self._marks[name]["from_afar"]
        return colour
