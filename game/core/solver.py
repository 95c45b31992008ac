"""The one interface to solvers. A solver is a function from an `Attempt` to moves, and what is known about it."""

import contextlib
import gc
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.core.budget import Budget, Stopped
from game.core.errors import GameError, Message
from game.core.puzzle import Puzzle, State
from game.core.replay import count_pushes, replay
from game.core.result import Result, Status, Steps

EXHAUSTED = Message("every position that can be reached was tried, and none is solved")


class UnsolvableError(GameError):
    """A solver raises this only with a proof, which the message gives."""


class Attempt:
    """What a solver is given: a puzzle, a start and limits. It reports its steps and its solutions here."""

    def __init__(self, name: str, puzzle: Puzzle, start: State, budget: Budget) -> None:
        self.name = name
        """The solver's."""
        self.puzzle = puzzle
        self.start = start
        self.budget = budget
        """Call its `check` often, and count positions in its `expanded`."""
        self.trace: Steps | None = None
        """A solver that can be watched puts the log of its steps here, before it begins to fill it."""
        self._best: tuple[int, int] | None = None
        self._seconds: float | None = None

    def offer(self, moves: str) -> None:
        """Replay a solution, and report it if it beats the last one in cost or in pushes."""
        played = replay(self.puzzle, moves, self.start)
        if played.problem:
            raise AssertionError(f"{self.name} returned a wrong solution: {played.problem}")
        cost, pushes = played.cost, count_pushes(played.moves)
        if self._best is None or cost < self._best[0] or pushes < self._best[1]:
            self._best = cost, pushes
            self.budget.report_solution(played.moves)

    def stop_clock(self) -> float:
        """The seconds that the search took. Only the first call stops the clock."""
        if self._seconds is None:
            self._seconds = self.budget.elapsed()
        return self._seconds

    def expanded(self) -> int:
        return max(self.budget.expanded, 1) if self.trace is None else self.trace.expanded()


@dataclass(frozen=True)
class Solver:
    run: Callable[[Attempt], str | None]
    """Returns the moves from the start to a win, or None when it has nothing left to try."""
    summary: Message
    """How it works, and what it guarantees."""
    optimal: bool = False
    excuse: Message | None = None
    """For a solver whose None proves nothing, why not."""
    is_linear: bool = False
    """Whether its time and memory grow only with the board's cells. Then it needs no worker to stop it."""
    needs_collector: bool = False
    """Our searches make millions of objects and no cycles, so Python's garbage collector would only pause them."""

    def solve(self, attempt: Attempt) -> Result:
        """Run it, and put whatever comes of that into a result. A solution is replayed first."""
        with _collector(self.needs_collector):
            return self._result(attempt)

    def _result(self, attempt: Attempt) -> Result:
        try:
            moves = self.run(attempt)
        except UnsolvableError as proof:
            return _failure(attempt, "unsolvable", proof.message)
        except Stopped as stop:
            return _failure(attempt, "gave-up", stop.reason, was_stopped=True)
        except MemoryError:
            return _failure(attempt, "gave-up", Message("the computer ran out of memory"), was_stopped=True)
        if moves is None and self.excuse:
            return _failure(attempt, "gave-up", self.excuse)
        if moves is None:
            return _failure(attempt, "unsolvable", EXHAUSTED)
        seconds = attempt.stop_clock()
        attempt.offer(moves)
        return Result(attempt.name, "solved", moves, self.optimal, attempt.expanded(), seconds, trace=attempt.trace)


def _failure(attempt: Attempt, status: Status, why: Message, was_stopped: bool = False) -> Result:
    seconds = attempt.stop_clock()
    return Result(attempt.name, status, None, False, attempt.expanded(), seconds, why, attempt.trace, was_stopped)


@contextlib.contextmanager
def _collector(is_on: bool) -> Iterator[None]:
    was_on = gc.isenabled()
    _switch_collector(is_on)
    try:
        yield
    finally:
        _switch_collector(was_on)


def _switch_collector(is_on: bool) -> None:
    if is_on:
        gc.enable()
    else:
        gc.disable()
