"""The log that a maze search leaves, and the little that the searches share.

A search runs once, at full speed. The animation, the panel that shows its stack or queue, the race and the
printed matrices all read its log afterwards, so each algorithm is written only once.
"""

import sys
from array import array
from collections.abc import Iterator
from enum import Enum

from game.core.grid import Grid

Route = list[int]

# An event is one number: one of these in its high bits, and a cell in the rest. So `VISIT | cell` makes one, and
# `event & CELL` gives the cell back.
ADD = 0
"""The cell goes onto the stack, the queue or the heap."""
VISIT = 1 << 29
"""The cell becomes the current cell for the first time."""
REVISIT = 1 << 30
"""The cell becomes the current cell again."""
CELL = VISIT - 1


class Frontier(Enum):
    """What a search keeps its waiting cells in."""

    STACK = "stack"
    PATH = "path"
    """A stack that holds the way back to the start."""
    QUEUE = "queue"
    TWO_QUEUES = "queues"
    HEAP = "heap"
    SEEN = "seen"
    """A user's own container is out of sight, so: the cells that it was told of and has not visited."""


class Trace:
    def __init__(self, frontier: Frontier) -> None:
        self.frontier = frontier
        self.events = array("I")
        self.priorities = array("Q")
        """For a heap, what each added cell is sorted by."""
        self.turns = array("I")
        """For a heap, its entries as they were taken, and then those left. They are numbered as they were added."""
        self.left_out = 0
        """Repeated visits that a user's search made after its log was full."""

    def expanded(self) -> int:
        """How many distinct cells were visited."""
        return self._count(VISIT)

    def visits(self) -> int:
        return self._count(VISIT) + self._count(REVISIT) + self.left_out

    def _count(self, kind: int) -> int:
        # The top byte of each event says which kind it is, and bytes are counted far faster than numbers.
        # In the very largest mazes a cell's number reaches into the lowest bit of that byte.
        top_bytes = self.events.tobytes()[3 if sys.byteorder == "little" else 0 :: 4]
        return top_bytes.count(kind >> 24) + top_bytes.count(kind >> 24 | 1)

    def visited(self) -> Iterator[int]:
        """The cells in the order of their first visit."""
        return (event & CELL for event in self.events if event & VISIT)

    def every_visit(self) -> Iterator[int]:
        return (event & CELL for event in self.events if event >= VISIT)


def no_links(grid: Grid) -> "array[int]":
    """An empty `came_from`: for each cell, the cell from which it was reached, or 0."""
    return array("I", [0]) * grid.size


def route_to(cell: int, came_from: "array[int]") -> Route:
    """Follow the links back from a cell to where the search began, and turn the list around."""
    route = [cell]
    while cell := came_from[cell]:
        route.append(cell)
    return route[::-1]
