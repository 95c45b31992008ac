"""The table of the kinds of level. To add one, write its folder and give it a line here."""

from game.caper.kind import CAPER
from game.core.kind import Kind
from game.maze.kind import MAZE
from game.warehouse.kind import WAREHOUSE

KINDS: dict[str, Kind] = {
    "maze": MAZE,
    "warehouse": WAREHOUSE,
    "caper": CAPER,
}
