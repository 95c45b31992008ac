"""Draw the rows of `compare` as a page of SVG: a heading, a legend, and strips of charts."""

import math
import unicodedata
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.cli.plot import axes, chart, svg
from game.cli.plot.strips import Strip, strips_of
from game.core.report import plural
from game.lab.experiment import Quartiles, Row, quartiles
from game.lab.trials import Ends

_TITLES = {
    "expanded": "Cells visited",
    "seconds": "Milliseconds",
    "route": "Steps in the route",
    "shortest": "Shortest routes, % of runs",
}
_MARGIN = 30
_WIDTH = 2 * _MARGIN + len(_TITLES) * chart.WIDTH
_LEGEND_TOP, _LEGEND_LINE, _LEGEND_SIZE = 116, 28, 18
_STRIP_HEIGHT = chart.HEIGHT + 50
_LONGEST_NAME = 60


def draw(rows: list[Row], ends: Ends) -> str:
    styles = {name: svg.style_for(number) for number, name in enumerate(dict.fromkeys(row.solver for row in rows))}
    page = Element("svg", xmlns="http://www.w3.org/2000/svg", fill=svg.INK)
    page.set("font-family", "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif")
    svg.add(page, "rect", width="100%", height="100%", fill="white")
    _draw_heading(page, rows[0], ends)
    y = _draw_legend(page, styles)
    for strip in strips_of(rows):
        _draw_strip(svg.group(page, _MARGIN, y), strip, styles)
        y += _STRIP_HEIGHT
    height = y + 10
    page.attrib |= {"width": str(_WIDTH), "height": str(height), "viewBox": f"0 0 {_WIDTH} {height}"}
    return ElementTree.tostring(page, encoding="unicode") + "\n"


def _draw_heading(page: Element, row: Row, ends: Ends) -> None:
    if row.level:
        subject, start, exit = "a file's mazes", "the maze's start", "its exit"
        runs = f"{plural(len(row.results), 'run')} on each maze"
    else:
        subject, start, exit = "random mazes", "the top left", "the bottom right"
        runs = f"{plural(len(row.results), 'trial')} of each size and density"
    if ends.are_random:
        start = exit = "a random cell"
    title = f"Searches of {subject}, from {ends.start or start} to {ends.exit or exit}"
    svg.label(page, title, _MARGIN, 48, 28, font_weight="bold")
    key = "Marks and bars are medians. Whiskers span the quartiles: the middle half of the runs."
    svg.label(page, f"{runs}. {key}", _MARGIN, 78, 17, fill=svg.GREY)


def _draw_legend(page: Element, styles: dict[str, svg.Style]) -> int:
    """It takes as many lines as it needs, and returns where they end."""
    x, y = _MARGIN, _LEGEND_TOP
    for name, style in styles.items():
        words = _shortened(name)
        width = 70 + _width_of(words)
        if x + width > _WIDTH and x > _MARGIN:
            x, y = _MARGIN, y + _LEGEND_LINE
        svg.line(page, [(x, y - 6), (x + 32, y - 6)], style.colour, 2.2)
        svg.marker(page, x + 16, y - 6, style)
        svg.label(page, words, x + 40, y, _LEGEND_SIZE)
        x += width
    return y + 14


def _shortened(name: str) -> str:
    """Submissions differ in their folder or in their file's name, so both ends are kept."""
    name = "".join(letter if letter.isprintable() else "\ufffd" for letter in name)
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[: half - 1]}…{name[-half:]}"


def _width_of(words: str) -> int:
    """A generous guess, since the font is the viewer's."""
    wide = sum(letter.isupper() or letter in "mw" or unicodedata.east_asian_width(letter) in "WF" for letter in words)
    return math.ceil(_LEGEND_SIZE * (wide + 0.56 * (len(words) - wide)))


def _draw_strip(parent: Element, strip: Strip, styles: dict[str, svg.Style]) -> None:
    svg.label(parent, strip.heading, 0, 36, 21, font_weight="bold")
    for column, (measure, title) in enumerate(_TITLES.items()):
        series = [chart.Series(style, _points(strip, name, measure)) for name, style in styles.items()]
        area = svg.group(parent, column * chart.WIDTH, _STRIP_HEIGHT - chart.HEIGHT)
        upward = _axis_for(measure, series, has_bars=not strip.across)
        if strip.across:
            chart.draw_marks(area, title, series, upward, strip.across)
        else:
            chart.draw_bars(area, title, series, upward)


def _axis_for(measure: str, series: list[chart.Series], has_bars: bool) -> axes.Axis:
    if measure == "shortest":
        return axes.from_zero([100])
    values = [value for one in series for spread in one.points.values() for value in spread]
    return axes.from_zero(values) if has_bars else axes.fitted(values)


def _points(strip: Strip, solver: str, measure: str) -> dict[float, Quartiles]:
    """A solver that found no route has no length of route, and leaves a gap."""
    rows_at: dict[float, list[Row]] = {}
    for place, row in strip.rows:
        if row.solver == solver:
            rows_at.setdefault(place, []).append(row)
    return {place: spread for place, rows in rows_at.items() if (spread := _spread(rows, measure))}


def _spread(rows: list[Row], measure: str) -> Quartiles | None:
    if measure == "shortest":
        runs = sum(len(row.results) for row in rows)
        return quartiles([100 * sum(row.shortest_routes for row in rows) / runs])
    scale = 1000 if measure == "seconds" else 1
    return quartiles([scale * value for row in rows for value in row.samples()[measure]])
