"""Measure maze searches against each other, on the same mazes."""

import contextlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean, quantiles
from typing import NamedTuple

from game import solvers
from game.core.budget import Budget, Limits
from game.core.replay import replay
from game.core.result import Result
from game.lab.trials import Trial
from game.maze.rules import Maze
from game.worker import Job
from game.worker.jobs import solve_all

_MAZES_A_BATCH = 200
_CELLS_A_BATCH = 1_000_000


class Quartiles(NamedTuple):
    """The middle half of some values lies between `q1` and `q3`."""

    q1: float
    median: float
    q3: float


def quartiles(values: Sequence[float]) -> Quartiles | None:
    """As a spreadsheet's QUARTILE gives them."""
    if not values:
        return None
    if len(values) == 1:
        return Quartiles(values[0], values[0], values[0])
    return Quartiles(*quantiles(values, method="inclusive"))


@dataclass
class Row:
    """One solver's trials on one kind of maze."""

    solver: str
    size: int | str
    density: float
    level: int | None = None
    results: list[Result] = field(default_factory=list)
    costs: list[int] = field(default_factory=list)
    shortest_routes: int = 0

    def samples(self) -> dict[str, Sequence[float]]:
        """A value for each trial. `route` and `cost` have one only for the trials that found a route."""
        return {
            "expanded": [result.expanded for result in self.results],
            "seconds": [result.seconds for result in self.results],
            "route": [len(result.moves) for result in self.results if result.moves is not None],
            "cost": self.costs,
        }

    def measures(self) -> dict[str, float | None]:
        """The means of the samples, and then the shares of all trials."""
        means = {name: fmean(values) if values else None for name, values in self.samples().items()}
        trials = len(self.results)
        return means | {"shortest": self.shortest_routes / trials, "solved": len(self.costs) / trials}


class _Run(NamedTuple):
    """One solver on one maze."""

    row: Row
    maze: Maze
    fewest_steps: int


class Experiment:
    """What it has measured can be read at any time, and so also after it was stopped."""

    def __init__(self, names: list[str], limits: Limits) -> None:
        self._names, self._limits = names, limits
        self._rows: dict[tuple[object, ...], Row] = {}
        self.failures: dict[str, Result] = {}
        """A solver that fails is dropped, or it would use up its limit in every trial."""

    def rows(self, trials_a_row: int) -> list[Row]:
        """Only whole rows, since means over fewer mazes cannot be compared with them."""
        rows = self._rows.values()
        return [row for row in rows if row.solver not in self.failures and len(row.results) == trials_a_row]

    def run(self, trials: Iterable[Trial], watch: Callable[[Job[Result]], None], advance: Callable[[], None]) -> None:
        asked: deque[_Run] = deque()

        def calls() -> Iterator[tuple[Maze, str, None]]:
            for batch in _batches(trials):
                for run in self._plan(batch):
                    if run.row.solver in self.failures:
                        advance()
                    else:
                        asked.append(run)
                        yield run.maze, run.row.solver, None

        with contextlib.closing(solve_all(calls(), self._limits, watch=watch)) as results:
            for _, result in results:
                self._record(asked.popleft(), result)
                advance()

    def _plan(self, batch: list[Trial]) -> list[_Run]:
        """The rows go maze by maze. The runs go solver by solver, since changing solvers can cost a new process."""
        runs: dict[str, list[_Run]] = {name: [] for name in self._names}
        for trial in batch:
            fewest_steps = len(solvers.solve(trial.maze, "bfs", None, Budget()).moves or "")
            for name in self._names:
                key = (name, trial.size, trial.density, trial.level)
                row = self._rows.setdefault(key, Row(*key))
                runs[name].append(_Run(row, trial.maze, fewest_steps))
        return [run for name in self._names for run in runs[name]]

    def _record(self, run: _Run, result: Result) -> None:
        row = run.row
        if result.was_stopped:
            self.failures[row.solver] = result
            return
        if result.moves is not None:
            row.costs.append(replay(run.maze, result.moves).cost)
            if len(result.moves) == run.fewest_steps:
                row.shortest_routes += 1
        row.results.append(result)


def _batches(trials: Iterable[Trial]) -> Iterator[list[Trial]]:
    """A batch is held in memory until every solver has done it, so large mazes come in small batches."""
    batch: list[Trial] = []
    cells = 0
    for trial in trials:
        batch.append(trial)
        cells += trial.maze.size
        if len(batch) == _MAZES_A_BATCH or cells >= _CELLS_A_BATCH:
            yield batch
            batch, cells = [], 0
    if batch:
        yield batch
