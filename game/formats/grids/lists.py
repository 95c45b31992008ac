"""Step 1 for a grid that is written as a program would: a list of lists, or a list of strings."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.formats.grids import lines as look
from game.formats.grids.finding import Layout
from game.formats.grids.sheet import MOST_LINES, too_large
from game.formats.limits import check_levels

_CELL = r"""(?:"[^"\n]{0,12}"|'[^'\n]{0,12}'|[^\s,;'"\[\]{}():]{1,24}+)"""
_LIST = rf"[\[{{(]\s*+(?P<row>{_CELL}(?>[\s,;]++{_CELL}){{0,{MOST_LINES}}}+)[\s,]*+[\]}})]"
_STRING = r"""(?P<quote>["'])(?P<row>[^"'\n]{3,20000}+)(?P=quote)"""
_COMMENT = r"(?:#|//)[^\n]{0,200}+(?=\n)"
_NEXT_OBJECT = r'\}\s*+,\s*+\{\s*+"\w++"\s*+:'
"""As between the rows of `[{"row": [1, 0]}, {"row": [0, 1]}]`."""
_BETWEEN_LISTS = rf"(?>[\s,;]++|{_NEXT_OBJECT}|{_COMMENT})*+"
_BETWEEN_STRINGS = rf"(?>[\s,+]++|{_NEXT_OBJECT}|;\s*+\w++\[[0-9]++\] *+=|[\])],?\s*+(?:\[|list\()|{_COMMENT})*+"
PUNCTUATION = "[]{}()'\""


class _Found(NamedTuple):
    start: int
    end: int
    rows: list[str]


def find_lists(text: str) -> Layout | None:
    """The text as it would be with each list drawn as rows, whose cells are set apart by tabs."""
    found = list(_lists_of_lists(text)) if any(bracket in text for bracket in "[{(") else []
    if not found and "[" in text and ";" in text:
        found = list(_matrices(text))
    if not found and ('"' in text or "'" in text):
        found = list(_lists_of_strings(text))
    if not found:
        return None
    lines: list[str] = []
    spans = []
    copied = 0
    for start, end, rows in found:
        *above, before = text[copied:start].split("\n")
        lines += [*above, before] if re.search(r"\w", before) else above
        spans.append((len(lines), len(lines) + len(rows)))
        lines += rows
        copied = end
    return Layout(lines + text[copied:].split("\n"), spans, [])


def _lists_of_lists(text: str) -> Iterator[_Found]:
    for found in _series(text, _LIST, _BETWEEN_LISTS):
        # Pairs are cells, as in a list of walls, unless the file has nothing else.
        is_all = not (text[: found.start] + text[found.end :]).strip("[]{}(),; \t\n") if found.start < 99 else False
        width = len(re.findall(_CELL, found.rows[0]))
        if width > 2 or (width == 2 and is_all):
            yield found._replace(rows=list(map(_with_tabs, found.rows)))


def _matrices(text: str) -> Iterator[_Found]:
    """As MATLAB writes them: `[1 0 1; 0 0 1]`."""
    for found in re.finditer(r"\[([-0-9\s,.]++(?:;[-0-9\s,.]*+)++)\]", text):
        rows = [_with_tabs(row.replace("...", "")) for row in found[1].split(";") if row.strip()]
        if len(rows) > 1 and rows[0].count("\t") > 1:
            yield _Found(found.start(), found.end(), rows)


def _with_tabs(row: str) -> str:
    if '"' in row or "'" in row:
        return "\t".join(cell[1:-1] if cell[0] in "\"'" else cell for cell in re.findall(_CELL, row))
    return "\t".join(row.replace(",", " ").replace(";", " ").split())


def _lists_of_strings(text: str) -> Iterator[_Found]:
    for found in _series(text, _STRING, _BETWEEN_STRINGS):
        # In a spreadsheet's rows, it is the cells that are in quotes.
        is_a_row_a_line = text.count("\n", found.start, found.end) + 1 >= len(found.rows)
        is_in_brackets = text[max(found.start - 20, 0) : found.start].rstrip().endswith(("[", "{", "("))
        if (is_a_row_a_line or is_in_brackets) and sum(map(look.is_words, found.rows)) * 2 < len(found.rows):
            yield found._replace(rows=[row.removesuffix("\\n") for row in found.rows])


def _series(text: str, row_pattern: str, between_pattern: str) -> Iterator[_Found]:
    """Two rows or more, with only punctuation between them."""
    row, between = re.compile(row_pattern), re.compile(between_pattern)
    at = count = 0
    while first := row.search(text, at):
        rows, last = [first["row"]], first
        while (gap := between.match(text, last.end())) and (following := row.match(text, gap.end())):
            rows.append(following["row"])
            last = following
            if len(rows) > MOST_LINES and last["row"].count(",") != 1:
                raise too_large()
            if len(rows) > MOST_LINES:
                # A long list of pairs is passed over a part at a time.
                break
        at = last.end()
        if len(rows) > 1:
            count += 1
            check_levels(count)
            yield _Found(first.start(), at, rows)
