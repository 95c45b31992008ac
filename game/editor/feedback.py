"""The solver that looks over the author's shoulder. It never answers for a board that has since changed."""

from typing import Any

from game.core.budget import Limits
from game.core.errors import LevelError
from game.core.result import Result
from game.editor.draft import Draft
from game.lab.timeline import Timeline, build_timeline
from game.warehouse.planner.floor import Floor
from game.warehouse.rules import Warehouse
from game.worker import Job, Worker
from game.worker.jobs import result_of, solve_without_trace

# A small maze is answered within this, and so its route is redrawn without a blink.
_PATIENCE = 0.004


class Feedback:
    def __init__(self) -> None:
        self.timeline: Timeline | None = None
        self.result: Result | None = None
        self.dead_squares = 0
        self._worker = Worker()
        self._worker.warm_up()
        self._question: tuple[tuple[str, ...], str] | None = None
        self._job: Job[Any] | None = None

    def look_at(self, draft: Draft) -> bool:
        """Call it every frame. Returns whether the feedback has changed."""
        solver = (draft.search or "bfs") if draft.kind == "maze" else "fast"
        is_new = (draft.rows, solver) != self._question
        if is_new:
            self._question = draft.rows, solver
            self._ask(draft, solver)
        self._worker.poll(_PATIENCE if is_new and self._job else 0)
        if not (self._job and self._job.done):
            return is_new
        job, self._job = self._job, None
        self.timeline = job.result if isinstance(job.result, Timeline) else None
        self.result = self.timeline.result if self.timeline else result_of(job, solver)
        return True

    def _ask(self, draft: Draft, solver: str) -> None:
        self._worker.cancel()
        self.timeline = self.result = self._job = None
        self.dead_squares, puzzle = 0, draft.checked
        if isinstance(puzzle, Warehouse):
            self.dead_squares = puzzle.floor & ~Floor.of(puzzle).live
            self._job = self._worker.submit(solve_without_trace, puzzle, solver, None, limits=Limits(60, 1024))
        elif not isinstance(puzzle, LevelError):
            self._job = self._worker.submit(build_timeline, puzzle, solver)

    def close(self) -> None:
        self._worker.close()
        self._question = None if self._job else self._question
        self._job = None
