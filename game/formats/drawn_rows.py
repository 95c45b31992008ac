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
    lead: str = "\n"
    """What sets it apart from the row before."""


def redraw(old: Sequence[DrawnRow], rows: Sequence[str], spell: Callable[[str], str]) -> list[Edit]:
    """`spell` writes a row as the file does. New rows go under the last, and lost ones go from the bottom."""
    edits = []
    for drawn, row in zip_longest(old[: len(rows)], rows):
        if drawn is None:
            edits.append(Edit(old[-1].end, old[-1].end, old[-1].lead + spell(row)))
        elif drawn.cells != row:
            edits.append(Edit(drawn.start, drawn.end, spell(row)))
    return edits + [Edit(drawn.start - len(drawn.lead), drawn.end) for drawn in old[len(rows) :]]
