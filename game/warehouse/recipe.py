"""What can be chosen for a random warehouse."""

from game.core.budget import Budget
from game.core.errors import Message
from game.core.level import Level
from game.core.recipe import Chosen, Option, Preset, Recipe
from game.warehouse.generator import most_crates, random_warehouse

_SIZES = [(6, 6), (7, 7), (8, 8), (9, 9), (9, 12), (12, 16)]
_MOST_CRATES = 10


class WarehouseRecipe(Recipe):
    title = Message("Random warehouse")
    daily_title = Message("Daily warehouse")
    presets = (
        Preset(Message("Easy warehouse"), Message("Two crates in a small room"), {"size": (7, 7), "crates": 2}),
        Preset(Message("Medium warehouse"), Message("Three crates, and a plan to make"), {"size": (8, 8), "crates": 3}),
        Preset(Message("Hard warehouse"), Message("Five crates in each other's way"), {"size": (9, 9), "crates": 5}),
    )

    def options(self, chosen: Chosen) -> dict[str, Option]:
        most = min(most_crates(*chosen["size"]), _MOST_CRATES)
        return {
            "size": Option.of_sizes(_SIZES),
            "crates": Option(Message("Crates"), {count: str(count) for count in range(1, most + 1)}),
        }

    def make(self, chosen: Chosen, seed: int | str, budget: Budget) -> Level:
        return random_warehouse(chosen["size"], chosen["crates"], seed, 1, budget)
