"""The numbers that stand above or below a grid: its size, and perhaps its start and its exit."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.grid import Cell
from game.formats.grids.lines import numbers_in


class Stated(NamedTuple):
    """What the numbers turn out to be, beside a grid of a known size."""

    cells: tuple[Cell | None, Cell | None] = (None, None)
    """The start and the exit as they are written, which may be column first, or counted from 1."""
    title: str | None = None
    wrong_size: str | None = None
    unused: tuple[str, ...] = ()


@dataclass
class Numbers:
    above: list[str] = field(default_factory=list)
    below: list[str] = field(default_factory=list)
    named: dict[str, Cell] = field(default_factory=dict)
    """As in `start: 1, 2`."""

    def explain(self, size: Cell, level: int, levels: int) -> Stated:
        """`level` is the grid's number in its file, which has this many `levels`."""
        is_a_size = len(self.above) == 1 and sorted(numbers_in(self.above[0])) == sorted(size)
        if (is_a_size or not self.above) and not (self.below or self.named):
            return Stated()
        above = _without_size(self.above, size)
        has_size = above is not None
        rest = list(self.above if above is None else above)
        title = None
        if rest and rest[0].isdigit() and not _is_cells_a_number_a_line(rest, has_size):
            if level == 1 and levels > 1 and int(rest[0]) == levels:
                del rest[0]
            elif has_size or (int(rest[0]) == level and (len(rest) == 1 or not rest[1].isdigit())):
                title = rest.pop(0) if rest[0] == self.above[0] else None
        counted = [number for line in rest for number in numbers_in(line)]
        if rest and not has_size and len(counted) != 4:
            return Stated(wrong_size=rest[0] if len(numbers_in(rest[0])) > 1 else " ".join(rest[:2]))
        cells, unused = _ends_among(rest + self.below)
        return Stated((self.named.get("start", cells[0]), self.named.get("exit", cells[1])), title, None, unused)


def _is_cells_a_number_a_line(lines: list[str], has_size: bool) -> bool:
    return all(map(str.isdigit, lines)) and (len(lines) == 4 or (len(lines) == 2 and has_size))


def _without_size(lines: list[str], size: Cell) -> list[str] | None:
    """The other numbers, or None if none of them fit. A size may count only the rooms, or leave out the border."""
    rows, columns = size
    sizes = [sorted(size), sorted(((rows - 1) / 2, (columns - 1) / 2)), sorted((rows - 2, columns - 2))]
    numbers = [numbers_in(line) for line in lines]
    for at, found in enumerate(numbers):
        if sorted(found[:2]) in sizes:
            more = " ".join(map(str, found[2:]))
            return [*lines[:at], *filter(None, [more]), *lines[at + 1 :]]
        if len(found) == 1 and at + 1 < len(lines) and sorted(found + numbers[at + 1]) in sizes:
            return lines[:at] + lines[at + 2 :]
    for at, found in reversed(list(enumerate(numbers))):
        is_alone = all(len(other) > 1 for other in numbers[at + 1 : at + 2])
        if is_alone and (found == [rows] or (len(found) == 1 and found * 2 in sizes)):
            return lines[:at] + lines[at + 1 :]
    return None


def _ends_among(lines: list[str]) -> tuple[tuple[Cell | None, Cell | None], tuple[str, ...]]:
    """A start, or a start and an exit. Also gives the lines that are neither."""
    if len(lines) not in (2, 4) or not all(map(str.isdigit, lines)):
        lone, lines = tuple(filter(str.isdigit, lines)), [line for line in lines if not line.isdigit()]
    else:
        lone = ()
    match [number for line in lines for number in numbers_in(line)]:
        case [row, column]:
            return ((row, column), None), lone
        case [row, column, exit_row, exit_column]:
            return ((row, column), (exit_row, exit_column)), lone
    return (None, None), (*lone, *lines)
