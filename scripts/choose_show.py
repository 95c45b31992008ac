"""Generate `levels/show.sok`: the warehouses that the AI solves on the title screen and in its demo.

python -m scripts.choose_show
"""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from game import solvers
from game.core.budget import Budget
from game.core.level import Collection, Level, StoredMoves
from game.core.replay import count_pushes
from game.formats import sok
from game.resources import bundled
from game.warehouse.generator import generate_warehouse

COUNT = 24
ROWS_COLUMNS_CRATES = [(7, 9, 3), (8, 9, 3), (7, 10, 4), (8, 10, 3)]
EFFORT = 12_000
MOVES, PUSHES = range(36, 76), range(10, 25)
"""Long enough to be worth watching, and short enough to follow."""


def candidates() -> Iterator[Level]:
    for seed, shape in enumerate(itertools.cycle(ROWS_COLUMNS_CRATES)):
        level = generate_warehouse(*shape, f"show {seed}", EFFORT)
        moves = solvers.solve(level.puzzle, "moves", None, Budget()).moves or ""
        if len(moves) in MOVES and count_pushes(moves) in PUSHES:
            yield replace(level, stored_moves=(StoredMoves(moves),))


if __name__ == "__main__":
    levels = list(itertools.islice(candidates(), COUNT))
    (bundled("levels") / "show.sok").write_text(sok.write(Collection(levels)), encoding="utf-8")
