"""Draw one chart: medians as marks or as bars, with whiskers to the quartiles."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.cli.plot import axes, svg
from game.lab.experiment import Quartiles

WIDTH, HEIGHT = 385, 330
_LEFT, _RIGHT, _TOP, _BOTTOM = 62, WIDTH - 22, 40, HEIGHT - 56
_INSET = 24
"""From the edge to the first mark."""
_TICK_ROOM = 40
_ROOM_FOR_CLUSTERS = 160
"""The width that the clusters of marks may take in all, which leaves gaps between them."""
_MOST_BARS_LABELLED = 8


class Series(NamedTuple):
    style: svg.Style
    points: dict[float, Quartiles]
    """By their place across the chart."""


class Across(NamedTuple):
    """What changes from left to right."""

    name: str
    places: list[float]
    is_continuous: bool = True
    """Whether lines should join the marks."""


def draw_marks(chart: Element, title: str, series: list[Series], upward: axes.Axis, across: Across) -> None:
    _draw_frame(chart, title, upward)
    sideways = axes.Axis(across.places)
    _draw_ticks(chart, across, sideways)
    # The series stand a little apart, since equal values would hide each other.
    cluster = min(2 * _INSET, _ROOM_FOR_CLUSTERS / len(across.places))
    gap = min(6, cluster / len(series))
    for number, (style, points) in enumerate(series):
        shift = (number - (len(series) - 1) / 2) * gap
        marks = [(_x(sideways, place) + shift, spread) for place, spread in sorted(points.items())]
        if across.is_continuous and len(marks) > 1:
            svg.line(chart, [(x, _y(upward, spread.median)) for x, spread in marks], style.colour, 2.2)
        for x, spread in marks:
            _draw_whisker(chart, x, spread, upward, style.colour)
            svg.marker(chart, x, _y(upward, spread.median), style)


def draw_bars(chart: Element, title: str, series: list[Series], upward: axes.Axis) -> None:
    """For series of one point each."""
    _draw_frame(chart, title, upward)
    room = (_RIGHT - _LEFT) / len(series)
    width = min(0.7 * room, 60)
    for number, (style, points) in enumerate(series):
        x = _LEFT + (number + 0.5) * room
        svg.marker(chart, x, _BOTTOM + 14, style)
        for spread in points.values():
            top = _y(upward, spread.median)
            svg.add(chart, "rect", x=x - width / 2, y=top, width=width, height=_BOTTOM - top, fill=style.colour)
            _draw_whisker(chart, x, spread, upward, svg.INK)
            if len(series) <= _MOST_BARS_LABELLED:
                svg.label(chart, axes.as_text(spread.median), x, _BOTTOM + 40, 14, text_anchor="middle")


def _x(axis: axes.Axis, value: float) -> float:
    return _LEFT + _INSET + axis.share(value) * (_RIGHT - _LEFT - 2 * _INSET)


def _y(axis: axes.Axis, value: float) -> float:
    return _BOTTOM - axis.share(value) * (_BOTTOM - _TOP)


def _draw_frame(chart: Element, title: str, upward: axes.Axis) -> None:
    svg.label(chart, title + (" (log scale)" if upward.is_logarithmic else ""), _LEFT, _TOP - 18, 17)
    for tick in upward.ticks:
        y = _y(upward, tick)
        svg.line(chart, [(_LEFT, y), (_RIGHT, y)], svg.GREY if tick == upward.ticks[0] else svg.FAINT)
        svg.label(chart, axes.as_text(tick), _LEFT - 8, y + 5, fill=svg.GREY, text_anchor="end")


def _draw_ticks(chart: Element, across: Across, sideways: axes.Axis) -> None:
    free_from = 0.0
    for place in across.places:
        x = _x(sideways, place)
        svg.line(chart, [(x, _BOTTOM), (x, _BOTTOM + 5)], svg.GREY)
        if x >= free_from:
            svg.label(chart, axes.as_text(place), x, _BOTTOM + 22, fill=svg.GREY, text_anchor="middle")
            free_from = x + _TICK_ROOM
    svg.label(chart, across.name, (_LEFT + _RIGHT) / 2, _BOTTOM + 44, fill=svg.GREY, text_anchor="middle")


def _draw_whisker(chart: Element, x: float, spread: Quartiles, upward: axes.Axis, colour: str) -> None:
    if spread.q1 < spread.q3:
        low, high = _y(upward, spread.q1), _y(upward, spread.q3)
        outline = f"M{x - 4:.1f} {low:.1f}h8m-4 0V{high:.1f}m-4 0h8"
        svg.add(chart, "path", d=outline, fill="none", stroke=colour, stroke_width=1.5)
