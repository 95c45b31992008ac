"""Carry out a plan in the player's own game, so that they can take over at any moment."""

import time
from collections.abc import Callable

from game.core.puzzle import Step
from game.core.slices import SECONDS_A_FRAME
from game.play.history import LONGEST_RUN, History

SPEEDS = (1, 2, 4, 7, 12, 25, 60, 200, 1000)
"""Moves a second."""


class Autopilot:
    def __init__(self, history: History, moves: str, gear: int, moved: Callable[[list[Step]], object]) -> None:
        """`moved` is told of each change of position, with its steps if they are few enough to show."""
        self._moved = moved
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
    def speed(self) -> int:
        return SPEEDS[self.gear]

    @property
    def finished(self) -> bool:
        return self.index == len(self.moves)

    @property
    def is_seeking(self) -> bool:
        return self.index != self._target

    @property
    def is_driving(self) -> bool:
        return not (self.paused or self.finished or self.is_seeking)

    def shift(self, by: int) -> None:
        self.gear = min(max(self.gear + by, 0), len(SPEEDS) - 1)

    def toggle(self) -> None:
        """Pause, go on, or at the end start again."""
        self.paused = not (self.paused or self.finished)
        if self.finished:
            self.seek(0)

    def pause_and_step(self, by: int) -> None:
        self.paused = True
        self.step(by)

    def step(self, by: int) -> None:
        """One move on, or with -1 one back."""
        if not 0 <= self.index + by <= len(self.moves):
            return
        steps = self._history.play(self.moves[self.index]) if by > 0 else self._history.undo()
        self._target = self.index
        self._end_at_a_win()
        self._moved(steps)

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
        self._moved([])

    def _end_at_a_win(self) -> None:
        """A stored solution may walk on after it has won."""
        if self._history.is_won:
            self.moves, self._target = self.moves[: self.index], self.index
