"""The edits that put a change into a TOML file of mazes. A maze stays in the form that it has, drawn or listed."""

import re
import tomllib
from collections.abc import Iterator

from game.core.grid import Cell
from game.core.level import Level
from game.formats.changes import Change
from game.formats.drawn_rows import DrawnRow, redraw
from game.formats.exact_text import Edit, SpliceError
from game.formats.grids.alphabets import DIGITS
from game.formats.grids.legend import read_legend
from game.formats.grids.levels import Understood, understand
from game.formats.grids.reading import MAZE, SYMBOLS
from game.formats.maze_toml import write_level
from game.formats.source import Options
from game.formats.toml_statements import Statement, statements
from game.formats.toml_tables import Table, tables_in

_ENDS = {"start": "m", "exit": "e"}
_OPENING = re.compile(r"""'{3}|"{3}(?:\\\n)?""")
_ROW = re.compile(r"^[^\S\n]*+\S[^\n]*+", re.MULTILINE)
_PAIR = re.compile(r"#[^\n]*+|(?P<indent>\n[ \t]*+)?(?P<pair>\[(?>[^\[\]#]++|#[^\n]*+)++\])(?:\s*+,[ \t]*+)?")


def change(text: str, index: int, changes: Change, legend: str | None) -> Iterator[list[Edit]]:
    top, mazes = tables_in(text)
    if "maze" in top.keys:
        raise SpliceError("its mazes are written as inline tables")
    table = (mazes or [top])[index]
    table.set_fields(changes.fields)
    rows = changes.board
    if not rows:
        yield table.edits
        return
    if "size" in table.keys:
        is_square = len(rows) == len(rows[0]) and "[" not in table.written("size")
        table.set("size", str(len(rows) if is_square else [len(rows), len(rows[0])]))
    corners = {"start": (0, 0), "exit": (len(rows) - 1, len(rows[0]) - 1)}
    for key, letter in _ENDS.items():
        cell = _cells_with(letter, rows)[0]
        if key in table.keys or ("grid" not in table.keys and cell != corners[key]):
            table.set(key, str(list(cell)))
    if "grid" in table.keys:
        for edits in _ways_to_draw(table, rows, legend):
            yield table.edits + edits
    else:
        assert changes.old_board
        _relist(table, changes.old_board, rows)
        yield table.edits


def _cells_with(symbol: str, rows: list[str]) -> list[Cell]:
    return [(row, found.start()) for row, text in enumerate(rows) for found in re.finditer(symbol, text)]


def _relist(table: Table, old_rows: list[str], rows: list[str]) -> None:
    """Take the cells that are gone out of `walls` and `mud`, and add the new ones."""
    # A letter hides what is under it, which stays for as long as the letter does.
    hidden = {cell for letter in "me" for cell in _cells_with(letter, rows) if cell in _cells_with(letter, old_rows)}
    for key, symbol in (("walls", "1"), ("mud", "~")):
        wanted = _cells_with(symbol, rows)
        if key in table.keys:
            table.edits += _edit_list(table.text, table.keys[key], wanted, hidden)
        elif wanted:
            table.set(key, str([list(cell) for cell in wanted]))


def _edit_list(text: str, statement: Statement, wanted: list[Cell], hidden: set[Cell]) -> list[Edit]:
    first, last = statement.value_start + 1, statement.value_end - 1
    staying, listed = hidden.union(wanted), set()
    edits: list[Edit] = []
    after_last_kept = first
    for found in _PAIR.finditer(text, first, last):
        cell = tuple(tomllib.loads(f"cell = {found['pair']}")["cell"]) if found["pair"] else None
        if cell in staying:
            listed.add(cell)
            after_last_kept = found.end("pair")
        elif cell:
            # A cell that has a line to itself takes the line with it.
            is_alone = found["indent"] and text[found.end()] == "\n"
            edits.append(Edit(found.start() if is_alone else found.start("pair"), found.end()))
    if "\n" not in text[after_last_kept:last] and edits and edits[-1].start >= after_last_kept:
        # No comma is left dangling at the end of a list on one line.
        edits = [*(edit for edit in edits if edit.start < after_last_kept), Edit(after_last_kept, last)]
    added = ", ".join(str(list(cell)) for cell in wanted if cell not in listed)
    if added:
        edits.append(Edit(after_last_kept, after_last_kept, f", {added}" if listed else added))
    return edits


def _ways_to_draw(table: Table, rows: list[str], legend: str | None) -> Iterator[list[Edit]]:
    """In the grid's own symbols if they can show it, and else in the game's."""
    grid, written = table.keys["grid"], table.written("grid")
    opening = _OPENING.match(written)
    if opening and "\\" not in written[opening.end() :]:
        first = grid.value_start + opening.end()
        lines = list(_ROW.finditer(written[opening.end() : -3]))
        texts = [line.group() for line in lines]
        understood = understand(texts, Options(legend))
        old = [
            DrawnRow(row, first + line.start(), first + line.end())
            for row, line in zip(understood.rows, lines, strict=False)
        ]
        undrawn = [letter for letter in "me" if not any(letter in drawn.cells for drawn in old)]
        # An end that a key or a corner gives need not be drawn.
        for hidden in (undrawn, [_ENDS[key] for key in _ENDS if key in table.keys and _ENDS[key] in undrawn]):
            shown = [row.translate({ord(letter): "0" for letter in hidden}) for row in rows]
            yield redraw(old, shown, _Style(texts, understood, legend).spell)
    yield [Edit(grid.value_start, grid.value_end, "'''\n" + "\n".join(rows) + "\n'''")]


class _Style:
    """How a grid is written: its indent, what sets its cells apart, and its symbols."""

    def __init__(self, lines: list[str], understood: Understood, legend: str | None) -> None:
        sheet, (meanings, alphabet, _is_warehouse) = understood
        line, row = lines[-1], sheet.rows[-1]
        self._indent = line[: len(line) - len(line.lstrip())].removesuffix(row[: len(row) - len(row.lstrip())])
        rest = line[len(self._indent) + 1 :]
        self._gap = rest[: rest.find(row[1])] if len(row) > 1 else ""
        used = [(meanings[symbol], symbol) for symbol in sheet.counts]
        spare = [(key, cell if alphabet is DIGITS else cell.upper()) for cell, key in (alphabet or {}).items()]
        spare += [(key, value[0]) for key, value in read_legend(legend).parts]
        # The commonest symbol for each meaning comes last, and so wins.
        self._symbols = {SYMBOLS[MAZE][key]: symbol for key, symbol in reversed([*used, *spare])}

    def spell(self, row: str) -> str:
        return self._indent + self._gap.join(self._symbols.get(cell, cell) for cell in row)


def append(text: str, level: Level) -> Iterator[list[Edit]]:
    found = list(statements(text))
    header = next((statement for statement in found if statement.is_header), None)
    # A file of one maze must become a list of them first.
    edits = []
    if header is None:
        edits.append(Edit(found[0].start, found[0].start, "[[maze]]\n"))
    elif "[[" not in text[header.start : header.value_end]:
        edits.append(Edit(header.start, header.value_end, "[[maze]]"))
    name = "[[maze]]" if edits or not header else text[header.start : header.value_end].strip()
    gap = "" if text.endswith("\n\n") else "\n"
    yield [*edits, Edit(len(text), len(text), f"{gap}{name}\n{write_level(level)}")]
