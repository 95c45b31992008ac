"""The warehouses and the words of the AI's show. `scripts/choose_show.py` makes the levels."""

from game.core.errors import Message
from game.core.repertoire import Lines, Repertoire

_LINES = {
    "fast": Lines(
        Message("The android looks for any plan that works, then trims it."),
        Message("It has a plan: {pushes} pushes."),
    ),
    "pushes": Lines(
        Message("The android works out how to push as little as it can."),
        Message("It has a plan: {pushes} pushes, and it cannot be done in fewer."),
    ),
    "moves": Lines(
        Message("The android counts every step, looking for the shortest plan of all."),
        Message("It has a plan: {moves} moves, with not one wasted."),
    ),
}

WAREHOUSE_REPERTOIRE = Repertoire(_LINES, "show.sok")
