"""The rows of `compare` as a table and as CSV."""

from game.cli import tables
from game.lab.experiment import Quartiles, Row, quartiles

_HEADINGS = ("size", "density", "solver", "visited", "ms", "route", "cost", "shortest", "solved")
_FORMATS = (",.1f", ".3f", ",.1f", ",.1f", ".0%", ".0%")
_SAMPLES = ("expanded", "seconds", "route", "cost")


def print_table(rows: list[Row]) -> None:
    by_level = any(row.level for row in rows)
    lines = []
    for row in rows:
        measures = row.measures()
        measures["seconds"] = (measures["seconds"] or 0) * 1000
        figures = zip(measures.values(), _FORMATS, strict=True)
        line = [str(row.size), str(row.density), row.solver]
        line += ["-" if value is None else format(value, spec) for value, spec in figures]
        lines.append([str(row.level), *line] if by_level else line)
    tables.print_table(("level", *_HEADINGS) if by_level else _HEADINGS, lines)


def as_csv(rows: list[Row]) -> str:
    spread_headings = [f"{sample}_{quartile}" for sample in _SAMPLES for quartile in Quartiles._fields]
    lines = []
    for row in rows:
        means = map(_rounded, row.measures().values())
        spreads: list[float | None] = []
        for values in row.samples().values():
            spreads += quartiles(values) or (None, None, None)
        lines.append([row.solver, row.size, row.density, *means, row.level, *map(_rounded, spreads)])
    headings = ["solver", "size", "density", *_SAMPLES, "shortest", "solved", "level", *spread_headings]
    return tables.as_csv(headings, lines)


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 7)
