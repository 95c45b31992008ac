"""Read level files for the window: small ones at once, and large ones in a worker."""

import math

from game import loader
from game.errors import GameError, Message
from game.formats.source import GZIP_MARK
from game.rules.level import Collection
from game.solvers.budget import Budget, Limits
from game.storage.library import Pack
from game.worker import Job, Worker

QUICK_BYTES = 200_000
"""About a tenth of a second's reading."""
NO_LIMITS = Limits(math.inf, 2**20)
"""Reading has limits of its own."""

NamedData = tuple[str | Message, bytes]


def is_slow(data: bytes) -> bool:
    # A gzip file ends with the size of what it holds.
    unpacked = int.from_bytes(data[-4:], "little") if data.startswith(GZIP_MARK) else 0
    return max(len(data), unpacked) > QUICK_BYTES


def read_each(files: list[NamedData], allow_invalid: bool, budget: Budget) -> list[Collection | Message]:
    """Each file's levels, or why it has none."""
    found: list[Collection | Message] = []
    for name, data in files:
        try:
            found.append(loader.load_bytes(data, name, None, allow_invalid))
        except GameError as error:
            found.append(error.message)
    return found


def slow_file_of(pack: Pack) -> NamedData | None:
    """None if asking for the pack's levels will not hold up the window."""
    if pack.is_read or pack.is_bundled or not pack.files:
        return None
    try:
        data = loader.read_bytes(pack.files[0])
    except GameError:
        return None
    return (pack.files[0].name, data) if is_slow(data) else None


class PackReader:
    """Fills in the levels of one pack at a time."""

    def __init__(self) -> None:
        self._worker = Worker()
        self._reading: tuple[Pack, Job[list[Collection | Message]]] | None = None

    @property
    def is_busy(self) -> bool:
        return self._reading is not None

    def begin(self, pack: Pack) -> None:
        """A pack that is quick to read is left to read itself."""
        self._worker.cancel()
        file = slow_file_of(pack)
        self._reading = file and (pack, self._worker.submit(read_each, [file], False, limits=NO_LIMITS))

    def poll(self) -> bool:
        """Returns True once, when the pack is ready."""
        self._worker.poll()
        if not (self._reading and self._reading[1].done):
            return False
        pack, job = self._reading
        pack.take(job.result[0] if job.result else job.failure)
        self.close()
        return True

    def close(self) -> None:
        self._worker.close()
        self._reading = None
