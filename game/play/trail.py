"""Where the player has carried the lantern. It outlasts undo, restart and leaving, as their own memory would.

What was seen with help is shown only while the attempt counts as helped. Or the AI could light the way for a
player who then restarts.
"""

from game.core.fog import Fog
from game.core.puzzle import Step
from game.core.slices import Sliced
from game.play.history import LONGEST_RUN, History

# Past this, a saved game's own moves must do to light the way again.
_MOST_CELLS_SAVED = 20_000


class Trail:
    def __init__(self, fog: Fog, history: History) -> None:
        self._fog, self._history, self._puzzle = fog, history, history.puzzle
        self._alone: set[int] = set()
        self._with_help: set[int] = set()
        self._shows_help = False
        self._unlit: list[int] = []
        fog.light(self._puzzle.player_cell(self._puzzle.initial))

    def follow(self, steps: list[Step]) -> None:
        """The picture lights these cells as it reaches them."""
        for step in steps:
            cell = self._puzzle.player_cell(step.after)
            self._add(cell)
            self._unlit.append(cell)

    def _add(self, cell: int) -> None:
        if self._history.helped:
            self._with_help.add(cell)
            self._shows_help = True
        else:
            self._alone.add(cell)

    def catch_up(self) -> None:
        """Light what the picture has not reached yet."""
        while self._unlit:
            self._fog.light(self._unlit.pop())

    def retrace(self) -> Sliced[None]:
        """After a jump, light all that the attempt is entitled to, and no more."""
        puzzle, helped = self._puzzle, self._history.helped
        if self._shows_help and not helped:
            self._fog.darken()
        self._shows_help, self._unlit = helped, []
        position = puzzle.initial
        self._fog.light(puzzle.player_cell(position))
        for number, move in enumerate(self._history.moves().lower(), 1):
            position = puzzle.run(position, move).position
            self._add(puzzle.player_cell(position))
            if number % LONGEST_RUN == 0:
                yield
        for number, cell in enumerate([*self._alone, *(self._with_help if helped else ())], 1):
            self._fog.light(cell)
            if number % LONGEST_RUN == 0:
                yield

    def memo(self) -> list[list[int]] | None:
        parts = self._alone, self._with_help if self._history.helped else set()
        return list(map(sorted, parts)) if 0 < sum(map(len, parts)) <= _MOST_CELLS_SAVED else None

    def restore(self, memo: object) -> None:
        match memo:
            case [list(alone), list(with_help)] if all(isinstance(cell, int) for cell in alone + with_help):
                self._alone, self._with_help = set(alone), set(with_help)
