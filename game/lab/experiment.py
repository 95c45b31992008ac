"""Measure maze searches against each other, on the same mazes."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from statistics import fmean

from game import solvers
from game.core.budget import Budget, Limits
from game.core.replay import replay
from game.core.result import Result
from game.maze.generator import generate_maze
from game.maze.rules import Maze
from game.worker import Job
from game.worker.jobs import solve_all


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

    def measures(self) -> dict[str, float | None]:
        """Means. `route` and `cost` are over the trials that found a route, and the rest over all."""
        routes = [len(result.moves) for result in self.results if result.moves is not None]
        return {
            "expanded": fmean(result.expanded for result in self.results),
            "seconds": fmean(result.seconds for result in self.results),
            "route": fmean(routes) if routes else None,
            "cost": fmean(self.costs) if routes else None,
            "shortest": self.shortest_routes / len(self.results),
            "solved": len(routes) / len(self.results),
        }


@dataclass(frozen=True)
class Trial:
    maze: Maze
    size: int | str
    density: float
    level: int | None = None


def random_trials(sizes: list[int], densities: list[float], count: int, seed: int) -> Iterator[Trial]:
    for size in sizes:
        for density in densities:
            for trial in range(count):
                maze = generate_maze(size, size, "random", f"{seed} {size} {density} {trial}", density=density)
                yield Trial(maze, size, density)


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
        asked: list[tuple[Trial, str | None]] = []

        def calls() -> Iterator[tuple[Maze, str, None]]:
            for trial in trials:
                shortest = solvers.solve(trial.maze, "bfs", None, Budget()).moves
                for name in self._names:
                    if name not in self.failures:
                        asked.append((trial, shortest))
                        yield trial.maze, name, None

        with contextlib.closing(solve_all(calls(), self._limits, watch=watch)) as results:
            for _, result in results:
                self._record(*asked.pop(0), result)
                advance()

    def _record(self, trial: Trial, shortest: str | None, result: Result) -> None:
        if result.was_stopped:
            self.failures.setdefault(result.solver, result)
            return
        key = (result.solver, trial.size, trial.density, trial.level)
        row = self._rows.setdefault(key, Row(*key))
        if result.moves is not None:
            row.costs.append(replay(trial.maze, result.moves).cost)
            if len(result.moves) == len(shortest or ""):
                row.shortest_routes += 1
        row.results.append(result)
