"""What makes a maze a game: fog."""

from game.maze.rules import Maze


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
