"""Some searches of one level, run one after another in one process so that their times compare, and their clock."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.core.budget import Budget, Limits
from game.core.puzzle import Puzzle
from game.core.result import Result
from game.lab.playback import Playable, Playback
from game.own.names import short_name
from game.worker import Job, Worker
from game.worker.jobs import patient, result_of

P = TypeVar("P", bound=Puzzle)
T = TypeVar("T", bound=Playable)


def timeline_and_result(job: Job[Any], solver: str) -> tuple[Any, Result]:
    """Of a finished job. One whose worker died, or that was not asked for a timeline, has None for it."""
    if job.result is None or isinstance(job.result, Result):
        return None, result_of(job, solver)
    return job.result, job.result.result


class Entrant(Generic[T]):
    def __init__(self, solver: str) -> None:
        self.solver = solver
        self.result: Result | None = None
        self.timeline: T | None = None

    @property
    def name(self) -> str:
        return short_name(self.solver)


class Contest(Generic[P, T]):
    def __init__(self, puzzle: P, build: Callable[[P, str, Budget], T | Result], pace: float = 1) -> None:
        """`build` is the job that runs a solver and lays out its steps."""
        self.puzzle, self._build, self._pace = puzzle, build, pace
        self.entrants: list[Entrant[T]] = []
        self.playback: Playback | None = None
        """Once all have run, if any has something to show."""
        self._worker = Worker()
        self.job: Job[T | Result] | None = None

    @property
    def beat(self) -> float:
        return self.playback.beat if self.playback else 0

    @property
    def is_over(self) -> bool:
        return not self.job and (not self.playback or self.playback.finished)

    def start(self, solvers: list[str]) -> None:
        self.entrants, self.playback = [Entrant(solver) for solver in solvers], None
        self._run(solvers[0])

    def _run(self, solver: str) -> None:
        self.job = self._worker.submit(self._build, self.puzzle, solver, limits=patient(Limits()))

    def interrupt(self) -> None:
        """Stop the search that is under way, and keep its steps so far."""
        self._worker.interrupt()

    def collect(self) -> bool:
        """Call it every frame. Returns whether a search has come in."""
        job = self.job
        if not job:
            return False
        self._worker.poll()
        if not job.done:
            return False
        entrant, *waiting = [entrant for entrant in self.entrants if entrant.result is None]
        entrant.timeline, entrant.result = timeline_and_result(job, entrant.solver)
        self.job = None
        timelines = [entrant.timeline for entrant in self.entrants if entrant.timeline]
        if waiting:
            self._run(waiting[0].solver)
        elif timelines:
            self.playback = Playback(timelines, self._pace)
        return True

    def close(self) -> None:
        self._worker.close()
