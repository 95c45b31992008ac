"""A user's own maze search: the view of the maze that it is given, and the check of its route."""

from collections.abc import Iterable
from itertools import islice, pairwise
from typing import Any

from game.core.budget import Budget
from game.core.errors import GameError, Message
from game.core.grid import Cell
from game.core.replay import MAX_MOVES
from game.core.solver import Attempt, Solver
from game.maze.rules import Maze
from game.maze.searches.adapter import maze_of
from game.search.own import users_function
from game.search.trace import ADD, REVISIT, VISIT, Frontier, Route, Trace

_UNSEEN, _SEEN, _VISITED = range(3)


class MazeView:
    """What a user's own search is given. A cell is a `(row, column)` tuple. Only the game creates one."""

    def __init__(self, maze: Maze, trace: Trace, budget: Budget) -> None:
        self.rows, self.columns = maze.rows, maze.columns
        self.start, self.exit = maze.cell(maze.start), maze.cell(maze.exit)
        self._maze, self._record, self._budget = maze, trace.events.append, budget
        self._state = bytearray(maze.size)

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The open cells beside this one, in the order down, right, up, left."""
        self._budget.check()
        index = _open_cell(self._maze, cell)
        found = [index + step for step in self._maze.steps("drul") if self._maze.cells[index + step]]
        for neighbour in found:
            if self._state[neighbour] == _UNSEEN:
                self._state[neighbour] = _SEEN
                self._record(ADD | neighbour)
        return [self._maze.cell(neighbour) for neighbour in found]

    def cost(self, cell: Cell) -> int:
        """What it costs to enter a cell: 5 for mud, otherwise 1."""
        return self._maze.cost(_open_cell(self._maze, cell))

    def visit(self, cell: Cell) -> None:
        """Say that this is now the current cell. It is drawn, and counted once."""
        self._budget.check()
        index = _open_cell(self._maze, cell)
        self._record((REVISIT if self._state[index] == _VISITED else VISIT) | index)
        self._state[index] = _VISITED


def _open_cell(maze: Maze, cell: Any) -> int:
    if not (isinstance(cell, tuple | list) and len(cell) == 2 and type(cell[0]) is type(cell[1]) is int):
        raise GameError("{text} is not a (row, column) cell", text=repr(cell)[:40])
    if not maze.contains(*cell) or not maze.cells[maze.index(*cell)]:
        raise GameError("{cell} is a wall or outside the maze", cell=tuple(cell))
    return maze.index(*cell)


def _run(attempt: Attempt) -> str | None:
    maze = maze_of(attempt)
    trace = attempt.trace = Trace(Frontier.SEEN)
    with users_function(attempt) as search:
        answer = search(MazeView(maze, trace, attempt.budget))
        return None if answer is None else maze.spell(_checked_route(maze, answer))


def _checked_route(maze: Maze, answer: object) -> Route:
    if isinstance(answer, str | dict | set) or not isinstance(answer, Iterable):
        raise GameError("it must return a list of cells or None, not {text}", text=repr(answer)[:40])
    try:
        route = [_open_cell(maze, cell) for cell in islice(answer, MAX_MOVES)]
        if not route or route[0] != maze.start:
            raise GameError("it does not begin at the start {cell}", cell=maze.cell(maze.start))
        for before, after in pairwise(route):
            if after - before not in maze.offsets.values():
                raise GameError("it jumps from {before} to {after}", before=maze.cell(before), after=maze.cell(after))
        if maze.exit not in route:
            raise GameError("it does not reach the exit {cell}", cell=maze.cell(maze.exit))
    except GameError as error:
        raise GameError("its route is illegal: {cause}", cause=error.message) from None
    return _without_loops(route[: route.index(maze.exit) + 1])


def _without_loops(route: Route) -> Route:
    last_time = {cell: at for at, cell in enumerate(route)}
    direct, at = [], 0
    while at < len(route):
        direct.append(route[at])
        at = last_time[route[at]] + 1
    return direct


OWN_SEARCH = Solver(
    _run,
    Message("Your own search. Its route is checked."),
    excuse=Message("the solver found no route, which proves nothing: bfs can tell whether there is one"),
    needs_collector=True,
)
