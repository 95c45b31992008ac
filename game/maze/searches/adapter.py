"""A maze search knows only cells, which keeps it short and quick. This fits it to the interface of all solvers."""

import copy
from collections.abc import Callable

from game.core.errors import Message
from game.core.puzzle import Puzzle, State
from game.core.result import Measure
from game.core.solver import Attempt, Solver, UnsolvableError
from game.maze.rules import Maze
from game.search.trace import Frontier, Route, Trace


def as_solver(
    search: Callable[[Maze, Trace], Route | None],
    frontier: Frontier,
    summary: Message,
    measure: Measure | None = None,
    excuse: Message | None = None,
) -> Solver:
    def run(attempt: Attempt) -> str | None:
        maze = starting_at(attempt.puzzle, attempt.start)
        trace = attempt.trace = Trace(frontier)
        route = search(maze, trace)
        attempt.stop_clock()
        if route is not None:
            return maze.spell(route)
        if excuse:
            return None
        raise UnsolvableError("the mouse is trapped: no route leads to the exit")

    return Solver(run, summary, measure, excuse, is_linear=True)


def starting_at(puzzle: Puzzle, position: State) -> Maze:
    """A copy of a maze that starts where the mouse now is."""
    maze = copy.copy(puzzle)
    assert isinstance(maze, Maze)
    maze.start, maze.initial = maze.player_cell(position), position
    return maze
