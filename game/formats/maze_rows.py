"""Turn the lines of one drawn maze into a `Maze`."""

import re

from game.core.errors import LevelError
from game.core.grid import Cell
from game.formats.alphabets import DIGITS, PICTURE, Alphabet
from game.formats.source import Options
from game.maze.rules import MAX_SIDE, Maze, check_size

SEPARATORS = ' \t,;"'
_SPACED_OUT = re.compile(r"\S(?> \S)*+")


def cells_of(lines: list[str], alphabet: Alphabet) -> list[str]:
    """The rows without what only sets cells apart, or pads them."""
    gaps = dict.fromkeys(ord(symbol) for symbol in SEPARATORS if symbol not in alphabet.symbols)
    rows = [line.translate(gaps) for line in lines]
    if " " not in alphabet.symbols:
        return rows
    if _floor_is_drawn(rows, alphabet):
        rows = [row.strip() for row in rows]
        return [row[::2] for row in rows] if all(map(_SPACED_OUT.fullmatch, rows)) else rows
    # A space is a cell here. It is an indent or padding only outside every row's last symbol.
    indent = min(len(row) - len(row.lstrip()) for row in rows)
    if indent and not all(row[indent : indent + 1].strip() for row in (rows[0], rows[-1])):
        indent = 0
    width = max(len(row.rstrip()) for row in rows)
    return [row[indent:width] for row in rows]


def _floor_is_drawn(rows: list[str], alphabet: Alphabet) -> bool:
    drawn = alphabet.open.replace(" ", "")
    return any(symbol in row for row in rows for symbol in drawn) and (
        all(_SPACED_OUT.fullmatch(row.strip()) for row in rows) or not any(" " in row.strip() for row in rows)
    )


def build(rows: list[str], alphabet: Alphabet, options: Options) -> Maze:
    check_size(len(rows), max(map(len, rows)))
    rows = alphabet.translate(rows)
    if not rows[0]:
        raise LevelError("the size must be at least 1 x 1")
    start, exit = _default_ends(rows, alphabet)
    return Maze(rows, options.start or start, options.exit or exit)


def _default_ends(rows: list[str], alphabet: Alphabet) -> tuple[Cell | None, Cell | None]:
    """The corners that stand in for a start or an exit that is not drawn."""
    first, last = (0, 0), (len(rows) - 1, len(rows[0]) - 1)
    has_start, has_exit = (any(letter in row for row in rows) for letter in "me")
    if alphabet is DIGITS or (alphabet is PICTURE and has_start != has_exit):
        # Some courses use 0 for walls, so a guess here could silently solve the wrong maze.
        return None, None
    return None if has_start else first, None if has_exit else last


def too_large() -> LevelError:
    return LevelError("the maze is past the limit of {limit} x {limit}", limit=f"{MAX_SIDE:,}")
