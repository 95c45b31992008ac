"""Every move that was tried on the current state, and what became of it."""

from arcade import Rect
from arcade.types import Color

from game.lab.tree_narration import Successor
from game.language import translate
from game.views import theme
from game.views.theme import LABEL, SMALL
from game.views.widgets.canvas import Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_left, cut_top, grid, inset

_TITLE, _ROOMY_ROW, _TIGHT_ROW = 30, 42, 34
_ICONS = {"added": "plus", "pruned": "close", "illegal": "no_way"}


def height_for(moves: int) -> float:
    """For a puzzle that has so many."""
    return _TITLE + moves * (_ROOMY_ROW if moves <= 4 else _TIGHT_ROW) + 12


def paint_successors(ui: Controls, area: Rect, title: str, successors: list[Successor], moves: int) -> None:
    ui.panel(area)
    heading, rest = cut_top(inset(area, 12, 6), _TITLE)
    colours = {"added": theme.ACCENT, "pruned": theme.BAD, "illegal": ui.palette.muted}
    with ui.canvas.unhurried():
        ui.canvas.text(title, heading, bold=True)
        for (operator, verdict, reason), place in zip(successors, grid(rest, 1, moves), strict=False):
            ink = ui.palette.muted if verdict == "illegal" else theme.TEXT
            _paint_row(ui.canvas, place, _ICONS[verdict], translate(operator), translate(reason), ink, colours[verdict])


@remembered
def _paint_row(canvas: Canvas, place: Rect, icon: str, operator: str, reason: str, ink: Color, colour: Color) -> None:
    picture, words = cut_left(place.resize(height=33), 18, 8)
    canvas.icon(icon, picture, colour)
    upper, lower = grid(words, 1, 2)
    canvas.text(operator, upper, LABEL, ink, bold=True)
    canvas.text(reason, lower, SMALL, colour)
