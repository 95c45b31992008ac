"""Take one grid through steps 2 and 3, to a level or to the reason that it is none."""

from typing import NamedTuple

from game.core.errors import GameError, LevelError
from game.core.puzzle import Puzzle
from game.formats.grids import cutting, ends
from game.formats.grids.alphabets import DIGITS, HASHES, LETTERS, Deciphered, decipher
from game.formats.grids.legend import read_legend
from game.formats.grids.lines import numbers_in
from game.formats.grids.numbers import Stated
from game.formats.grids.reading import MAZE, WAREHOUSE, build_warehouse, translate
from game.formats.grids.sheet import Sheet
from game.formats.source import Options
from game.maze.rules import Maze, check_size


class Understood(NamedTuple):
    sheet: Sheet
    deciphered: Deciphered

    @property
    def kind(self) -> str:
        return WAREHOUSE if self.deciphered.is_warehouse else MAZE

    @property
    def rows(self) -> list[str]:
        return translate(self.sheet, self.kind, self.deciphered.meanings)

    @property
    def is_from_s_to_e(self) -> bool:
        """In Portuguese and in Spanish, those letters are the other way round."""
        meanings, alphabet, _is_warehouse = self.deciphered
        if alphabet is not HASHES:
            return False
        letters = {symbol.lower(): meaning for symbol, meaning in meanings.items() if symbol in "SsEe"}
        return letters == {"s": "start", "e": "exit"}


def understand(grid: list[str] | Sheet, options: Options) -> Understood:
    """The first way to cut it in which every symbol has a meaning. Else the likeliest way's error is raised."""
    legend = read_legend(options.legend)
    errors = []
    for sheet in [grid] if isinstance(grid, Sheet) else cutting.cuts(grid, legend.symbols):
        try:
            return Understood(sheet, decipher(sheet, legend))
        except LevelError as error:
            errors.append(error)
    raise errors[0]


def build(understood: Understood, stated: Stated, options: Options) -> Puzzle:
    if understood.kind == WAREHOUSE:
        return build_warehouse(understood.rows)
    return build_maze(understood, stated, options)


def build_maze(understood: Understood, stated: Stated, options: Options) -> Maze:
    if understood.kind != MAZE:
        raise LevelError("this is a warehouse, where a maze was expected")
    rows = understood.rows
    # Numbers that are no size may be cells, so they are passed over once both ends are given.
    if stated.wrong_size and not (options.start and options.exit):
        raise _wrong_size(stated.wrong_size, rows)
    meanings = understood.deciphered.meanings
    marks = {"start", "exit"}.intersection(map(meanings.get, understood.sheet.symbols))
    if (options.start or "start" in marks) and (options.exit or "exit" in marks):
        return Maze(rows, options.start, options.exit)
    drawn = ends.marked(rows)
    known = options.start or drawn[0], options.exit or drawn[1]
    alphabet = understood.deciphered.alphabet
    if alphabet is DIGITS and known == (None, None):
        raise GameError("there is no mouse (the start) and no exit, and either 0 or 1 could be the wall")
    # Where only one end is drawn, the other is more likely forgotten than meant to be the corner.
    may_use_corners = alphabet in (None, LETTERS) or (alphabet is not DIGITS and not marks)
    ways = ends.ways_to_read(stated.cells, rows, understood.sheet.has_rooms)
    start, exit = ends.settle(rows, known, ways, may_use_corners)
    # A drawn end is left to the maze, which refuses two of them.
    return Maze(rows, options.start or (None if drawn[0] else start), options.exit or (None if drawn[1] else exit))


def _wrong_size(size: str, rows: list[str]) -> LevelError:
    numbers = numbers_in(size)
    check_size(numbers[0], numbers[-1])
    return LevelError(
        "the size line says {size}, but the grid has {rows} rows of {columns}",
        size=size,
        rows=len(rows),
        columns=len(rows[0]),
    )
