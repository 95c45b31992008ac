"""Under the board: every move that was tried on the current state and what became of it, or at last the solution."""

from itertools import islice

from arcade import Rect
from arcade.types import Color

from game.lab.tree_narration import Successor
from game.lab.tree_timeline import TreeTimeline
from game.language import _, translate
from game.views import theme
from game.views.theme import LABEL, SMALL
from game.views.widgets.canvas import RIGHT, Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_left, cut_top, grid, inset

_TITLE, _ROOMY_ROW, _TIGHT_ROW, _MOVE = 30, 42, 34, 24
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


def paint_solution(ui: Controls, area: Rect, timeline: TreeTimeline, made: int) -> None:
    """The moves around the last one that was made."""
    ui.panel(area)
    heading, rest = cut_top(inset(area, 12, 6), _TITLE)
    ui.canvas.text(_("The solution"), heading, bold=True)
    room = int(rest.height // _MOVE)
    first = max(min(made - 1 - room // 2, len(timeline.moves) - room), 0)
    with ui.canvas.unhurried():
        for number, operator in enumerate(islice(timeline.solution.operators(first), room), first + 1):
            place, rest = cut_top(rest, _MOVE)
            _paint_move(ui.canvas, place, number, translate(operator), number == made)


@remembered
def _paint_move(canvas: Canvas, place: Rect, number: int, operator: str, is_lit: bool) -> None:
    if is_lit:
        canvas.rectangle(inset(place, -4, 1), theme.ACCENT, 6)
    figure, words = cut_left(place, 40, 10)
    ink = theme.INK if is_lit else theme.TEXT
    canvas.number(number, figure, SMALL, ink, align=RIGHT)
    canvas.text(operator, words, LABEL, ink)
