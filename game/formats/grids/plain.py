"""A short cut through step 1 for the commonest grids, which are too plain to need judging line by line.

It finds only what `finding` would, and a test holds the two equal. It makes a long file of mazes twice as quick.
"""

import re

from game.formats.grids.alphabets import DIGITS, HASHES, LETTERS, Alphabet

_SIZE = r"(?:[1-9][0-9]?|[1-9][0-9]{0,3} ?[ x] ?[1-9][0-9]{0,3})\n"
_TITLE = r"(?:Title:[^\n]*+|[A-Z][a-z]{2,}+ [0-9]++)\n"
_FEWEST_CELLS = 5


def _rows_in(alphabet: Alphabet) -> str:
    """Rows of its symbols, either close together or all set apart by one sort of gap."""
    symbols = "".join(cell + cell.upper() for cell in alphabet if len(cell) == 1)
    cell, drawn = (f"[{re.escape(each)}]" for each in (symbols, symbols.replace(" ", "")))
    more = f"{{{_FEWEST_CELLS - 1},}}+"
    set_apart = [f"(?>{drawn}(?>{gap}{drawn}){more}\n){{2,}}+" for gap in " ,"]
    return "|".join([*set_apart, f"(?>{drawn}{cell}{more}\n){{2,}}+"])


_ROWS = "|".join(map(_rows_in, (DIGITS, LETTERS, HASHES)))
_GRID = re.compile(rf"\n*+(?P<title>{_TITLE})?(?:{_SIZE})?\n*+(?P<rows>{_ROWS})(?=\n|\Z|Title:|{_SIZE})")


def plain_spans(text: str, lines: list[str]) -> list[tuple[int, int]] | None:
    """Where each grid starts and ends among the lines. None unless all the text is such grids and their headings."""
    spans = []
    at = line = 0
    while found := _GRID.match(text, at):
        first, at = found.span("rows")
        start = line + text.count("\n", found.start(), first)
        width = len(lines[start]) + 1
        line = start + text.count("\n", first, at)
        is_even = at - first == (line - start) * width and not text[first + width - 1 : at : width].strip("\n")
        is_doubtful = found["title"] and len(found["title"]) == width and found["title"][5] != ":"
        if not is_even or is_doubtful:
            return None
        spans.append((start, line))
    return None if text[at:].strip("\n") else spans
