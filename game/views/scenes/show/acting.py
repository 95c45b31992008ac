"""One act of the show: the AI thinks, carries out its plan, and takes a bow."""

from game.core.budget import Limits
from game.core.errors import Message
from game.core.result import Result
from game.lab.spectacle import beats_of_moves, search_and_moves
from game.lab.timeline import Timeline
from game.play.show import Act
from game.views.parts.performance import Performance
from game.views.shell.window import GameWindow
from game.views.stage.search_marks import SearchMoment
from game.worker import Job, Worker
from game.worker.jobs import solve_without_trace

_OPENING, _SPREADING, _ADMIRING, _PLANNING = 1.2, 7.0, 0.5, 3.0
"""In seconds. A plan is often ready sooner than its sentence can be read."""
_RUN_SECONDS, _WALK_SECONDS = 5.0, 11.0
_SLOWEST, _FASTEST = 4.0, 12.0
"""In moves a second."""
_GLOW_SECONDS = 0.5
_LIMITS = Limits(seconds=15)


class Acting:
    def __init__(self, window: GameWindow, act: Act, worker: Worker) -> None:
        self.act, self._worker = act, worker
        self.performance = Performance(window, act, is_silent=False)
        self._clock = 0.0
        self._timeline: Timeline | None = None
        self._beats: list[int] = []
        self._job: Job[Result] | None = None
        self._sets_off_at = _PLANNING
        self._moving_seconds = _WALK_SECONDS
        if act.kind.has_lab:
            self._timeline, self.performance.moves = search_and_moves(act.level.puzzle, act.solver)
            self._beats, self._sets_off_at = beats_of_moves(self._timeline), _OPENING
            if not self._timeline.walks:
                self._sets_off_at += _SPREADING + _ADMIRING
                self._moving_seconds = _RUN_SECONDS

    @property
    def is_thinking(self) -> bool:
        return self._clock < self._sets_off_at or not self.performance.moves

    @property
    def is_over(self) -> bool:
        """An act whose planner fails is passed over."""
        job = self._job
        has_failed = job is not None and job.done and not (job.result and job.result.moves)
        return self.performance.is_over or (has_failed and self._clock >= self._sets_off_at)

    @property
    def sentence(self) -> Message:
        if self.performance.is_won:
            return self.act.kind.words.victory
        return self.act.lines.thinking if self.is_thinking else self.act.announce(self.performance.moves)

    def interrupt(self) -> None:
        """The worker is about to end, so a plan that has not come in must be asked for again."""
        self._job = None

    def update(self, seconds: float, speed: float, is_paused: bool) -> bool:
        said, performance = self.sentence, self.performance
        if not performance.moves:
            self._plan()
        if not is_paused:
            self._clock += seconds * speed
        pace = min(max(len(performance.moves) / self._moving_seconds, _SLOWEST), _FASTEST)
        has_moved = performance.update(seconds, pace * speed, is_paused or self.is_thinking)
        ground = performance.stage.ground
        marked, ground.search = ground.search, self._moment(self._timeline) if self._timeline else None
        return has_moved or ground.search != marked or self.sentence != said

    def _plan(self) -> None:
        if not self._job:
            puzzle, solver = self.act.level.puzzle, self.act.solver
            self._job = self._worker.submit(solve_without_trace, puzzle, solver, None, limits=_LIMITS)
        self._worker.poll()
        if self._job.result:
            self.performance.moves = self._job.result.moves or ""

    def _moment(self, timeline: Timeline) -> SearchMoment:
        if timeline.walks:
            return SearchMoment(timeline, self._beats[self.performance.made])
        rate = timeline.search_ends / _SPREADING
        beat = int(max(self._clock - _OPENING, 0) * rate)
        if beat >= timeline.search_ends:
            return SearchMoment(timeline, timeline.search_ends)
        return SearchMoment(timeline, beat, rate * _GLOW_SECONDS)
