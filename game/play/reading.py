"""Read level files for the window: small ones at once, and large ones in a worker."""

import gc
import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from game import loader
from game.core.budget import Budget, Limits
from game.core.errors import GameError, Message
from game.core.level import Collection, Level
from game.formats import guesses
from game.formats.grids.guessing import Guess
from game.formats.source import GZIP_MARK, PNG_MARK, Options
from game.loader import Found
from game.storage.library import Pack
from game.worker import Job, Worker

QUICK_BYTES = 200_000
"""About a tenth of a second's reading."""
NO_LIMITS = Limits(math.inf, 2**20)
"""Reading has limits of its own."""
_LEVELS_A_PART = 1000
_TOO_MANY_TO_COLLECT = 5000


class NamedData(NamedTuple):
    name: str | Message
    data: bytes
    options: Options = Options()


Part = Found | list[Level]
"""Why a file has no levels; or a collection that is still empty; or more levels for the last collection."""


def is_slow(data: bytes) -> bool:
    # A gzip file ends with the size of what it holds.
    unpacked = int.from_bytes(data[-4:], "little") if data.startswith(GZIP_MARK) else 0
    # A PNG begins with its width and its height.
    pixels = int.from_bytes(data[16:20]) * int.from_bytes(data[20:24]) if data.startswith(PNG_MARK) else 0
    return max(len(data), unpacked, pixels) > QUICK_BYTES


def read_in_parts(files: list[NamedData], allow_invalid: bool, budget: Budget) -> Iterator[Part]:
    for name, data, options in files:
        try:
            collection = loader.load_bytes(data, name, options, allow_invalid)
        except loader.UnfamiliarError as error:
            yield error.found
            continue
        except GameError as error:
            yield error.message
            continue
        yield replace(collection, levels=[])
        for first in range(0, len(collection.levels), _LEVELS_A_PART):
            yield collection.levels[first : first + _LEVELS_A_PART]


def read_again(file: NamedData, number: int, budget: Budget) -> Guess | Message:
    """How one of its levels is read, to be changed. With 0 for its number, the guess at a file that has none."""
    try:
        return guesses.as_read(file.data, file.options, number)
    except GameError as error:
        return error.message


def joined(parts: Iterable[Part]) -> list[Found]:
    found: list[Found] = []
    for part in parts:
        if not isinstance(part, list):
            found.append(part)
        elif isinstance(found[-1], Collection):
            found[-1].levels.extend(part)
    if sum(len(each.levels) for each in found if isinstance(each, Collection)) > _TOO_MANY_TO_COLLECT:
        # The garbage collector would go through them at every change of scene. They are still freed when dropped.
        gc.freeze()
    return found


def slow_file_of(pack: Pack) -> NamedData | None:
    """None if asking for the pack's levels will not hold up the window."""
    if pack.is_read or pack.is_bundled or not pack.files:
        return None
    try:
        data = loader.read_bytes(pack.files[0])
    except GameError:
        return None
    return NamedData(pack.files[0].name, data, pack.options) if is_slow(data) else None


class PackReader:
    """Fills in the levels of one pack at a time."""

    def __init__(self) -> None:
        self._worker = Worker()
        self._reading: tuple[Pack, Job[Iterator[Part]]] | None = None

    @property
    def is_busy(self) -> bool:
        return self._reading is not None

    def begin(self, pack: Pack) -> None:
        """A pack that is quick to read is left to read itself."""
        self._worker.cancel()
        file = slow_file_of(pack)
        self._reading = file and (pack, self._worker.submit(read_in_parts, [file], False, limits=NO_LIMITS))

    def poll(self) -> bool:
        """Returns True once, when the pack is ready."""
        self._worker.poll()
        if not (self._reading and self._reading[1].done):
            return False
        pack, job = self._reading
        pack.take(job.failure or joined(job.parts)[0])
        self.close()
        return True

    def close(self) -> None:
        self._worker.close()
        self._reading = None
