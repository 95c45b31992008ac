"""A short cut through step 1 for the commonest grids, which are too plain to need judging line by line.

It finds only what `finding` would, and a test holds the two equal. It makes a long file of mazes twice as quick.
"""

import re

from game.formats.grids import lines as look
from game.formats.grids.alphabets import DIGITS, HASHES, LETTERS, Alphabet

_SIZE = r"(?:[1-9][0-9]?|[1-9][0-9]{0,3} ?[ x] ?[1-9][0-9]{0,3})\n"
_TITLE = r"[A-Z][a-z]{2}[^\n]*+\n"
_FEWEST_CELLS = 5


def _rows_in(alphabet: Alphabet) -> str:
    """Rows of its symbols, either close together or all set apart by one sort of gap."""
    symbols = "".join(cell + cell.upper() for cell in alphabet if len(cell) == 1)
    cell, drawn = (f"[{re.escape(each)}]" for each in (symbols, symbols.replace(" ", "")))
    more = f"{{{_FEWEST_CELLS - 1},}}+"
    set_apart = [f"(?>{drawn}(?>{gap}{drawn}){more}\n){{2,}}+" for gap in " ,"]
    return "|".join([*set_apart, f"(?>{drawn}{cell}{more}\n){{2,}}+"])


_ROWS = "|".join(map(_rows_in, (DIGITS, LETTERS, HASHES)))
_GRID = re.compile(rf"\n*+(?P<title>{_TITLE})?(?:{_SIZE})?\n*+(?P<rows>{_ROWS})(?=\n|\Z|{_SIZE}|{_TITLE})")


def plain_spans(text: str, lines: list[str]) -> list[tuple[int, int]] | None:
    """Where each grid starts and ends among the lines. None unless all the text is such grids and their headings."""
    spans: list[tuple[int, int]] = []
    at = line = 0
    while found := _GRID.match(text, at):
        first, at = found.span("rows")
        start = line + text.count("\n", found.start(), first)
        width = len(lines[start]) + 1
        line = start + text.count("\n", first, at)
        is_even = at - first == (line - start) * width and not text[first + width - 1 : at : width].strip("\n")
        beside = [lines[start], *(lines[end - 1] for _start, end in spans[-1:])]
        if not is_even or (found["title"] and not _is_plainly_a_title(found["title"][:-1], beside)):
            return None
        spans.append((start, line))
    return None if text[at:].strip("\n") else spans


def _is_plainly_a_title(title: str, rows: list[str]) -> bool:
    """`rows` are one of the grid under it, and one of any grid above."""
    if title.startswith("Title:"):
        return True
    is_as_wide = any(len(title.rstrip()) in (len(row), len(row.rstrip())) for row in rows)
    return len(look.pieces(title)) < _FEWEST_CELLS and not is_as_wide and look.has_a_name(title.partition(" ")[0])
