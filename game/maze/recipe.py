"""What can be chosen for a random maze."""

from game.core.budget import Budget
from game.core.errors import Message
from game.core.level import Level
from game.core.recipe import Chosen, Option, Recipe
from game.maze.generator import ALGORITHMS, random_maze

_SIZES = [(5, 5), (9, 13), (15, 21), (21, 31), (31, 51), (61, 101), (101, 101), (301, 301), (1001, 1001)]


def _shares(label: Message, shares: tuple[float, ...], usual: float) -> Option:
    return Option(label, {share: f"{share:.0%}" for share in shares}, usual)


class MazeRecipe(Recipe):
    title = Message("Random maze")

    def options(self, chosen: Chosen) -> dict[str, Option]:
        return {
            "size": Option.of_sizes(_SIZES, (15, 21)),
            "algorithm": Option(Message("Algorithm"), {name: name for name in ALGORITHMS}, ALGORITHMS[0]),
            "loops": _shares(Message("Loops"), (0, 0.05, 0.1, 0.25, 0.5), 0),
            "mud": _shares(Message("Mud"), (0, 0.1, 0.2, 0.35), 0),
            "density": _shares(Message("Walls, for random"), (0.1, 0.2, 0.25, 0.3, 0.4), 0.3),
            "fog": Option(Message("Fog"), {0: Message("Off"), 3: Message("On")}, 0),
        }

    def make(self, chosen: Chosen, seed: int | str, budget: Budget) -> Level:
        shares = {name: chosen[name] for name in ("density", "loops", "mud")}
        return random_maze(chosen["size"], chosen["algorithm"], seed, shares, chosen["fog"], budget)
