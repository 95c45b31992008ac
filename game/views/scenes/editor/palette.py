"""The editor's brushes, as buttons."""

import math
from functools import partial

from arcade import Rect

from game.core.drawing import Drawing, Symbol
from game.language import translate
from game.views import theme
from game.views.actions import TOOLS, Action
from game.views.keymap import Keymap
from game.views.parts.samples import paint_sample
from game.views.stage.look import Look
from game.views.widgets import skins
from game.views.widgets.canvas import RIGHT, Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_left, cut_right, cut_top, grid, inset
from game.views.widgets.screen import Handlers
from game.views.widgets.spots import Spot

_ACROSS, _SWATCH = 3, 54


class Palette:
    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self.brush = next(iter(drawing.brushes))

    def handlers(self) -> Handlers:
        handlers: Handlers = {Action.NEXT_TOOL: partial(self._shift, 1), Action.PREVIOUS_TOOL: partial(self._shift, -1)}
        for action, name in zip(TOOLS, self._drawing.brushes, strict=False):
            handlers[action] = partial(self._choose, name)
        return handlers

    def _shift(self, by: int) -> None:
        names = list(self._drawing.brushes)
        self.brush = names[(names.index(self.brush) + by) % len(names)]

    def _choose(self, name: str) -> None:
        self.brush = name

    def paint(self, ui: Controls, area: Rect, look: Look, keymap: Keymap) -> Rect:
        """Returns the space below it."""
        if len(self._drawing.brushes) > len(TOOLS):
            return self._paint_swatches(ui, area, look, keymap)
        for number, (name, brush) in enumerate(self._drawing.brushes.items()):
            row, area = cut_top(area, 50, theme.GAP)
            spot = Spot(name, row, partial(self._choose, name))
            ui.surface(spot, ui.palette.raised, chosen=name == self.brush, skin=skins.BUTTON)
            key = keymap.label(TOOLS[number])
            _paint_brush(ui.canvas, row, translate(brush.label), key, self._drawing.symbols[brush.symbol], look)
        return area

    def _paint_swatches(self, ui: Controls, area: Rect, look: Look, keymap: Keymap) -> Rect:
        """Many brushes show only their pictures. The name of the chosen one stands under them."""
        brushes, canvas = self._drawing.brushes, ui.canvas
        rows = math.ceil(len(brushes) / _ACROSS)
        block, area = cut_top(area, rows * _SWATCH, theme.GAP)
        for (name, brush), place in zip(brushes.items(), grid(block, _ACROSS, rows, gap=4), strict=False):
            spot = Spot(name, place, partial(self._choose, name))
            ui.surface(spot, ui.palette.raised, chosen=name == self.brush, skin=skins.BUTTON)
            picture = place.resize(36, 36).move(dy=theme.LIP / 2)
            paint_sample(canvas, picture, self._drawing.symbols[brush.symbol], look)
        row, area = cut_top(area, 26)
        named = brushes.get(ui.spots.hover or "", brushes[self.brush])
        _paint_name(canvas, inset(row, 4, 0), translate(named.label), keymap.label(Action.NEXT_TOOL), look)
        return area


@remembered
def _paint_brush(canvas: Canvas, row: Rect, label: str, key: str, symbol: Symbol, look: Look) -> None:
    place, words = cut_left(inset(row, 7).move(dy=theme.LIP / 2), 36, 10)
    _paint_name(canvas, words, label, key, look)
    paint_sample(canvas, place, symbol, look)


def _paint_name(canvas: Canvas, words: Rect, label: str, key: str, look: Look) -> None:
    canvas.text(label, cut_right(words, canvas.text_width(key, theme.SMALL) + 4)[1], theme.LABEL, bold=True)
    canvas.text(key, inset(words, 2, 0), theme.SMALL, look.palette.muted, align=RIGHT)
