"""Look into a search's stack, queue or heap at any step, from its trace.

Each addition is an *entry*, numbered as it comes. The entries waiting at a step are those added by then and
not yet taken. The order in which they were taken later is the order in which they stood, whatever the container.
So one list answers for every step, and no step needs a copy of the container.
"""

from array import array
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from game.search.trace import CELL, REVISIT, VISIT, Frontier, Trace

_BLOCK = 512

_Turns = tuple[Sequence[int], Sequence[int]]
"""A log's `order` and `taken`."""


class Entry(NamedTuple):
    cell: int
    priority: int | None
    side: int
    """1 for the second of two queues."""
    is_new: bool


class FrontierLog:
    """Step 0 is before the first visit. Step n is after the nth visit and what it added."""

    def __init__(self, trace: Trace) -> None:
        self.kind = trace.frontier
        self.visits = array("I", [0])
        """Each step's event."""
        self.cells = array("I")
        """Each entry's cell."""
        self.added = array("I")
        """How many entries had been added by each step."""
        self._priorities = trace.priorities
        self._sides = bytearray()
        if self.kind is Frontier.PATH:
            order, taken = self._enact_path(trace)
        else:
            self._split(trace)
            order, taken = self._turns(trace)
        self.order: Sequence[int] = order
        """The entries in the order in which they were taken, followed by those that never were."""
        self.taken: Sequence[int] = taken
        """How many entries had been taken by each step."""
        self._oldest = _oldest_of_blocks(order)

    @property
    def steps(self) -> int:
        return len(self.visits) - 1

    @property
    def is_hidden(self) -> bool:
        """A user's program reports only its visits, and so does a function that never asks for neighbours."""
        return self.kind is Frontier.SEEN and not self.cells

    def current(self, step: int) -> int:
        return self.visits[step] & CELL

    def is_repeat(self, step: int) -> bool:
        return bool(self.visits[step] & REVISIT)

    def size(self, step: int) -> int:
        return self.added[step] - self.taken[step]

    def added_in(self, step: int) -> "array[int]":
        return self.cells[self.added[step - 1] if step else 0 : self.added[step]]

    def waiting(self, step: int) -> Iterator[Entry]:
        """The container after a step, the next to be taken first."""
        limit, first = self.added[step], self.taken[step]
        newest = self.added[step - 1] if step else 0
        for block in range(first // _BLOCK, len(self._oldest)):
            if self._oldest[block] >= limit:
                continue
            for entry in self.order[max(first, block * _BLOCK) : (block + 1) * _BLOCK]:
                if entry < limit:
                    priority = self._priorities[entry] if self._priorities else None
                    side = self._sides[entry] if self._sides else 0
                    yield Entry(self.cells[entry], priority, side, entry >= newest)

    def _split(self, trace: Trace) -> None:
        """Sort the events into visits and entries."""
        visits, cells, added = self.visits, self.cells, self.added
        count = 0
        for event in trace.events:
            if event >= VISIT:
                visits.append(event)
                added.append(count)
            else:
                cells.append(event)
                count += 1
        added.append(count)

    def _turns(self, trace: Trace) -> _Turns:
        one_a_step = range(self.steps + 1)
        match self.kind:
            case Frontier.QUEUE:
                return range(len(self.cells)), one_a_step
            case Frontier.HEAP:
                return trace.turns, one_a_step
            case Frontier.TWO_QUEUES:
                return self._enact_two_queues(), one_a_step
            case Frontier.STACK:
                return self._enact_stack()
            case _:
                return self._enact_seen()

    def _enact_path(self, trace: Trace) -> _Turns:
        """A first visit, or any other to a cell that is off the path, pushes it. To come back pops all above it."""
        cells, added = self.cells, self.added
        order, taken = array("I"), array("I", [0])
        self.visits.extend(trace.events)
        added.append(0)
        path: list[int] = []
        on_path: set[int] = set()
        for event in trace.events:
            cell = event & CELL
            if cell in on_path:
                while (top := cells[path[-1]]) != cell:
                    on_path.remove(top)
                    order.append(path.pop())
            else:
                on_path.add(cell)
                path.append(len(cells))
                cells.append(cell)
            added.append(len(cells))
            taken.append(len(order))
        order.extend(reversed(path))
        return order, taken

    def _enact_stack(self) -> _Turns:
        """The first cell is stood on without ever being pushed. Each later step pops one."""
        order = array("I")
        stack: list[int] = []
        pushed = 0
        for added in self.added[1:-1]:
            while pushed < added:
                stack.append(pushed)
                pushed += 1
            order.append(stack.pop())
        stack += range(pushed, len(self.cells))
        order.extend(reversed(stack))
        return order, array("I", chain([0], range(self.steps)))

    def _enact_two_queues(self) -> Sequence[int]:
        """The first two entries are the two ends. A later one joins the queue of the cell that added it."""
        cells, visits, added, sides = self.cells, self.visits, self.added, self._sides
        order = array("I")
        queues = deque([0]), deque(range(1, added[0]))
        sides.extend(range(added[0]))
        for step in range(1, self.steps + 1):
            side = 0 if queues[0] and cells[queues[0][0]] == visits[step] & CELL else 1
            if step < self.steps:
                order.append(queues[side].popleft())
            while len(sides) < added[step]:
                queues[side].append(len(sides))
                sides.append(side)
        # The last visit is the meeting, which may be anywhere in a queue.
        meeting = self.current(self.steps)
        order.extend(sorted(chain(*queues), key=lambda entry: cells[entry] != meeting))
        return order

    def _enact_seen(self) -> _Turns:
        order, taken = array("I"), array("I", [0])
        entry_of = {cell: entry for entry, cell in enumerate(self.cells)}
        for step in range(1, self.steps + 1):
            cell = self.current(step)
            if cell in entry_of and entry_of[cell] < self.added[step - 1]:
                order.append(entry_of.pop(cell))
            taken.append(len(order))
        order.extend(entry_of.values())
        return order, taken


def _oldest_of_blocks(order: Sequence[int]) -> Sequence[int]:
    """With the oldest entry of each block at hand, `waiting` can skip the blocks that were added too late."""
    if isinstance(order, range):
        return order[::_BLOCK]
    return [min(order[at : at + _BLOCK]) for at in range(0, len(order), _BLOCK)]
