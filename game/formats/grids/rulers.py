"""Part of step 2: take off the numbers that count a grid's rows and columns, as a spreadsheet's do."""

from dataclasses import replace
from string import ascii_uppercase

from game.formats.grids.lines import extent
from game.formats.grids.sheet import Sheet

_FEWEST_COUNTED = 4


def without_rulers(sheet: Sheet) -> Sheet:
    rows = sheet.rows
    if not (sheet.symbols >= {"2", "3"} or sheet.symbols >= {"B", "C", "D"}):
        return sheet
    top, bottom = (_counts(sheet, rows[edge]) for edge in (0, -1))
    rows = rows[top : len(rows) - bottom]
    left, right = (_counts(sheet, "".join(row[edge] for row in rows)) for edge in (0, -1))
    rows = [row[left : len(row) - right] for row in rows]
    if rows == sheet.rows or len(rows) < 2 or len(rows[0]) < 2:
        return sheet
    indent, width = extent(rows)
    return replace(sheet, rows=[row[indent:width] for row in rows], was_trimmed=True)


def _counts(sheet: Sheet, line: str) -> bool:
    """Whether these cells count up from 0, 1 or A, perhaps with only their last digits."""
    last_digits = "".join(sheet.name_of(symbol)[-1] for symbol in line.strip()).replace("9.", "90")
    counting = "0123456789" * (len(line) // 10 + 2)
    is_in_order = counting.find(last_digits) in (0, 1) or ascii_uppercase.startswith(last_digits)
    return len(last_digits) >= _FEWEST_COUNTED and is_in_order
