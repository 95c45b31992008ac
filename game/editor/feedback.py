"""The solver that looks over the author's shoulder. It never answers for a board that has since changed."""

from dataclasses import replace
from typing import Any

from game.core.budget import Limits
from game.core.errors import LevelError, Message
from game.core.level import Level, StoredMoves
from game.core.puzzle import Puzzle
from game.core.result import Result
from game.core.view import Spread
from game.editor.draft import Draft
from game.kinds import KINDS
from game.lab.contest import timeline_and_result
from game.lab.timeline import Timeline, build_timeline
from game.worker import Job, Worker
from game.worker.jobs import solve_without_trace


class Feedback:
    def __init__(self, is_brief: bool = False) -> None:
        """A brief one tells only whether there is a solution, and a maze's route."""
        self._is_brief = is_brief
        self.timeline: Timeline | None = None
        self.result: Result | None = None
        self.verdict: Message | None = None
        """For a level that was solved."""
        self.remark: tuple[Spread, Message] | None = None
        self._worker = Worker()
        self._worker.warm_up()
        self._question: tuple[tuple[str, ...], str] | None = None
        self._is_asked = False
        self._job: Job[Any] | None = None

    def look_at(self, draft: Draft) -> bool:
        """Call it every frame. Returns whether the feedback has changed."""
        if (draft.rows, draft.solver) != self._question:
            self._question = draft.rows, draft.solver
            self._forget()
            return True
        # The solver is asked once the board has rested for a frame, as it seldom does in the middle of a stroke.
        is_new = not self._is_asked
        if is_new:
            self._ask(draft)
        self._worker.poll()
        if not (self._job and self._job.done):
            return is_new
        job, self._job = self._job, None
        self.timeline, self.result = timeline_and_result(job, draft.solver)
        if self._is_brief:
            self.timeline = self.timeline and self.timeline.with_only_the_route()
        if self.result.moves is not None and self._is_brief:
            self.verdict = Message("Solvable. Moves: {count}.", count=len(self.result.moves))
        elif self.result.moves is not None and isinstance(draft.checked, Puzzle):
            self.verdict = draft.drawing.verdict(draft.checked, self.result.moves, self.result.expanded)
        return True

    def with_solution(self, draft: Draft) -> Level:
        """The level to play or save. It has the solver's moves as its par, if its kind keeps them and they are in."""
        level, result = draft.level(), self.result
        is_current = (draft.rows, draft.solver) == self._question
        if draft.drawing.keeps_solution and is_current and result and result.optimal and result.moves:
            return replace(level, stored_moves=(StoredMoves(result.moves),))
        return level

    def _forget(self) -> None:
        self._worker.cancel()
        self.timeline = self.result = self.verdict = self.remark = self._job = None
        self._is_asked = False

    def _ask(self, draft: Draft) -> None:
        self._is_asked = True
        puzzle = draft.checked
        if isinstance(puzzle, LevelError):
            return
        self.remark = None if self._is_brief else draft.drawing.remark(puzzle)
        if KINDS[draft.kind].has_lab:
            self._job = self._worker.submit(build_timeline, puzzle, draft.solver)
        else:
            self._job = self._worker.submit(solve_without_trace, puzzle, draft.solver, None, limits=Limits(60, 1024))

    def close(self) -> None:
        self._worker.close()
        if self._job:
            self._question = self._job = None
