"""The rival: an AI mouse that races the player to the cheese."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, groupby

from game.core.budget import Budget
from game.core.errors import Message
from game.core.solver import Attempt
from game.core.view import Character
from game.maze.mouse_walk import MouseWalk, is_walked, route_of
from game.maze.rules import Maze
from game.maze.searches import SEARCHES
from game.search.trace import Trace

RIVAL_SPEED = 4.0
"""Cost a second: four open cells, or most of one of mud."""

RIVALS = {
    "dfs": Character(Message("Dash"), Message("Dash dives down every path to its end."), "rival_dfs"),
    "backtrack": Character(
        Message("Crumb"), Message("Crumb goes back to the last turning after a dead end."), "rival_backtrack"
    ),
    "wall-follower": Character(
        Message("Hugo"), Message("Hugo always keeps one paw on the wall."), "rival_wall-follower"
    ),
    "greedy": Character(
        Message("Gobble"), Message("Gobble follows the smell of cheese, even through mud."), "rival_greedy"
    ),
    "bfs": Character(Message("Ripple"), Message("Ripple takes the fewest steps, mud or no mud."), "rival_bfs"),
    "astar": Character(Message("Star"), Message("Star always knows the quickest way."), "rival_astar"),
    "dijkstra": Character(Message("Penny"), Message("Penny counts the cost of every step."), "rival_dijkstra"),
    "bidirectional": Character(
        Message("Echo"), Message("Echo plans the way from both ends at once."), "rival_bidirectional"
    ),
    "bfs-forward": Character(
        Message("Slant"), Message("Slant only ever goes down or to the right."), "rival_bfs-forward"
    ),
}
"""Who races with each search."""

# The search runs while the level opens, so it must be over in a few frames.
_MOST_CELLS = 50_000


class Rival:
    """It walks what its solver walks, in real time. Its owner adds the seconds to `clock`."""

    def __init__(self, maze: Maze, walk: Iterable[int]) -> None:
        # In the lab the mouse stands still for some beats. A rival does not.
        self._cells = [cell for cell, _ in groupby(walk)]
        self._arrivals = list(accumulate((maze.cost(cell) / RIVAL_SPEED for cell in self._cells[1:]), initial=0.0))
        self._reaches_cheese = self._cells[-1] == maze.exit
        self.clock = 0.0

    @classmethod
    def racing(cls, maze: Maze, solver_name: str) -> "Rival | None":
        """A rival that follows a built-in search. None if the maze is too large, or the search was stopped."""
        if maze.size > _MOST_CELLS:
            return None
        result = SEARCHES[solver_name].solve(Attempt(solver_name, maze, maze.initial, Budget()))
        if result.was_stopped:
            return None
        assert isinstance(result.trace, Trace)
        if is_walked(result.trace):
            return cls(maze, MouseWalk(maze, result.trace).cells)
        return cls(maze, route_of(maze, result.moves or ""))

    @property
    def seconds_needed(self) -> float:
        return self._arrivals[-1]

    @property
    def has_won(self) -> bool:
        return self.wins_by(self.clock)

    def wins_by(self, clock: float) -> bool:
        return self._reaches_cheese and clock >= self.seconds_needed

    def place(self) -> tuple[int, int, float]:
        """The cell that it is leaving, the cell that it is entering, and how far along it is."""
        at = bisect_right(self._arrivals, self.clock)
        if at == len(self._cells):
            return self._cells[max(at - 2, 0)], self._cells[-1], 1.0
        left, arrives = self._arrivals[at - 1 : at + 1]
        return self._cells[at - 1], self._cells[at], (self.clock - left) / (arrives - left)
