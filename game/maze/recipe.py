"""What can be chosen for a random maze, and how the daily one is picked."""

from game.core.budget import Budget
from game.core.errors import Message
from game.core.level import Level
from game.core.recipe import Chosen, Option, Preset, Recipe
from game.maze.generator import random_maze
from game.maze.rules import Maze
from game.maze.searches.best_first import dijkstra
from game.maze.searches.breadth_first import bfs
from game.search.trace import Frontier, Trace

_SIZES = [(5, 5), (9, 13), (15, 21), (21, 31), (31, 51), (61, 101), (101, 101), (301, 301), (1001, 1001)]
_OPEN_FIELD = "random"
_STYLES: dict[str, str | Message] = {
    "backtracker": Message("Long and winding"),
    "prim": Message("Short dead ends"),
    "kruskal": Message("Many forks"),
    "wilson": Message("A bit of everything"),
    _OPEN_FIELD: Message("Open field"),
}
_EASY = {"size": (9, 13), "algorithm": "backtracker", "loops": 0, "density": 0.3, "mud": 0, "fog": 0}
_MEDIUM = _EASY | {"size": (15, 21), "algorithm": "wilson", "loops": 0.1, "mud": 0.1}
_HARD = _MEDIUM | {"size": (21, 31), "mud": 0.2, "fog": 3}
_DAILY = _EASY | {"size": (15, 25), "loops": 0.1, "mud": 0.2}
_DAILY_CANDIDATES = 40


def _shares(label: Message, *shares: float) -> Option:
    return Option(label, {share: f"{share:.0%}" if share else Message("Off") for share in shares})


class MazeRecipe(Recipe):
    title = Message("Random maze")
    daily_title = Message("Daily maze")
    presets = (
        Preset(Message("Easy maze"), Message("A short stroll to the cheese"), _EASY),
        Preset(Message("Medium maze"), Message("More forks, and some mud"), _MEDIUM),
        Preset(Message("Hard maze"), Message("Large, muddy and dark"), _HARD),
    )

    def options(self, chosen: Chosen) -> dict[str, Option]:
        options = {"size": Option.of_sizes(_SIZES), "algorithm": Option(Message("Paths"), _STYLES)}
        if chosen["algorithm"] == _OPEN_FIELD:
            options["density"] = _shares(Message("Hedges"), 0.1, 0.2, 0.25, 0.3, 0.4)
        else:
            options["loops"] = _shares(Message("Shortcuts"), 0, 0.05, 0.1, 0.25, 0.5)
        return options | {
            "mud": _shares(Message("Mud"), 0, 0.1, 0.2, 0.35),
            "fog": Option(Message("Fog"), {0: Message("Off"), 3: Message("On")}),
        }

    def make(self, chosen: Chosen, seed: int | str, budget: Budget) -> Level:
        shares = {name: chosen[name] for name in ("density", "loops", "mud")}
        return random_maze(chosen["size"], chosen["algorithm"], seed, shares, chosen["fog"], budget)

    def make_daily(self, seed: str, budget: Budget) -> Level:
        return max((self.make(_DAILY, f"{seed} {number}", budget) for number in range(_DAILY_CANDIDATES)), key=_merit)


def _merit(level: Level) -> int:
    """A maze is worth solving if the way is long, and the shortest way is not the quickest."""
    maze = level.puzzle
    assert isinstance(maze, Maze)
    shortest, quickest = bfs(maze, Trace(Frontier.QUEUE)), dijkstra(maze, Trace(Frontier.HEAP))
    assert shortest and quickest
    return (sum(map(maze.cost, shortest)) - sum(map(maze.cost, quickest))) * len(quickest)
