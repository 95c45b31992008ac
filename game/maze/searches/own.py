"""A user's own maze search: the view of the maze that it is given, and the check of its route."""

from collections.abc import Iterable
from itertools import islice, pairwise
from typing import Any

from game.core.errors import GameError, Message, excerpt
from game.core.grid import Cell
from game.core.notation import Notation
from game.core.puzzle import State
from game.core.replay import MAX_MOVES
from game.maze.mouse_walk import route_of
from game.maze.notation import MazeNotation
from game.maze.rules import Maze
from game.maze.searches.adapter import starting_at
from game.own.harness import Harness
from game.own.journal import Journal
from game.own.solver import own_solver
from game.search.trace import ADD, REVISIT, VISIT, Frontier, Route, Trace

_UNSEEN, _SEEN, _VISITED = range(3)


def _most_repeats(maze: Maze) -> int:
    """That are recorded. Further ones are only counted."""
    return max(4 * maze.size, 1_000_000)


class MazeView:
    """What a user's own search is given. A cell is a `(row, column)` tuple. Only the game creates one."""

    def __init__(self, maze: Maze, journal: Journal) -> None:
        self.rows, self.columns = maze.rows, maze.columns
        self.start, self.exit = maze.cell(maze.start), maze.cell(maze.exit)
        self._maze, self._journal = maze, journal
        self._steps = maze.steps("drul")
        self._state = bytearray(maze.size)
        self._repeats_left = _most_repeats(maze)

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The open cells beside this one, in the order down, right, up, left."""
        index = _open_cell(self._maze, cell)
        found = [index + step for step in self._steps if self._maze.cells[index + step]]
        for neighbour in found:
            if self._state[neighbour] == _UNSEEN:
                self._state[neighbour] = _SEEN
                self._journal.record(ADD | neighbour)
        return [self._maze.cell(neighbour) for neighbour in found]

    def cost(self, cell: Cell) -> int:
        """What it costs to enter a cell: 5 for mud, otherwise 1."""
        return self._maze.cost(_open_cell(self._maze, cell))

    def visit(self, cell: Cell) -> None:
        """Say that this is now the current cell, to be drawn and counted."""
        index = _open_cell(self._maze, cell)
        is_new = self._state[index] != _VISITED
        self._journal.count_visit(index, is_new)
        if is_new:
            self._state[index] = _VISITED
            self._journal.record(VISIT | index)
        elif self._repeats_left:
            self._repeats_left -= 1
            self._journal.record(REVISIT | index)


class MazeHarness(Harness):
    def __init__(self, notation: Notation, start: State) -> None:
        self._maze = starting_at(notation.puzzle, start)
        super().__init__(MazeNotation(self._maze), start)

    @property
    def most_events(self) -> int:
        return 2 * self._maze.size + _most_repeats(self._maze)

    def view(self, journal: Journal) -> MazeView:
        return MazeView(self._maze, journal)

    def visit_cell(self, view: object, cell: Cell) -> bool:
        assert isinstance(view, MazeView)
        view.visit(cell)
        return True

    def moves_of(self, answer: object) -> str:
        return self._maze.spell(_checked_route(self._maze, answer))

    def tidied(self, moves: str) -> str:
        return self._maze.spell(_without_loops(route_of(self._maze, moves).tolist()))

    def trace(self, journal: Journal, most_steps: int) -> Trace:
        trace = Trace(Frontier.SEEN)
        trace.events = events = journal.events()
        if most_steps < journal.visits:
            visits = (at for at, event in enumerate(events) if event >= VISIT)
            del events[next(islice(visits, most_steps, None), len(events)) :]
        trace.left_out = journal.visits - trace.visits()
        return trace


def _open_cell(maze: Maze, cell: Any) -> int:
    if not (isinstance(cell, tuple | list) and len(cell) == 2 and type(cell[0]) is type(cell[1]) is int):
        raise GameError("{text} is not a (row, column) cell", text=excerpt(cell))
    if not maze.contains(*cell) or not maze.cells[maze.index(*cell)]:
        if not maze.contains(*cell) and maze.contains(*reversed(cell)):
            raise GameError("{cell} is outside the maze: a cell is (row, column), not (x, y)", cell=tuple(cell))
        raise GameError("{cell} is a wall or outside the maze", cell=tuple(cell))
    return maze.index(*cell)


def _checked_route(maze: Maze, answer: object) -> Route:
    if isinstance(answer, str | dict | set) or not isinstance(answer, Iterable):
        raise GameError("it must return a list of cells or None, not {text}", text=excerpt(answer))
    try:
        route = [_open_cell(maze, cell) for cell in islice(answer, MAX_MOVES)]
        if not route:
            raise GameError("it is empty: where there is no route, return None")
        if route[0] != maze.start:
            if route[0] == maze.exit:
                raise GameError("it begins at the exit, so it needs to be reversed")
            raise GameError("it does not begin at the start {cell}", cell=maze.cell(maze.start))
        for before, after in pairwise(route):
            if after - before not in maze.offsets.values():
                raise GameError("it jumps from {before} to {after}", before=maze.cell(before), after=maze.cell(after))
        if maze.exit not in route:
            raise GameError("it does not reach the exit {cell}", cell=maze.cell(maze.exit))
    except GameError as error:
        raise GameError("its route is illegal: {cause}", cause=error.message) from None
    return route[: route.index(maze.exit) + 1]


def _without_loops(route: Route) -> Route:
    last_time = {cell: at for at, cell in enumerate(route)}
    direct, at = [], 0
    while at < len(route):
        direct.append(route[at])
        at = last_time[route[at]] + 1
    return direct


OWN_SEARCH = own_solver(
    MazeHarness,
    MazeNotation,
    Message("Your own search. Its route is checked."),
    Message("the solver found no route, which proves nothing: bfs can tell whether there is one"),
)
