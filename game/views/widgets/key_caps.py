"""The names of keys, each drawn as a little key."""

from arcade import Rect

from game.views import theme
from game.views.widgets import skins
from game.views.widgets.canvas import CENTRE, Canvas, remembered
from game.views.widgets.layout import cut_bottom, cut_left, cut_right

_HEIGHT, _NARROWEST, _PADDING, _GAP = 28, 27, 14, 4
_SPECKS = ",", "."
_ARROW_ANGLES = {"↑": 0, "→": 90, "↓": 180, "←": 270}


def _each_of(names: str) -> list[str]:
    """Commas part the names, and so do spaces between single signs."""
    each = []
    for name in names.split(", "):
        signs = name.split()
        each += signs if all(len(sign) == 1 for sign in signs) else [name]
    return each


def width(canvas: Canvas, names: str) -> float:
    return sum(_width_of(canvas, name) + _GAP for name in _each_of(names)) - _GAP


def _width_of(canvas: Canvas, name: str) -> float:
    return max(canvas.text_width(name, theme.SMALL, bold=True) + _PADDING, _NARROWEST)


@remembered
def paint(canvas: Canvas, rect: Rect, names: str, palette: theme.Palette) -> None:
    """At the right of a rectangle."""
    rest = cut_right(rect.resize(height=min(rect.height - 1, _HEIGHT)), width(canvas, names))[0]
    for name in _each_of(names):
        cap, rest = cut_left(rest, _width_of(canvas, name), _GAP)
        canvas.rectangle(cap, theme.TEXT, 7, skins.BRIGHT_BUTTON)
        top = cut_bottom(cap, theme.LIP)[1]
        if name in _ARROW_ANGLES:
            canvas.icon("up", top.resize(16, 16), palette.bar, _ARROW_ANGLES[name])
        elif name in _SPECKS:
            canvas.text(name, top.move(dy=4), theme.HEADING, palette.bar, bold=True, align=CENTRE)
        else:
            canvas.text(name, top, theme.SMALL, palette.bar, bold=True, align=CENTRE)
