"""The title's card of buttons."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from arcade import Rect

from game.language import _
from game.views import theme
from game.views.theme import INK, LABEL, MARGIN, SMALL
from game.views.widgets.bars import joined
from game.views.widgets.canvas import CENTRE, Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_bottom, cut_left, cut_top, grid, inset
from game.views.widgets.spots import Callback, Spot

CARD = 404, 394
_PLAY, _TILE, _BUTTON, _SPACE = 86, 88, 48, 10
_PLAY_WORD = 40


class Tile(NamedTuple):
    name: str
    label: str
    picture: Path
    press: Callback


class ButtonCard:
    """Its rows are added from the top."""

    def __init__(self, ui: Controls, card: Rect) -> None:
        self._ui, self._free = ui, inset(card, MARGIN)
        ui.card(card)

    def _take(self, height: float, count: int) -> Sequence[Rect]:
        row, self._free = cut_top(self._free, height, _SPACE)
        return grid(row, count, gap=_SPACE)

    def play(self, press: Callback, destination: tuple[str, ...]) -> None:
        [place] = self._take(_PLAY, 1)
        top = self._ui.key_cap(Spot("play", place, press, focusable=True), primary=True)
        _paint_play(self._ui.canvas, top, _("Play"), destination)

    def tiles(self, tiles: Sequence[Tile]) -> None:
        for tile, place in zip(tiles, self._take(_TILE, len(tiles)), strict=True):
            top = self._ui.key_cap(Spot(tile.name, place, tile.press, focusable=True))
            _paint_tile(self._ui.canvas, top, tile.picture, tile.label)

    def buttons(self, *buttons: tuple[str, Callback, str]) -> None:
        for button, place in zip(buttons, self._take(_BUTTON, len(buttons)), strict=True):
            self._ui.button(place, *button)

    def footer(self, words: str) -> None:
        self._ui.caption(self._free.move(dy=-4), words, CENTRE)


@remembered
def _paint_play(canvas: Canvas, place: Rect, label: str, destination: tuple[str, ...]) -> None:
    lower, upper = cut_bottom(inset(place, 10, 6), 24)
    icon, word = cut_left(upper.resize(width=canvas.text_width(label, _PLAY_WORD, bold=True) + 42), 32, 10)
    canvas.icon("play", icon, INK)
    canvas.text(label, word, _PLAY_WORD, INK, bold=True)
    words = joined(destination)
    if canvas.text_width(words, LABEL) > lower.width:
        words = destination[-1]
    canvas.text(words, lower, LABEL, INK, align=CENTRE)


@remembered
def _paint_tile(canvas: Canvas, place: Rect, picture: Path, label: str) -> None:
    name, above = cut_bottom(inset(place, 3, 4), 22)
    canvas.art(picture, above)
    size = LABEL if canvas.text_width(label, LABEL, bold=True) <= name.width else SMALL
    canvas.text(label, name, size, theme.TEXT, bold=True, align=CENTRE)
