"""A maze search knows only cells, which keeps it short and quick. This fits it to the interface of all solvers."""

import copy
from collections.abc import Callable

from game.core.errors import Message
from game.core.solver import Attempt, Solver, UnsolvableError
from game.maze.rules import Maze
from game.search.trace import Frontier, Route, Trace


def as_solver(
    search: Callable[[Maze, Trace], Route | None],
    frontier: Frontier,
    summary: Message,
    optimal: bool = False,
    excuse: Message | None = None,
) -> Solver:
    def run(attempt: Attempt) -> str | None:
        maze = maze_of(attempt)
        trace = attempt.trace = Trace(frontier)
        route = search(maze, trace)
        attempt.stop_clock()
        if route is not None:
            return maze.spell(route)
        if excuse:
            return None
        raise UnsolvableError("the mouse is trapped: no route leads to the exit")

    return Solver(run, summary, optimal, excuse, is_linear=True)


def maze_of(attempt: Attempt) -> Maze:
    """A copy of the attempt's maze that starts where the mouse now is."""
    maze = copy.copy(attempt.puzzle)
    assert isinstance(maze, Maze)
    maze.start, maze.initial = maze.player_cell(attempt.start), attempt.start
    return maze
