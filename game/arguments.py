"""Check the arguments of the public functions, so that a slip in a notebook gets a `GameError` that names it."""

import operator
import reprlib
from typing import Any

from game.core.errors import GameError
from game.core.grid import Cell
from game.core.level import Level


def expect(is_right: bool, name: str, wanted: str, given: object) -> None:
    if not is_right:
        raise _wrong(name, wanted, given)


def expect_level(level: object) -> None:
    if isinstance(level, list) and level and isinstance(level[0], Level):
        raise GameError("level must be one Level, and this is a list of them: pick one, as in levels[0]")
    expect(isinstance(level, Level), "level", "a Level from game.load or game.loads", level)


def as_cell(name: str, cell: Any) -> Cell:
    try:
        row, column = map(operator.index, cell)
    except (TypeError, ValueError):
        raise _wrong(name, "a (row, column) cell", cell) from None
    return row, column


def _wrong(name: str, wanted: str, given: object) -> GameError:
    return GameError("{name} must be {wanted}, not {given}", name=name, wanted=wanted, given=reprlib.repr(given))
