"""Write mazes as 0/1/m/e grids, each under its title."""

from game.core.errors import GameError, printable
from game.core.level import Collection
from game.maze.rules import Maze


def write(collection: Collection) -> str:
    blocks = []
    for level in collection.levels:
        maze = level.puzzle
        if isinstance(maze, Maze) and not maze.is_drawable():
            raise GameError("a grid cannot show the start or exit of level {number}: write TOML", number=level.number)
        title = [f"Title: {printable(level.title)}"] if level.title else []
        blocks.append("\n".join([*title, *maze.board()]) + "\n")
    return "\n".join(blocks)
