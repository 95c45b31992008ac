"""Where a user's solver writes its steps, as it takes them.

It is a block of memory that two processes can share. So whatever was written is still there after the solver has
crashed or been killed, and no step has to wait for a pipe.
"""

import mmap
from array import array
from collections.abc import Iterator
from contextlib import contextmanager

RECENT = 4096
"""How many of the latest visits are kept, however many were left out of the events."""
_LENGTH, _VISITS, _PLACES, _LAST_NEW = range(4)
_COUNTS_END = 4 * 8
_RECENT_END = _COUNTS_END + 4 * RECENT


def bytes_for(events: int) -> int:
    return _RECENT_END + 4 * events


class Journal:
    def __init__(self, memory: mmap.mmap) -> None:
        with memoryview(memory) as whole:
            self._counts = whole[:_COUNTS_END].cast("Q")
            self._recent = whole[_COUNTS_END:_RECENT_END].cast("I")
            self._events = whole[_RECENT_END:].cast("I")

    def record(self, event: int) -> None:
        """A harness decides what the numbers mean, and makes sure that there is room."""
        length = self._counts[_LENGTH]
        self._events[length] = event
        self._counts[_LENGTH] = length + 1

    def count_visit(self, place: int, is_new: bool) -> None:
        visits = self._counts[_VISITS]
        self._recent[visits % RECENT] = place
        self._counts[_VISITS] = visits + 1
        if is_new:
            self._counts[_PLACES] += 1
            self._counts[_LAST_NEW] = visits + 1

    @property
    def visits(self) -> int:
        return self._counts[_VISITS]

    @property
    def places(self) -> int:
        """How many different ones were visited."""
        return self._counts[_PLACES]

    @property
    def last_new(self) -> int:
        """The number of the last visit that was not a repeat."""
        return self._counts[_LAST_NEW]

    def events(self) -> "array[int]":
        return array("I", self._events[: self._counts[_LENGTH]].tobytes())

    def recent(self) -> list[int]:
        """The places of the latest visits, the oldest first. The solver must have stopped, or they may be torn."""
        visits, places = self.visits, self._recent.tolist()
        if visits <= RECENT:
            return places[:visits]
        return places[visits % RECENT :] + places[: visits % RECENT]

    def release(self) -> None:
        for view in (self._counts, self._recent, self._events):
            view.release()


def private(events: int) -> Journal:
    """With room for so many events, for this process alone. Memory is taken only as it is written to."""
    return Journal(mmap.mmap(-1, bytes_for(events)))


@contextmanager
def shared(events: int, file: int) -> Iterator[Journal]:
    """In an open file of that size, which another process can open too."""
    with mmap.mmap(file, bytes_for(events)) as memory:
        journal = Journal(memory)
        try:
            yield journal
        finally:
            journal.release()
