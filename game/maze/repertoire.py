"""The mazes and the words of the AI's show."""

from random import Random

from game.core.errors import Message
from game.core.level import Level
from game.core.repertoire import Lines, Repertoire
from game.maze.generator import generate_maze
from game.maze.rival import RIVALS

# No maze of the campaign has one of these sizes.
_SMALL, _ON_FOOT, _LARGE = (9, 11), (11, 17), (13, 21)

_SHORTEST = Message("Found it! The shortest way is {moves} steps.")
_QUICKEST = Message("Found it! The quickest way, mud and all, is {moves} steps.")

_WORDS = {
    "bfs": (Message("Ripple tries every path at once, spreading like water."), _SHORTEST),
    "dfs": (Message("Dash follows a path to its end, then backs up and tries another."), None),
    "dijkstra": (Message("Penny looks down every path, but mud slows the search."), _QUICKEST),
    "bidirectional": (Message("Echo searches from both ends, until the two searches meet."), _SHORTEST),
    "wall-follower": (Message("Hugo keeps one paw on the wall, wherever that leads."), None),
    "astar": (Message("Star weighs the way so far against the distance still to go."), _QUICKEST),
    "greedy": (
        Message("Gobble sniffs out whichever path lies nearest the cheese."),
        Message("Found a way, though maybe not the best: {moves} steps."),
    ),
}
_LINES = {solver: Lines(*words, RIVALS[solver].piece) for solver, words in _WORDS.items()}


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
