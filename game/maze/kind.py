"""The maze, as the rest of the game sees it."""

from game.core.errors import Message
from game.core.kind import Files, Kind, Words
from game.core.level import Level
from game.maze.drawing import MazeDrawing
from game.maze.hints import MazeHints
from game.maze.notation import MazeNotation
from game.maze.recipe import MazeRecipe
from game.maze.repertoire import MAZE_REPERTOIRE
from game.maze.report import MazeReport
from game.maze.rules import MUD, Maze
from game.maze.searches import SEARCHES
from game.maze.searches.best_first import dijkstra
from game.maze.searches.own import OWN_SEARCH
from game.maze.view import MazePlayView
from game.search.trace import Frontier, Trace

# A search of this many cells fits in a frame or two.
_QUICK_CELLS = 12_000


def least_cost(level: Level, stored_solution: str | None) -> int | None:
    maze = level.puzzle
    assert isinstance(maze, Maze)
    if maze.size > _QUICK_CELLS:
        return None
    route = dijkstra(maze, Trace(Frontier.HEAP))
    return None if route is None else sum(map(maze.cost, route[1:]))


MAZE = Kind(
    puzzle=Maze,
    words=Words(Message("Maze"), Message("Lead the mouse to the cheese"), Message("Cheese found!")),
    hint_solver="astar",
    par=least_cost,
    has_lab=True,
    look="garden",
    showpiece=Maze(["11111111111", "1m00100~0e1", "11101010111", "10000010001", "11111111111"]),
    noun=Message("a maze"),
    solvers=SEARCHES,
    default_solver="bfs",
    own_solver=OWN_SEARCH,
    notation=MazeNotation,
    measures=("moves", "cost"),
    dearest_move=MUD,
    files=Files({".toml": "TOML", ".txt": "grid", "": "grid"}),
    report=MazeReport(),
    view=MazePlayView,
    hints=MazeHints,
    drawing=MazeDrawing(),
    recipe=MazeRecipe(),
    repertoire=MAZE_REPERTOIRE,
)
