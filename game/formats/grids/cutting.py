"""Step 2: cut a grid's lines into cells."""

import re
from collections.abc import Iterator
from dataclasses import replace

from game.formats.grids import thin_walls, trimmings
from game.formats.grids.lines import GAPS, extent, is_one_cell
from game.formats.grids.rulers import without_rulers
from game.formats.grids.sheet import LONGEST_LINE, MOST_LINES, Sheet, symbols_in, too_large
from game.maze.rules import check_size

_USUAL_SEPARATORS = "\t;,"
_NEVER_SEPARATORS = set(" #.█%~'\"")
_WALLS_AND_ENDS = set("#█%~SEFGsefg ")
_SINGLES = re.compile(r" *+\S(?> ++\S)*+ *+")
_WHOLE_NUMBER = re.compile(r"(-?[0-9]+)\.0*(?:e[+-]0+)?")
_PLAIN_CELLS = re.compile(r"[0-9A-Za-z#.~\n]++")
_WALLED_CELLS = re.compile(r"[#SEFGAB \n]++")
_PLAIN_GAPS = (" ", ",", ";", "\t")
_SAMPLE = 40
"""This many rows are enough to tell how all are written."""


def cuts(lines: list[str], legend_symbols: str = "") -> Iterator[Sheet]:
    """The likeliest way first. A symbol that the legend names is a cell, where it could be a separator too."""
    if len(lines) > MOST_LINES or max(map(len, lines)) > LONGEST_LINE:
        raise too_large()
    if _is_double_width(lines):
        lines = [line[::2] for line in lines]
    if plain := _plainly(lines, legend_symbols):
        yield without_rulers(plain)
    else:
        tidy = trimmings.tidied(lines, legend_symbols)
        bare = trimmings.without_remarks(tidy)
        sheet = without_rulers(_likeliest(bare, legend_symbols))
        yield sheet if bare == tidy else replace(sheet, was_trimmed=True)
    # Typed rows may have gaps anywhere, as in `1100 0101`.
    if gaps := dict.fromkeys(ord(gap) for gap in GAPS if gap not in legend_symbols):
        squeezed = [line.translate(gaps) for line in lines]
        if squeezed != lines and len(set(map(len, squeezed))) == 1:
            yield Sheet.of_rows(squeezed)


def _likeliest(lines: list[str], legend_symbols: str) -> Sheet:
    sample = lines[:_SAMPLE]
    symbols = set(symbols_in("".join(sample)))
    strokes = symbols - set(legend_symbols)
    if "," not in symbols and (thin := thin_walls.cut(lines, strokes)):
        return thin
    if separator := _separator(sample, symbols, legend_symbols):
        sheet = _split(lines, separator)
        return thin_walls.cut(sheet.rows, strokes - {separator}) or sheet
    if " " in symbols and _is_spaced_out(sample, symbols):
        return _split(lines, None)
    if " " in symbols and _has_empty_columns(lines):
        return replace(_as_drawn(lines, step=2), is_set_apart=True)
    return _as_drawn(lines)


def _is_double_width(lines: list[str]) -> bool:
    """Walls are often printed twice, to look square."""
    if len(lines) < 3 or not lines[0].startswith(("##", "██")) or not lines[-1].rstrip().endswith(("##", "██")):
        return False
    return all(line[::2].rstrip() == line[1::2].rstrip() and not line.strip("#█ ") for line in lines)


def _plainly(lines: list[str], legend_symbols: str) -> Sheet | None:
    """A short cut for even rows of letters and digits, or of `#` and `.`, with nothing or one sign between them."""
    text, gap = "\n".join(lines), lines[0][1:2]
    if len(set(map(len, lines))) > 1:
        return None
    if gap not in _PLAIN_GAPS:
        is_walled = lines[0].startswith("##") and lines[-1][0] == lines[0][-1] == "#" and _WALLED_CELLS.fullmatch(text)
        return Sheet.of_rows(lines) if is_walled or _PLAIN_CELLS.fullmatch(text) else None
    # With its line end, each row has an even length. So every other character of the text is a cell.
    cells, width = text[::2], len(lines[0]) // 2 + 1
    is_regular = len(lines[0]) % 2 and text[1::2].count(gap) == len(lines) * (width - 1)
    if is_regular and gap not in legend_symbols and _PLAIN_CELLS.fullmatch(cells) and ("." in cells or "0" in cells):
        return Sheet.of_rows([cells[at : at + width] for at in range(0, len(cells), width)], is_set_apart=True)
    return None


def _separator(sample: list[str], symbols: set[str], legend_symbols: str) -> str | None:
    for symbol in _USUAL_SEPARATORS:
        if symbol in symbols and symbol not in legend_symbols and _separates(symbol, sample, may_be_empty=True):
            return symbol
    for symbol in sorted(symbols - _NEVER_SEPARATORS):
        if not symbol.isalnum() and symbol not in legend_symbols and _separates(symbol, sample, may_be_empty=False):
            return symbol
    return None


def _separates(symbol: str, sample: list[str], may_be_empty: bool) -> bool:
    if may_be_empty:
        # At the ends of a row it may be only an indent, or padding.
        is_inside = any(symbol in line.strip(symbol + " ") for line in sample)
        return is_inside and sum(symbol in line for line in sample) * 4 >= len(sample) * 3
    rows = [line.strip().removeprefix(symbol).removesuffix(symbol).split(symbol) for line in sample]
    if len(set(map(len, rows))) > 1 or len(rows[0]) < 2 or len(rows) < 2:
        return False
    return all(cell and is_one_cell(cell.strip()) for row in rows for cell in row)


def _is_spaced_out(sample: list[str], symbols: set[str]) -> bool:
    """Whether spaces set the cells apart. If not, they are floor."""
    if symbols <= _WALLS_AND_ENDS or ("#" in symbols and symbols <= set("#AB ")):
        return False
    rows = [line.split() for line in sample]
    is_even = len(set(map(len, rows))) == 1 and len(rows[0]) > 1
    has_single_gaps = not any("  " in line.strip() for line in sample)
    if all(map(_SINGLES.fullmatch, sample)):
        return is_even or (has_single_gaps and any(len(row) > 1 for row in rows))
    is_regular = is_even and (has_single_gaps or len(rows[0]) > 2)
    return is_regular and all(is_one_cell(cell) for row in rows for cell in row)


def _has_empty_columns(lines: list[str]) -> bool:
    """As in `# # # #` above `#     #`, where spaces both set the cells apart and are floor."""
    top = lines[0].strip()
    if len(lines) < 3 or len(top) < 5 or top[1] != " ":
        return False
    indent, _width = extent(lines)
    return not any(line[indent + 1 :: 2].strip() for line in lines)


def _as_drawn(lines: list[str], step: int = 1) -> Sheet:
    """A space is a cell here. It is an indent or padding only outside every row's last symbol."""
    stripped = [line.strip() for line in lines]
    if stripped == lines and step == 1:
        return Sheet.of_rows(lines)
    is_floor_drawn = any("." in row or "0" in row for row in stripped)
    if is_floor_drawn and not any(" " in row for row in stripped):
        return Sheet.of_rows(stripped)
    lines = [line.lstrip("\t") for line in lines]
    indent, width = extent(lines)
    if step == 1 and not all(line[indent : indent + 1].strip() for line in (lines[0], lines[-1])):
        indent = 0
    return Sheet.of_rows([line[indent:width:step] for line in lines])


def _split(lines: list[str], separator: str | None) -> Sheet:
    """With no separator, at spaces."""
    check_size(len(lines), len(lines[0].strip(GAPS + (separator or "")).split(separator)))
    sheet = Sheet.of_cells(_cells(line, separator) for line in lines)
    if separator is None:
        return sheet
    indent, width = extent(sheet.rows)
    has_empty_cells = any(" " in row.strip() for row in sheet.rows)
    if has_empty_cells and sheet.rows[0][indent:width].count(" ") > 1:
        # With no border to show where it ends, an empty column is floor. Otherwise it is an indent, or padding.
        return sheet
    is_floor_drawn = not has_empty_cells and not sheet.symbols.isdisjoint(".0")
    rows = [row[indent:].rstrip() if is_floor_drawn else row[indent:width] for row in sheet.rows]
    return Sheet.of_rows(rows, sheet.names, True)


def _cells(line: str, separator: str | None) -> list[str]:
    cells = line.split(separator)
    plain = {cell: _without_punctuation(cell) for cell in set(cells)}
    return list(map(plain.__getitem__, cells))


def _without_punctuation(cell: str) -> str:
    cell = cell.strip()
    if len(cell) > 1 and cell[0] + cell[-1] in ('""', "''", "[]"):
        cell = cell[1:-1].strip()
    whole = _WHOLE_NUMBER.fullmatch(cell)
    return whole[1] if whole else cell
