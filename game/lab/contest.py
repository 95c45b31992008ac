"""Some searches of one maze, run one after another in one process so that their times compare, and their clock."""

from typing import Any

from game.core.result import Result
from game.lab.playback import Playback
from game.lab.timeline import Timeline, build_timeline
from game.maze.rules import Maze
from game.worker import Job, Worker
from game.worker.jobs import result_of


def timeline_and_result(job: Job[Any], solver: str) -> tuple[Timeline | None, Result]:
    """Of a finished job. One that was stopped, or was not asked for a timeline, has only its result."""
    if isinstance(job.result, Timeline):
        return job.result, job.result.result
    return None, result_of(job, solver)


class Entrant:
    def __init__(self, solver: str) -> None:
        self.solver = solver
        self.result: Result | None = None
        self.timeline: Timeline | None = None

    @property
    def name(self) -> str:
        """A user's own solver without its folders."""
        return self.solver.replace("\\", "/").rpartition("/")[2]


class Contest:
    def __init__(self, maze: Maze, brisk: bool = False) -> None:
        self.maze, self._brisk = maze, brisk
        self.entrants: list[Entrant] = []
        self.playback: Playback | None = None
        """Once all have run, if any has something to show."""
        self._worker = Worker()
        self._job: Job[Timeline | Result] | None = None

    @property
    def beat(self) -> float:
        return self.playback.beat if self.playback else 0

    @property
    def is_over(self) -> bool:
        return not self._job and (not self.playback or self.playback.finished)

    def start(self, solvers: list[str]) -> None:
        self.entrants, self.playback = [Entrant(solver) for solver in solvers], None
        self._job = self._worker.submit(build_timeline, self.maze, solvers[0])

    def collect(self) -> bool:
        """Call it every frame. Returns whether a search has come in."""
        job = self._job
        if not job:
            return False
        self._worker.poll()
        if not job.done:
            return False
        entrant, *waiting = [entrant for entrant in self.entrants if entrant.result is None]
        entrant.timeline, entrant.result = timeline_and_result(job, entrant.solver)
        self._job = self._worker.submit(build_timeline, self.maze, waiting[0].solver) if waiting else None
        timelines = [entrant.timeline for entrant in self.entrants if entrant.timeline]
        if timelines and not waiting:
            self.playback = Playback(timelines, self._brisk)
        return True

    def close(self) -> None:
        self._worker.close()
