"""Generate candidates for the campaign, and print each with its measures as a line of JSON.

    python scripts/find_warehouses.py FIRST_SEED LAST_SEED >> candidates.jsonl

A candidate takes from a second to a minute. `choose_warehouses.py` picks the packs from them.
"""

import json
import sys
from random import Random

from game.core.replay import count_pushes
from game.warehouse.backwards import deepest_start
from game.warehouse.generator import generate_warehouse
from game.warehouse.planner.floor import Floor
from game.warehouse.rules import Warehouse

# Crates, the sides to choose from, and the generator's effort.
RECIPES = [
    (2, (6, 7), 40_000),
    (2, (7, 8), 150_000),
    (3, (6, 7), 100_000),
    (3, (7, 8), 300_000),
    (3, (7, 9), 900_000),
    (4, (7, 8), 600_000),
    (4, (8, 9), 2_000_000),
    (5, (7, 9), 3_000_000),
    (6, (8, 8), 4_000_000),
]


def candidate(seed: int) -> dict[str, object]:
    crates, sides, effort = RECIPES[seed % len(RECIPES)]
    random = Random(seed)
    rows, columns = sorted((random.randint(*sides), random.randint(*sides)))
    level = generate_warehouse(rows, columns + random.randint(0, 1), crates, seed, effort)
    assert isinstance(level.puzzle, Warehouse)
    start, positions = deepest_start(Floor.of(level.puzzle), 200_000)
    return {
        "seed": seed,
        "board": level.board,
        "pushes": count_pushes(level.solutions[0]),
        "switches": start.switches if start.crates == level.puzzle.initial.crates else 0,
        "positions": positions,
    }


if __name__ == "__main__":
    for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        print(json.dumps(candidate(seed)), flush=True)
