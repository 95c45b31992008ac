"""Choose which of the rows of `compare` to plot, and against what."""

from collections import Counter
from typing import NamedTuple

from game.cli.plot.chart import Across
from game.core.report import plural
from game.lab.experiment import Row

_MOST_LEVELS_APART = 12


class Strip(NamedTuple):
    """Charts side by side, one for each measure."""

    heading: str
    rows: list[tuple[float, Row]]
    """Each with its place across the chart. A solver's rows at one place are taken together."""
    across: Across | None = None
    """None gives bars."""


def strips_of(rows: list[Row]) -> list[Strip]:
    return _for_a_file(rows) if any(row.level for row in rows) else _for_random_mazes(rows)


def _for_random_mazes(rows: list[Row]) -> list[Strip]:
    """Against size at the middle density, and against density at the largest size. Two strips fill a slide."""
    sizes = sorted({int(row.size) for row in rows})
    densities = sorted({row.density for row in rows})
    side, density = sizes[-1], densities[len(densities) // 2]
    walls, square = f"{density * 100:g}% walls", f"{side} × {side} cells"
    strips = []
    if len(sizes) > 1:
        placed = [(float(row.size), row) for row in rows if row.density == density]
        strips.append(Strip(f"By size, with {walls}", placed, Across("Side of the maze", _places(placed))))
    if len(densities) > 1:
        placed = [(row.density * 100, row) for row in rows if row.size == side]
        strips.append(Strip(f"By density, at {square}", placed, Across("Walls, % of the cells", _places(placed))))
    return strips or [Strip(f"At {square}, with {walls}", [(0, row) for row in rows])]


def _for_a_file(rows: list[Row]) -> list[Strip]:
    """All its mazes together, and each by itself if they are few."""
    # After a stop, some solvers have done more mazes than others.
    solvers_by_level = Counter(row.level for row in rows)
    most = max(solvers_by_level.values())
    levels = [level for level, solvers in solvers_by_level.items() if solvers == most]
    shared = [row for row in rows if solvers_by_level[row.level] == most]
    strips = [Strip(f"Over {plural(len(levels), 'level')} of the file", [(0, row) for row in shared])]
    if 1 < len(levels) <= _MOST_LEVELS_APART:
        placed = [(float(row.level or 0), row) for row in shared]
        strips.append(Strip("Level by level", placed, Across("Level", _places(placed), is_continuous=False)))
    return strips


def _places(placed: list[tuple[float, Row]]) -> list[float]:
    return sorted({place for place, _ in placed})
