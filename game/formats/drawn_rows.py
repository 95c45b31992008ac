"""Change the rows of a drawn board, and leave alone those that are as they were."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from game.formats.exact_text import Edit


class DrawnRow(NamedTuple):
    """A row in the game's own symbols, and its place in the text, without its line end."""

    cells: str
    start: int
    end: int


def redraw(old: Sequence[DrawnRow], rows: Sequence[str], spell: Callable[[str], str]) -> list[Edit]:
    """`spell` writes a row as the file does. New rows go under the last, and lost ones go from the bottom."""
    edits = []
    for drawn, row in zip_longest(old[: len(rows)], rows):
        if drawn is None:
            edits.append(Edit(old[-1].end, old[-1].end, "\n" + spell(row)))
        elif drawn.cells != row:
            edits.append(Edit(drawn.start, drawn.end, spell(row)))
    if len(old) > len(rows):
        edits.append(Edit(old[len(rows) - 1].end, old[-1].end))
    return edits
