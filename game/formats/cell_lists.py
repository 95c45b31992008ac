"""A solution that is written as the cells of its route, as a student's program would print them."""

import re
import unicodedata
from itertools import pairwise

from game.core.errors import GameError, Message, excerpt
from game.core.grid import Cell
from game.core.notation import Claim, Notation
from game.core.replay import MAX_MOVES
from game.formats.quotations import unquoted

_LABEL = r"\s*+(?:[^:=0-9\n]{2,30}+[:=])?"
"""Such as `path =`."""
_BETWEEN = r"\s,;()\[\]{}\"'>→\-"
_NUMBER = r"(-?[0-9]{1,9}+)(?:\.0++)?"
_IN_BRACKETS = re.compile(rf"[(\[{{][\s\"']*+{_NUMBER}[\s,;\"']++{_NUMBER}[\s\"']*+[)\]}}]")
_HALF_A_CELL = re.compile(rf"[\s,;>→\-]*+[(\[{{]\s*+[0-9][0-9.{_BETWEEN}]*+")
_BARE_NUMBERS = re.compile(rf"{_LABEL}((?:[0-9{_BETWEEN}]|\.0++\b)++)\.?\s*+")
_NAMES = re.compile(rf"{_LABEL}([{_BETWEEN}]*+(?:L[0-9]{{1,9}}+[.{_BETWEEN}]*+)++)")
_DIRECTIONS = {(-1, 0): 0, (1, 0): 1, (0, -1): 2, (0, 1): 3}
"""Each step's place among a puzzle's letters."""


def read_cells(text: str, notation: Notation) -> list[Cell] | None:
    """Pairs in brackets among any words, bare numbers, or names such as L7. None if the text is something else."""
    text = unquoted(unicodedata.normalize("NFKC", text) + "\n")
    if pairs := list(_IN_BRACKETS.finditer(text)):
        if rest := _HALF_A_CELL.fullmatch(text, pairs[-1].end()):
            raise GameError("the list ends in {text}, which is no whole cell", text=excerpt(rest[0].strip(", \r\n")))
        return [(int(pair[1]), int(pair[2])) for pair in pairs]
    if listed := _BARE_NUMBERS.fullmatch(text):
        # Between bare numbers, a dash is no minus.
        numbers = [abs(int(number)) for number in re.findall(_NUMBER, listed[1])]
        if len(numbers) % 2:
            raise GameError("a list of cells needs a row and a column for each, and this has one number too few")
        return list(zip(numbers[::2], numbers[1::2], strict=True))
    named = {name: notation.puzzle.cell(cell) for cell, name in notation.cell_names().items()}
    if named and (listed := _NAMES.fullmatch(text)):
        try:
            return [named[name] for name in re.findall("L[0-9]+", listed[1])]
        except KeyError as error:
            raise GameError("there is no cell {name}", name=error.args[0]) from None
    return None


def follow_cells(cells: list[Cell], notation: Notation) -> Claim:
    """The moves by which the piece that the player steers goes through these cells, from its own on."""
    puzzle = notation.puzzle
    if len(cells) > MAX_MOVES:
        raise GameError("the solution is past the limit of {limit} moves", limit=f"{MAX_MOVES:,}")
    start = puzzle.cell(puzzle.player_cell(puzzle.initial))
    if cells[:1] == [(start[0] + 1, start[1] + 1)]:
        return Claim(
            "", Message("it does not begin at the start {cell}: cells count from 0, with no frame", cell=start)
        )
    if cells[:1] != [start]:
        name = notation.cell_names().get(puzzle.player_cell(puzzle.initial))
        return Claim("", Message("it does not begin at the start {cell}", cell=f"{name}, {start}" if name else start))
    moves: list[str] = []
    for before, after in pairwise(cells):
        direction = _DIRECTIONS.get((after[0] - before[0], after[1] - before[1]))
        if direction is None:
            return Claim("".join(moves), Message("it jumps from {before} to {after}", before=before, after=after))
        moves.append(puzzle.letters[direction])
    return Claim("".join(moves))
