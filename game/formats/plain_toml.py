"""The game's TOML for any kind that needs no format of its own: a `[[name of the kind]]` table for each level.

The rows of a table's `grid` go to the kind's puzzle as they are, and are written from its `board`.
"""

import re
import textwrap
from collections.abc import Callable, Sequence
from typing import Any, cast

from game.core.errors import GameError, LevelError
from game.core.kind import PLAIN_TOML, Kind
from game.core.level import Collection, Level, StoredMoves
from game.core.puzzle import Puzzle
from game.formats.limits import check_bytes, check_levels
from game.formats.run_length import read_moves
from game.formats.source import Source, on_line
from game.formats.toml_statements import comments, statements
from game.formats.toml_values import check_keys, lower_keys, parse, value_of, write_value, write_values
from game.kinds import KINDS

_KEYS = ("title", "author", "tip", "solution", "grid")


def read(source: Source) -> Collection | None:
    kind = _kind_named_in(source.text) if "[" in source.text else None
    if kind is None:
        return None
    document = parse(source.text)
    tables = document.pop(kind.name, None)
    if not tables:
        return None
    lines = _first_lines_of_grids(source.text)
    if not isinstance(tables, list) or len(lines) != len(tables):
        raise GameError("every table must have the heading {heading}", heading=f"[[{kind.name}]]")
    check_keys(document, ("title", "author"))
    check_levels(len(tables))
    author = value_of(document, "author", str)
    levels: list[Level] = []
    cells = 0
    for table, line in zip(tables, lines, strict=True):
        level = _level(kind, len(levels) + 1, lower_keys(table), author, line)
        levels.append(level)
        cells += 0 if level.error else level.puzzle.size
        check_bytes(cells)
    return Collection(levels, value_of(document, "title", str), author, passed_over=tuple(comments(source.text)))


def _kind_named_in(text: str) -> Kind | None:
    for kind in KINDS.values():
        header = rf"^[ \t]*+\[\[?[ \t]*+{re.escape(kind.name)}[ \t]*+\]"
        if kind.files.own_format == PLAIN_TOML and re.search(header, text, re.IGNORECASE | re.MULTILINE):
            return kind
    return None


def _first_lines_of_grids(text: str) -> list[int]:
    """For each table, the line of its grid's first row, or of its header if it has no grid."""
    lines: list[int] = []
    line, counted = 1, 0
    for statement in statements(text):
        line += text.count("\n", counted, statement.start)
        counted = statement.start
        written = text[statement.start : statement.value_end]
        if statement.is_header and "." not in written:
            lines.append(line)
        elif statement.key == "grid" and lines:
            after_quotes = text[statement.value_start : statement.value_end].lstrip("'\"")
            blank = after_quotes[: len(after_quotes) - len(after_quotes.lstrip())]
            lines[-1] = line + blank.count("\n")
    return lines


def _level(kind: Kind, number: int, table: dict[str, Any], author: str | None, line: int) -> Level:
    title, tip, rows = None, None, []
    stored: tuple[StoredMoves, ...] = ()
    try:
        title = value_of(table, "title", str) or None
        rows = _rows(value_of(table, "grid", str) or "")
        author = value_of(table, "author", str) or author
        tip = value_of(table, "tip", str)
        if solution := value_of(table, "solution", str):
            # If it cannot be read, the invalid level keeps it as it was written.
            stored = (StoredMoves(solution),)
            stored = (StoredMoves(_moves(kind, solution)),)
        check_keys(table, _KEYS)
        content = _puzzle(kind, rows)
    except GameError as error:
        cause = on_line(line, error)
        return Level(kind.name, cause, number, title, author, tip=tip, stored_moves=stored, invalid_rows=tuple(rows))
    return Level(kind.name, content, number, title, author, tip=tip, stored_moves=stored)


def _moves(kind: Kind, solution: str) -> str:
    try:
        return read_moves(solution, kind.puzzle.letters)
    except GameError as error:
        raise GameError("in the solution, {cause}", cause=error.message) from None


def _rows(grid: str) -> list[str]:
    """Without the indent that they share, or the blank lines around them."""
    drawn = textwrap.dedent(grid).strip("\n")
    return drawn.split("\n") if drawn else []


def _puzzle(kind: Kind, rows: list[str]) -> Puzzle:
    if not rows:
        raise LevelError("the level needs a grid")
    # The puzzle pads short rows, so a small text could ask for a huge board.
    check_bytes(len(rows) * max(map(len, rows)))
    build = cast(Callable[[list[str]], Puzzle], kind.puzzle)
    return build(rows)


def write(collection: Collection) -> str:
    header = write_values(title=collection.title, author=collection.author)
    blocks = [header] if header else []
    return "\n".join(blocks + [write_level(level) for level in collection.levels])


def write_level(level: Level) -> str:
    """An invalid level is written as it was read, so that its author can mend it."""
    solution = level.stored_moves[0].moves if level.stored_moves else None
    about = write_values(title=level.title, author=level.author, tip=level.tip, solution=solution)
    return f"[[{level.kind}]]\n{about}grid = {write_grid(level.board or level.invalid_rows)}\n"


def write_grid(rows: Sequence[str]) -> str:
    drawn = "\n".join(rows)
    if "'''" in drawn or not "".join(rows).isprintable():
        return write_value(drawn)
    return f"'''\n{drawn}\n'''"
