"""What makes a maze a game: fog, and a rival mouse."""

from bisect import bisect_right
from itertools import accumulate, pairwise

from game.lab.timeline import Timeline
from game.maze.rules import Maze

RIVAL_SPEED = 4.0
"""Cost a second: four open cells, or most of one of mud."""


class Fog:
    """What the lantern has shown. It is remembered through undo and restart, as a player would."""

    def __init__(self, maze: Maze, radius: int) -> None:
        self.radius = radius
        self.seen: set[int] = set()
        self._maze = maze
        span = range(-radius, radius + 1)
        self._disc = [(row, column) for row in span for column in span if row**2 + column**2 <= radius**2 + 1]

    def light(self, cell: int) -> None:
        row, column = self._maze.cell(cell)
        lit = ((row + down, column + right) for down, right in self._disc)
        self.seen.update(
            self._maze.index(r, c) for r, c in lit if -1 <= r <= self._maze.rows and -1 <= c <= self._maze.columns
        )


class Rival:
    """An AI mouse that walks what its solver walks, in real time."""

    def __init__(self, maze: Maze, timeline: Timeline) -> None:
        first = 1 if timeline.walks else timeline.search_ends
        cells = [timeline.mouse_at(beat) for beat in range(first, timeline.last_beat + 1)]
        self._cells = [maze.start, *(after for before, after in pairwise(cells) if after != before)]
        self._arrivals = list(accumulate((maze.cost(cell) / RIVAL_SPEED for cell in self._cells[1:]), initial=0.0))
        self._reaches_cheese = self._cells[-1] == maze.exit
        self.clock = 0.0

    @property
    def seconds_needed(self) -> float:
        return self._arrivals[-1]

    @property
    def has_won(self) -> bool:
        return self._reaches_cheese and self.clock >= self.seconds_needed

    def place(self) -> tuple[int, int, float]:
        """The cell that it is leaving, the cell that it is entering, and how far along it is."""
        at = bisect_right(self._arrivals, self.clock)
        if at == len(self._cells):
            return self._cells[max(at - 2, 0)], self._cells[-1], 1.0
        left, arrives = self._arrivals[at - 1 : at + 1]
        return self._cells[at - 1], self._cells[at], (self.clock - left) / (arrives - left)
