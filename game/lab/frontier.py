"""Re-enact a search's stack, queue or heap from its trace, and look into it at any step.

Each addition is an *entry*, numbered as it comes. The entries waiting at a step are those added by then and
not yet taken. The order in which they were taken later is the order in which they stood, whatever the container.
So one list answers for every step, and no step needs a copy of the container.
"""

from array import array
from collections import deque
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from game.search.trace import CELL, REVISIT, VISIT, Frontier, Trace

_BLOCK = 512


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
        self.added, self.taken = array("I"), array("I", [0])
        """How many entries had been added and taken by each step."""
        self.order = array("I")
        """The entries in the order in which they were taken, followed by those that never were."""
        self._priorities = trace.priorities
        self._sides = bytearray()
        if self.kind is Frontier.PATH:
            self._enact_path(trace)
        else:
            self._split(trace)
            {
                Frontier.STACK: self._enact_stack,
                Frontier.QUEUE: self._enact_queue,
                Frontier.TWO_QUEUES: self._enact_two_queues,
                Frontier.HEAP: self._enact_heap,
                Frontier.SEEN: self._enact_seen,
            }[self.kind]()
        self._oldest = [min(self.order[at : at + _BLOCK]) for at in range(0, len(self.order), _BLOCK)]

    @property
    def steps(self) -> int:
        return len(self.visits) - 1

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
            if self._oldest[block] < limit:
                for entry in self.order[max(first, block * _BLOCK) : (block + 1) * _BLOCK]:
                    if entry < limit:
                        priority = self._priorities[entry] if self._priorities else None
                        yield Entry(
                            self.cells[entry], priority, self._sides[entry] if self._sides else 0, entry >= newest
                        )

    def _split(self, trace: Trace) -> None:
        for event in trace.events:
            if event & (VISIT | REVISIT):
                self.visits.append(event)
                self.added.append(len(self.cells))
            else:
                self.cells.append(event)
        self.added.append(len(self.cells))

    def _new_entries(self) -> Iterator[range]:
        """For each step from 1, the entries that the step before it added, and then the last step's."""
        return map(range, [0, *self.added], self.added)

    def _enact_path(self, trace: Trace) -> None:
        path: list[int] = []
        on_path: set[int] = set()
        self.added.append(0)
        for event in trace.events:
            cell = event & CELL
            if cell in on_path:
                while self.cells[path[-1]] != cell:
                    on_path.remove(self.cells[path[-1]])
                    self.order.append(path.pop())
            else:
                on_path.add(cell)
                path.append(len(self.cells))
                self.cells.append(cell)
            self.visits.append(event)
            self.added.append(len(self.cells))
            self.taken.append(len(self.order))
        self.order.extend(reversed(path))

    def _enact_stack(self) -> None:
        stack: list[int] = []
        for step, entries in enumerate(self._new_entries(), 1):
            stack += entries
            # The first cell is stood on without ever being pushed.
            if 1 < step <= self.steps:
                self.order.append(stack.pop())
        self.taken.extend(range(self.steps))
        self.order.extend(reversed(stack))

    def _enact_queue(self) -> None:
        self.order.extend(range(len(self.cells)))
        self.taken.extend(range(1, self.steps + 1))

    def _enact_two_queues(self) -> None:
        queues = deque[int](), deque[int]()
        side = 0
        for step, entries in enumerate(self._new_entries(), 1):
            for entry in entries:
                side = entry if step == 1 else side
                queues[side].append(entry)
                self._sides.append(side)
            if step < self.steps:
                side = 0 if queues[0] and self.cells[queues[0][0]] == self.current(step) else 1
                self.order.append(queues[side].popleft())
        # The last visit is the meeting, which may be anywhere in a queue.
        self.order.extend(sorted((*queues[0], *queues[1]), key=lambda e: self.cells[e] != self.current(self.steps)))
        self.taken.extend(range(1, self.steps + 1))

    def _enact_heap(self) -> None:
        heap: list[tuple[int, int]] = []
        for step, entries in enumerate(self._new_entries(), 1):
            for entry in entries:
                heappush(heap, (self._priorities[entry], -entry))
            if step <= self.steps:
                self.order.append(-heappop(heap)[1])
        self.order.extend(-entry for _, entry in sorted(heap))
        self.taken.extend(range(1, self.steps + 1))

    def _enact_seen(self) -> None:
        seen: dict[int, int] = {}
        for step, entries in enumerate(self._new_entries(), 1):
            seen.update((self.cells[entry], entry) for entry in entries)
            if step <= self.steps:
                if self.current(step) in seen:
                    self.order.append(seen.pop(self.current(step)))
                self.taken.append(len(self.order))
        self.order.extend(seen.values())
