"""A reading of a grid while the user is looking it over, and changing it."""

import re
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from game.core.drawing import Symbol
from game.core.errors import GameError, LevelError
from game.core.grid import Cell
from game.editor.draft import Draft
from game.formats.grids import ends
from game.formats.grids.guessing import Guess
from game.formats.grids.reading import Reading
from game.formats.source import Options

_RARE = 12
"""A symbol that occurs this often or less may be a mark."""
_MOST_LABELS = 40
_ONE_OF_A_KIND = ("start", "exit", "android", "android-on-goal")


class Entry(NamedTuple):
    name: str
    """As the symbol is written in the file."""
    cells: int
    meaning: str
    drawn: Symbol


class Preview:
    def __init__(self, guess: Guess) -> None:
        self._sheet = guess.reading.sheet
        self.symbols = list(self._sheet.counts)
        self._other_kind: Guess | None = None
        self._placed: set[Cell | None] = set()
        """The cells that the user has chosen for an end."""
        self.can_place = guess.count == 1 or bool(guess.reading.start or guess.reading.exit)
        """A placed end goes for all of a file's mazes, which would undo the marks of the others."""
        self._show(guess)

    def _show(self, guess: Guess) -> None:
        self.guess = guess
        self.draft = Draft(guess.reading.kind, tuple(guess.reading.rows))

    def _change(self, reading: Reading) -> None:
        self._show(self.guess.changed(reading))

    def describe(self, symbol: str) -> Entry:
        reading = self.guess.reading
        meaning = reading.meanings[symbol]
        drawn = self.draft.drawing.symbols[reading.choices[meaning]]
        return Entry(self._sheet.name_of(symbol), self._sheet.counts[symbol], meaning, drawn)

    @cached_property
    def rare_cells(self) -> list[tuple[Cell, str]]:
        """Each with its symbol as it is written. The two commonest symbols are plain to see."""
        sheet, columns = self._sheet, self._sheet.size[1]
        rare = [symbol for symbol in self.symbols[2:] if sheet.counts[symbol] <= _RARE and symbol != " "]
        places = (found for symbol in reversed(rare) for found in re.finditer(re.escape(symbol), sheet.text))
        return [(divmod(found.start(), columns), sheet.name_of(found.group())) for found in places][:_MOST_LABELS]

    def step_meaning(self, symbol: str, by: int) -> None:
        """Give a symbol its next meaning, or the one before."""
        reading = self.guess.reading
        now, is_rare = reading.meanings[symbol], self._sheet.counts[symbol] <= _RARE
        choices = [each for each in reading.choices if is_rare or each == now or each not in _ONE_OF_A_KIND]
        reading = reading.with_meaning(symbol, choices[(choices.index(now) + by) % len(choices)])
        # An end that was only guessed is guessed again, to suit the new walls.
        start, exit = (cell if cell in self._placed else None for cell in (reading.start, reading.exit))
        reading = replace(reading, start=start, exit=exit)
        self._change(self.guess.with_likely_ends(reading) if self.can_place else reading)

    @property
    def can_change_kind(self) -> bool:
        return self.guess.has_another_kind

    def change_kind(self) -> None:
        """Changing back finds all as it was left."""
        before = self.guess
        self._show(self._other_kind or before.as_other_kind())
        self._other_kind = before

    @property
    def has_ends(self) -> bool:
        return self.guess.reading.has_ends

    def swap_ends(self) -> None:
        self._placed |= {self.guess.reading.start, self.guess.reading.exit}
        self._change(self.guess.reading.swapped())

    def cell_of(self, end: str) -> Cell | None:
        """`end` is `start` or `exit`."""
        start, exit = ends.marked(self.guess.reading.rows)
        return start if end == "start" else exit

    def end_at(self, cell: Cell) -> str | None:
        """One that can be picked up."""
        movable = ("start", "exit") if self.has_ends and self.can_place else ()
        return next((end for end in movable if self.cell_of(end) == cell), None)

    def place(self, end: str, cell: Cell) -> bool:
        """Returns whether the end is there now. A wall cannot take it."""
        reading = self.guess.reading.with_end(end, cell)
        if reading is not self.guess.reading:
            self._placed.add(cell)
            self._change(reading)
        return self.cell_of(end) == cell

    @property
    def is_a_level(self) -> bool:
        return not isinstance(self.draft.checked, LevelError)

    def options(self) -> Options:
        if isinstance(self.draft.checked, LevelError):
            raise GameError("the level is not ready: {cause}", cause=self.draft.checked.message)
        return self.guess.options
