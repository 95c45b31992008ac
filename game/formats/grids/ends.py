"""Where a maze starts and ends, when its drawing does not say. Its rows are in `0 1 ~ m e`."""

import contextlib
from collections.abc import Iterator
from itertools import groupby, product

from game.core.errors import LevelError, Message
from game.core.grid import Cell

Ends = tuple[Cell | None, Cell | None]
"""The start and the exit."""

_WIDEST_GAP = 2
_MOST_LISTED = 6


def marked(rows: list[str]) -> Ends:
    text = "".join(rows)
    start, exit = (divmod(text.index(mark), len(rows[0])) if mark in text else None for mark in "me")
    return start, exit


def is_open(rows: list[str], cell: Cell) -> bool:
    return 0 <= cell[0] < len(rows) and 0 <= cell[1] < len(rows[0]) and rows[cell[0]][cell[1]] != "1"


def corners(rows: list[str]) -> tuple[Cell, Cell]:
    return (0, 0), (len(rows) - 1, len(rows[0]) - 1)


def settle(rows: list[str], known: Ends, stated: list[Ends], may_use_corners: bool) -> Ends:
    """Fill in the ends that are not known. Raises `LevelError` where that would be a guess.

    `stated` has each way to read the cells that the file's numbers name.
    """
    ways = list(dict.fromkeys((known[0] or start, known[1] or exit) for start, exit in stated))
    if not ways:
        return _usual(rows, known, may_use_corners)
    if len(ways) == 1 and None not in ways[0]:
        return ways[0]
    with contextlib.suppress(LevelError):
        start, exit = _usual(rows, known, may_use_corners)
        if (start, exit) in ways or (start, known[1]) in ways:
            return start, exit
    raise LevelError("the numbers beside the grid leave its start or its exit in doubt")


def _usual(rows: list[str], known: Ends, may_use_corners: bool) -> Ends:
    """An end is its corner, or if that is a wall, a gap in the border."""
    ends = list(known)
    for which, corner in enumerate(corners(rows)):
        if ends[which] is None and is_open(rows, corner):
            if not may_use_corners:
                raise _unmarked(which, [])
            ends[which] = corner
    if None in ends:
        found = gaps(rows, (ends[0], ends[1]))
        if len(found) != ends.count(None) or any(len(gap) > _WIDEST_GAP for gap in found):
            raise _unmarked(ends.index(None), [gap[0] for gap in found])
        ends = [end or found.pop(0)[0] for end in ends]
    return ends[0], ends[1]


def _unmarked(which: int, candidates: list[Cell]) -> LevelError:
    cause = (Message("there is no mouse (the start)"), Message("there is no exit (the cheese)"))[which]
    if not candidates:
        return LevelError(cause)
    listed = " ".join(f"{row},{column}" for row, column in candidates[:_MOST_LISTED])
    more = " ..." if len(candidates) > _MOST_LISTED else ""
    return LevelError("{cause}, and the border has gaps at {cells}", cause=cause, cells=listed + more)


def gaps(rows: list[str], taken: Ends) -> list[list[Cell]]:
    """The openings in the border, less those that hold an end. One at the top or the left comes first."""
    bottom, right = corners(rows)[1]
    clockwise = [(0, column) for column in range(right)] + [(row, right) for row in range(bottom)]
    clockwise += [(bottom, column) for column in range(right, 0, -1)] + [(row, 0) for row in range(bottom, 0, -1)]
    clockwise = list(dict.fromkeys(clockwise))
    found = [list(cells) for is_gap, cells in groupby(clockwise, lambda cell: is_open(rows, cell)) if is_gap]
    if len(found) > 1 and is_open(rows, clockwise[0]) and is_open(rows, clockwise[-1]):
        found[0] += found.pop()
    free = [sorted(gap) for gap in found if set(gap).isdisjoint(taken)]
    return sorted(free, key=lambda gap: (0 not in gap[0], gap[0]))


def ways_to_read(written: Ends, rows: list[str], has_rooms: bool) -> list[Ends]:
    """Cells may be written row first or column first, and from 0 or from 1. Only ways that avoid the walls count."""
    if written == (None, None):
        return []
    ways = []
    for first, is_column_first in product((0, 1), (False, True)):
        start, exit = (cell and _placed(cell, has_rooms, first, is_column_first) for cell in written)
        if all(is_open(rows, cell) for cell in (start, exit) if cell) and start != exit:
            ways.append((start, exit))
    # Where the numbers fit no rooms, they may count the walls too.
    return ways_to_read(written, rows, has_rooms=False) if has_rooms and not ways else ways


def _placed(cell: Cell, counts_rooms: bool, first: int, is_column_first: bool) -> Cell:
    row, column = (number - first for number in (cell[::-1] if is_column_first else cell))
    return (2 * row + 1, 2 * column + 1) if counts_rooms else (row, column)


def likely(rows: list[str], known: Ends, stated: list[Ends]) -> Iterator[tuple[Cell, Cell]]:
    """For a guess: the ends that a course's program would take, with the likeliest first."""
    first, last = (corner if is_open(rows, corner) else None for corner in corners(rows))
    narrow = [gap[0] for gap in gaps(rows, known) if len(gap) <= 2 * _WIDEST_GAP][:_MOST_LISTED]
    if first and last and known == (None, None):
        # Open corners are the ends even with no way between them. Other ends would hide that it is unsolvable.
        narrow = []
    for stated_start, stated_exit in stated or [(None, None)]:
        starts = [known[0] or stated_start] if known[0] or stated_start else [first, *narrow]
        exits = [known[1] or stated_exit] if known[1] or stated_exit else [last, *reversed(narrow)]
        for start, exit in product(starts, exits):
            if start and exit and start != exit:
                yield start, exit
