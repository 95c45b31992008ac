"""The editor's brushes, as buttons."""

from functools import partial

import arcade
from arcade import Rect
from PIL import Image

from game.core.drawing import Drawing, Symbol
from game.language import translate
from game.views import images, theme
from game.views.actions import TOOLS
from game.views.keymap import Keymap
from game.views.stage.look import Look
from game.views.stage.tile_art import ALONE, floor_picture, joined_picture
from game.views.widgets import skins
from game.views.widgets.canvas import RIGHT, Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_left, cut_right, cut_top, inset
from game.views.widgets.screen import Handlers
from game.views.widgets.spots import Spot


class Palette:
    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self.brush = next(iter(drawing.brushes))

    def handlers(self) -> Handlers:
        return {action: partial(self._choose, name) for action, name in zip(TOOLS, self._drawing.brushes, strict=False)}

    def _choose(self, name: str) -> None:
        self.brush = name

    def paint(self, ui: Controls, area: Rect, look: Look, keymap: Keymap) -> Rect:
        """Returns the space below it."""
        for number, (name, brush) in enumerate(self._drawing.brushes.items()):
            row, area = cut_top(area, 50, theme.GAP)
            spot = Spot(name, row, partial(self._choose, name))
            ui.surface(spot, ui.palette.raised, chosen=name == self.brush, skin=skins.BUTTON)
            key = keymap.label(TOOLS[number]) if number < len(TOOLS) else ""
            _paint_brush(ui.canvas, row, translate(brush.label), key, self._drawing.symbols[brush.symbol], look)
        return area


@remembered
def _paint_brush(canvas: Canvas, row: Rect, label: str, key: str, symbol: Symbol, look: Look) -> None:
    place, words = cut_left(inset(row, 7).move(dy=theme.LIP / 2), 36, 10)
    canvas.text(label, cut_right(words, canvas.text_width(key, theme.SMALL) + 4)[1], theme.LABEL, bold=True)
    canvas.text(key, inset(words, 2, 0), theme.SMALL, look.palette.muted, align=RIGHT)
    canvas.picture(_sample(look, symbol.tile, round(place.height * canvas.scale)), place)
    if symbol.piece:
        canvas.art(look.art[look.pieces[symbol.piece].still(symbol.pose)], place)


def _sample(look: Look, tile: str, pixels: int) -> arcade.Texture:
    """One cell of a tile, alone on the floor."""
    picture = floor_picture(look, "floor" if tile == "wall" else tile, 0, pixels)
    if tile == "wall" or look.tiles[tile].joins:
        picture = Image.alpha_composite(picture, joined_picture(look, tile, ALONE, pixels))
    return images.as_texture(picture)
