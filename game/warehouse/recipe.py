"""What can be chosen for a random warehouse."""

from game.core.budget import Budget
from game.core.errors import Message
from game.core.level import Level
from game.core.recipe import Chosen, Option, Recipe
from game.warehouse.generator import most_crates, random_warehouse

_SIZES = [(6, 6), (7, 7), (8, 8), (9, 9), (9, 12), (12, 16)]
_MOST_CRATES = 10


class WarehouseRecipe(Recipe):
    title = Message("Random warehouse")

    def options(self, chosen: Chosen) -> dict[str, Option]:
        size = Option.of_sizes(_SIZES, (8, 8))
        most = min(most_crates(*chosen.get("size", size.usual)), _MOST_CRATES)
        return {
            "size": size,
            "crates": Option(Message("Crates"), {count: str(count) for count in range(1, most + 1)}, 3),
        }

    def make(self, chosen: Chosen, seed: int | str, budget: Budget) -> Level:
        return random_warehouse(chosen["size"], chosen["crates"], seed, 1, budget)
