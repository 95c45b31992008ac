"""Make a guess at a grid, and find the options that say the same."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.core.errors import GameError, Message, printable
from game.core.puzzle import Puzzle
from game.formats.grids import cutting, ends, guess_maze, guess_warehouse, levels
from game.formats.grids.legend import read_legend, write_legend
from game.formats.grids.numbers import Stated
from game.formats.grids.reading import MAZE, Reading
from game.formats.grids.sheet import Sheet
from game.formats.source import Options
from game.maze.rules import Maze
from game.warehouse.rules import MAX_SIDE

_MOST_COMMON_SYMBOLS = 12
"""With more, the cells are more likely codes or prose than a drawing."""


@dataclass(frozen=True)
class Guess:
    """A reading of one of a file's grids, which is yet to be accepted."""

    reading: Reading
    grid: list[str] | Sheet
    stated: Stated
    number: int
    """Which of the file's grids it is."""
    count: int
    warnings: tuple[Message, ...] = ()
    """About lines of the file that were left out."""

    @cached_property
    def options(self) -> Options:
        """The fewest that give this reading. Raises `GameError` if it is no level."""
        wanted = self.reading.build()
        legend = write_legend(self.reading.meanings, self.reading.sheet) or None
        tries = [Options(legend)]
        if isinstance(wanted, Maze):
            start, exit = wanted.cell(wanted.start), wanted.cell(wanted.exit)
            tries += [Options(legend, self.reading.start, self.reading.exit), Options(legend, start, exit)]
        for options in tries:
            if self._read_with(options) == wanted:
                return options
        raise GameError("no legend can say this")

    def _read_with(self, options: Options) -> Puzzle | None:
        try:
            return levels.build(levels.understand(self.grid, options), self.stated, options)
        except GameError:
            return None

    @property
    def description(self) -> Message:
        puzzle = self.reading.build()
        size = f"{puzzle.rows} x {puzzle.columns}"
        if not isinstance(puzzle, Maze):
            return Message("a warehouse of {size}", size=size)
        start, exit = puzzle.cell(puzzle.start), puzzle.cell(puzzle.exit)
        return Message("a maze of {size}, from {start} to {exit}", size=size, start=start, exit=exit)

    def changed(self, reading: Reading) -> "Guess":
        return replace(self, reading=reading)

    @property
    def has_another_kind(self) -> bool:
        """A warehouse needs symbols for a wall, an android, a crate and a goal."""
        sheet = self.reading.sheet
        return len(sheet.symbols) > 3 and max(sheet.size) <= MAX_SIDE and not sheet.has_rooms

    def with_likely_ends(self, reading: Reading) -> Reading:
        """A maze's reading, with a guess at any end that it lacks."""
        if not reading.has_ends or None not in (drawn := ends.marked(reading.rows)):
            return reading
        found = guess_maze.guess(reading.sheet, reading.meanings, drawn, self.stated.cells)
        if found is None:
            return reading
        start = reading.start if drawn[0] else found.start
        return replace(reading, start=start, exit=reading.exit if drawn[1] else found.exit)

    def as_other_kind(self) -> "Guess":
        """A maze as a warehouse, or a warehouse as a maze."""
        sheet = self.reading.sheet
        walls = {symbol: meaning for symbol, meaning in self.reading.meanings.items() if meaning == "wall"}
        if self.reading.kind == MAZE:
            other = guess_warehouse.guess(sheet, walls, is_asked_for=True) or guess_warehouse.plainly(self.reading)
        else:
            other = guess_maze.guess(sheet, walls, (None, None), self.stated.cells) or Reading(
                sheet, MAZE, dict.fromkeys(sheet.symbols, "open") | walls
            )
        return self.changed(other)


def first_cut(grid: list[str] | Sheet, options: Options) -> Sheet:
    try:
        return levels.understand(grid, options).sheet
    except GameError:
        return grid if isinstance(grid, Sheet) else next(cutting.cuts(grid, read_legend(options.legend).symbols))


def guess_at(sheet: Sheet, stated: Stated, options: Options) -> Reading | None:
    """What the options say is kept, and the rest is guessed."""
    names = "".join(map(sheet.name_of, sheet.counts))
    if printable(names) != names or sum(count > 2 for count in sheet.counts.values()) > _MOST_COMMON_SYMBOLS:
        return None
    legend = read_legend(options.legend)
    told = legend.meanings_in(sheet)
    is_told_a_maze = options.start or options.exit or {"start", "exit"} & set(told.values())
    if not is_told_a_maze and (warehouse := guess_warehouse.guess(sheet, told, legend.is_for_warehouses)):
        return warehouse
    if legend.is_for_warehouses:
        return None
    return guess_maze.guess(sheet, told, (options.start, options.exit), stated.cells)
