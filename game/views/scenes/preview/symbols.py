"""The list of a grid's symbols, each with how often it occurs and what it is taken for."""

from collections.abc import Callable
from functools import partial

from arcade import Rect

from game.core.errors import Message
from game.editor.preview import Preview
from game.language import translate
from game.views import theme
from game.views.parts.samples import paint_sample
from game.views.stage.look import Look
from game.views.theme import GAP
from game.views.widgets.canvas import CENTRE
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_bottom, cut_left, inset
from game.views.widgets.scroller import Scroller

_ROW = 58
_MEANINGS = {
    "wall": Message("Wall"),
    "open": Message("Floor"),
    "mud": Message("Mud"),
    "start": Message("Mouse"),
    "exit": Message("Cheese"),
    "android": Message("Android"),
    "crate": Message("Crate"),
    "goal": Message("Goal"),
    "crate-on-goal": Message("Crate on goal"),
    "android-on-goal": Message("Android on goal"),
}
_WORDS = {
    " ": Message("space"),
    "line": Message("line"),
    "dark": Message("dark"),
    "light": Message("light"),
    "red": Message("red"),
    "yellow": Message("yellow"),
    "green": Message("green"),
    "cyan": Message("cyan"),
    "blue": Message("blue"),
    "magenta": Message("magenta"),
}
"""For cells that cannot be shown as they are written."""


def spot_name(number: int) -> str:
    return f"symbol {number}"


def shown_as(name: str) -> str:
    return translate(_WORDS[name]) if name in _WORDS else name


class SymbolList:
    def __init__(self, step: Callable[[str, int], object]) -> None:
        """`step` is given a symbol, and whether to go to its next meaning or the one before."""
        self._step = step
        self.scroller = Scroller(_ROW)

    def paint(self, ui: Controls, area: Rect, preview: Preview, look: Look) -> None:
        symbols = preview.symbols
        with self.scroller.rows(ui, area, len(symbols)) as rows:
            for number, row in rows:
                name, count, meaning, drawn = preview.describe(symbols[number])
                cap, rest = cut_left(inset(row, 0, 4), 64, GAP)
                _paint_cap(ui, cap, shown_as(name), count)
                picture, control = cut_left(rest, 40, GAP)
                paint_sample(ui.canvas, picture.resize(40, 40), drawn, look)
                step = partial(self._step, symbols[number])
                ui.stepper(control.resize(height=46), spot_name(number), translate(_MEANINGS[meaning]), step)


def _paint_cap(ui: Controls, cap: Rect, name: str, count: int) -> None:
    ui.canvas.rectangle(cap, ui.palette.bar)
    lower, upper = cut_bottom(inset(cap, 4, 2), 16)
    ui.canvas.text(name, upper, theme.HEADING if len(name) < 3 else theme.LABEL, bold=len(name) > 2, align=CENTRE)
    ui.caption(lower, f"× {count}", CENTRE)
