"""A star, and how many of them are earned out of how many."""

from arcade import Rect

from game.play.campaign import Standing
from game.views import theme
from game.views.widgets.canvas import Canvas
from game.views.widgets.layout import cut_left

_STAR = 1.6
"""Its side, in sizes of the type."""


def _words(standing: Standing) -> str:
    return f"{standing.stars} / {standing.most_stars}"


def tally_width(canvas: Canvas, standing: Standing, size: float = theme.BODY) -> float:
    return size * _STAR + 6 + canvas.text_width(_words(standing), size, bold=True)


def paint_tally(canvas: Canvas, place: Rect, standing: Standing, size: float = theme.BODY) -> None:
    star, words = cut_left(place.resize(width=tally_width(canvas, standing, size)), size * _STAR, 6)
    canvas.icon("star_full", star, theme.WHITE)
    canvas.text(_words(standing), words, size, theme.ACCENT if standing.is_perfect else theme.TEXT, bold=True)
