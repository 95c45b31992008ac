"""Draw the rows of `compare` as SVG."""

from itertools import cycle
from xml.etree import ElementTree

import leather

from game.core.errors import printable
from game.lab.experiment import Row

# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
_COLOURS = ("#d55e00", "#0072b2", "#009e73", "#e69f00", "#cc79a7", "#56b4e9", "#000000", "#999999", "#f0e442")
_WIDTH, _HEIGHT = 460, 380
_MEASURES = {
    "expanded": ("Cells visited", 1),
    "seconds": ("Milliseconds", 1000),
    "route": ("Steps in the route", 1),
    "shortest": ("Shortest route, %", 100),
}


def draw(rows: list[Row]) -> str:
    """A chart for each measure: lines against size at each density, or bars for a file's mazes."""
    by_level = any(row.level for row in rows)
    densities = [None] if by_level else list(dict.fromkeys(row.density for row in rows))
    charts = []
    for density in densities:
        for measure, (title, scale) in _MEASURES.items():
            series: dict[str, list[tuple[int, float]]] = {}
            for row in rows:
                if density in (None, row.density):
                    value = (row.measures()[measure] or 0) * scale
                    series.setdefault(printable(row.solver), []).append((row.level or int(row.size), value))
            charts.append(_bars(title, series) if density is None else _lines(f"{title}, {density:.0%} walls", series))
    leather.theme.title_font_family = leather.theme.legend_font_family = "sans-serif"
    leather.theme.tick_font_family = leather.theme.axis_title_font_family = "sans-serif"
    leather.theme.background_color = "#ffffff"
    return _tiled(charts)


def _tiled(charts: list[leather.Chart]) -> str:
    """A row for each density. leather's own grid is always square."""
    across = len(_MEASURES)
    size = {"width": str(_WIDTH * across), "height": str(_HEIGHT * len(charts) // across)}
    page = ElementTree.Element("svg", size, xmlns="http://www.w3.org/2000/svg")
    for number, chart in enumerate(charts):
        row, column = divmod(number, across)
        group = ElementTree.SubElement(page, "g", transform=f"translate({column * _WIDTH} {row * _HEIGHT})")
        group.append(chart.to_svg_group(_WIDTH, _HEIGHT))
    return ElementTree.tostring(page, encoding="unicode") + "\n"


def _lines(title: str, series: dict[str, list[tuple[int, float]]]) -> leather.Chart:
    chart = leather.Chart(title)
    sizes = sorted({size for points in series.values() for size, _ in points})
    chart.add_x_scale(0, sizes[-1])
    chart.add_y_scale(0, _ceiling(max(value for points in series.values() for _, value in points)))
    chart.add_x_axis(ticks=sizes, name="Side of the maze")
    for (name, points), colour in zip(series.items(), cycle(_COLOURS)):
        if len(sizes) > 1:
            chart.add_line(sorted(points), name=name, stroke_color=colour)
        else:
            chart.add_dots(points, name=name, fill_color=colour, radius=5)
    return chart


def _bars(title: str, series: dict[str, list[tuple[int, float]]]) -> leather.Chart:
    chart = leather.Chart(title)
    means = [(sum(value for _, value in points) / len(points), name) for name, points in series.items()]
    chart.add_x_scale(0, _ceiling(max(means)[0]))
    chart.add_bars(means[::-1], fill_color=_COLOURS[1])
    return chart


def _ceiling(value: float) -> float:
    """A round top for an axis, which divides into four round ticks."""
    return next(top for power in range(-3, 12) for step in (1, 2, 4, 6, 8) if (top := step * 10.0**power) >= value)
