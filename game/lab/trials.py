"""The mazes of an experiment, and where their ends lie."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from game.core.grid import Cell
from game.maze.generator import scattered_maze
from game.maze.rules import MUD, OPEN, WALL, Maze

_TO_TEXT = bytes.maketrans(bytes([WALL, OPEN, MUD]), b"10~")


@dataclass(frozen=True)
class Trial:
    maze: Maze
    size: int | str
    density: float
    level: int | None = None


@dataclass(frozen=True)
class Ends:
    """The start and the exit that the user gave."""

    start: Cell | None = None
    exit: Cell | None = None
    are_random: bool = False
    """Whether an end that was not given is placed at random, or stays in its usual place."""

    def or_corners(self, side: int) -> tuple[Cell, Cell]:
        return self.start or (0, 0), self.exit or (side - 1, side - 1)

    def or_any_of(self, cells: Sequence[int], columns: int, random: Random) -> tuple[Cell, Cell]:
        """Two different ends. The `cells` to choose from are numbered in reading order."""
        while True:
            start = self.start or divmod(random.choice(cells), columns)
            exit = self.exit or divmod(random.choice(cells), columns)
            if start != exit:
                return start, exit


def random_trials(sizes: list[int], densities: list[float], ends: Ends, count: int, seed: int) -> Iterator[Trial]:
    for side in sizes:
        for density in densities:
            for trial in range(count):
                maze_seed = f"{seed} {side} {density} {trial}"
                if ends.are_random:
                    start, exit = ends.or_any_of(range(side * side), side, Random(f"{maze_seed} ends"))
                else:
                    start, exit = ends.or_corners(side)
                yield Trial(scattered_maze((side, side), density, start, exit, maze_seed), side, density)


def file_trials(mazes: dict[int, Maze], ends: Ends, count: int, seed: int) -> Iterator[Trial]:
    """The mazes were read with any ends that the user gave."""
    for number, maze in mazes.items():
        rows = maze.unframed(maze.cells.translate(_TO_TEXT).decode())
        density = round(sum(row.count("1") for row in rows) / (maze.rows * maze.columns), 3)
        # A file's walls are never moved, so random ends are taken from cells that are joined already.
        cells = _within_reach(maze, maze.exit if ends.exit else maze.start) if ends.are_random else []
        random = Random(f"{seed} {number}")
        for _ in range(count):
            placed = Maze(rows, *ends.or_any_of(cells, maze.columns, random)) if len(cells) > 1 else maze
            yield Trial(placed, f"{maze.rows}x{maze.columns}", density, number)


def _within_reach(maze: Maze, origin: int) -> Sequence[int]:
    """The cells that can be reached from one, numbered in reading order without the frame."""
    steps = maze.steps("drul")
    unseen = bytearray(maze.cells)
    unseen[origin] = False
    found = array("i", [origin])
    for cell in found:
        for step in steps:
            if unseen[cell + step]:
                unseen[cell + step] = False
                found.append(cell + step)
    return array("i", (row * maze.columns + column for row, column in map(maze.cell, found)))
