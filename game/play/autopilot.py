"""Carry out a plan in the player's own game, so that they can take over at any moment."""

import time

from game.core.puzzle import State
from game.core.slices import SECONDS_A_FRAME
from game.play.history import LONGEST_RUN, History, Step

SPEEDS = (1, 2, 4, 7, 12, 25, 60, 200, 1000)
"""Moves a second."""


class Autopilot:
    def __init__(self, history: History, moves: str, gear: int) -> None:
        self.moves, self.gear = moves, gear
        self.start = history.position
        self.paused = False
        self._history, self._steps_before = history, history.now.steps
        self._target = 0

    @property
    def index(self) -> int:
        """How many of the moves have been made."""
        return self._history.now.steps - self._steps_before

    @property
    def position(self) -> State:
        return self._history.position

    @property
    def speed(self) -> int:
        return SPEEDS[self.gear]

    @property
    def finished(self) -> bool:
        return self.index == len(self.moves)

    @property
    def is_seeking(self) -> bool:
        return self.index != self._target

    def shift(self, by: int) -> None:
        self.gear = min(max(self.gear + by, 0), len(SPEEDS) - 1)

    def step(self, forward: bool) -> list[Step]:
        steps = self._history.play(self.moves[self.index]) if forward else self._history.undo()
        self._target = self.index
        self._end_at_a_win()
        return steps

    def seek(self, index: int) -> None:
        """Make for the position after `index` moves. A long way forward takes more calls of `catch_up`."""
        self._target = min(max(index, 0), len(self.moves))
        self._history.rewind(self._steps_before + self._target)
        self.catch_up()

    def catch_up(self) -> None:
        deadline = time.perf_counter() + SECONDS_A_FRAME
        while self.is_seeking and time.perf_counter() < deadline:
            self._history.play_run(self.moves[self.index : min(self.index + LONGEST_RUN, self._target)])
            self._end_at_a_win()

    def _end_at_a_win(self) -> None:
        """A stored solution may walk on after it has won."""
        if self._history.is_won:
            self.moves, self._target = self.moves[: self.index], self.index
