"""The mazes and the words of the AI's show."""

from random import Random

from game.core.errors import Message
from game.core.level import Level
from game.core.repertoire import Lines, Repertoire
from game.maze.generator import generate_maze

# No maze of the campaign has one of these sizes.
_SMALL, _ON_FOOT, _LARGE = (9, 11), (11, 17), (13, 21)

_SHORTEST = Message("Now it runs the shortest way: {moves} steps.")
_QUICKEST = Message("Now it runs the quickest way, mud and all: {moves} steps.")

_LINES = {
    "bfs": Lines(Message("The mouse tries every path at once, spreading like water."), _SHORTEST),
    "dfs": Lines(Message("The mouse follows a path to its end, then backs up and tries another.")),
    "dijkstra": Lines(Message("The mouse looks down every path, but mud slows its search."), _QUICKEST),
    "bidirectional": Lines(Message("The mouse searches from both ends, until the two searches meet."), _SHORTEST),
    "wall-follower": Lines(Message("The mouse keeps its right paw on the wall, wherever that leads.")),
    "astar": Lines(Message("The mouse weighs the way behind it against the distance still to go."), _QUICKEST),
    "greedy": Lines(
        Message("The mouse follows its nose, trying whatever lies nearest the cheese."),
        Message("It has found a way, though maybe not the best: {moves} steps."),
    ),
}


def _maze_for(solver: str | None, chance: Random) -> Level:
    """Only the searches that count mud are given any. A wall follower is sure of a maze only if it has no loops."""
    seed = chance.getrandbits(64)
    if solver is None:
        maze = generate_maze(*_SMALL, "backtracker", seed, mud=chance.choice((0, 0.12)))
    elif solver in ("dfs", "wall-follower"):
        maze = generate_maze(*_ON_FOOT, "wilson", seed)
    elif solver in ("dijkstra", "astar"):
        maze = generate_maze(*_LARGE, "kruskal", seed, loops=0.2, mud=0.2)
    else:
        maze = generate_maze(*_LARGE, "wilson", seed, loops=chance.choice((0, 0.08)))
    return Level(maze.kind, maze)


MAZE_REPERTOIRE = Repertoire(_LINES, _maze_for)
