"""A process that runs a user's code, together with every process that it starts."""

import contextlib
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from typing import IO, TYPE_CHECKING

from game.core.budget import Limits, Stopped
from game.core.errors import Message
from game.core.replay import MAX_MOVES

if TYPE_CHECKING:
    import psutil

OUT, ERRORS = "out", "errors"
_WAIT_SECONDS, _SECONDS_BETWEEN_WEIGHINGS = 0.02, 0.05
_MOST_LAST_TURNS = 100
"""More chunks than the queue and the streams can hold, or two seconds of silence."""
_LONGEST_LINE = 2 * MAX_MOVES + 1000
_MEGABYTES_FOR_PYTHON = 40


class Child:
    def __init__(
        self, command: list[str], stdin: int | IO[bytes], stdout: int, stderr: int, environment: dict[str, str]
    ) -> None:
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        else:
            flags = 0
        # A new session is also a new group, which all its offspring join and which one signal ends.
        self.process = subprocess.Popen(
            command,
            bufsize=0,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            env=environment,
            start_new_session=True,
            creationflags=flags,
        )
        self._watchdog = _watchdog_for(self.process.pid)
        self._offspring: set[psutil.Process] = set()
        self._weigh_at = time.perf_counter() + _SECONDS_BETWEEN_WEIGHINGS
        self._is_closed = False
        # It is short, so a child that prints without end has to wait for us.
        self._chunks: queue.Queue[tuple[str, bytes]] = queue.Queue(16)
        self._unfinished: dict[str, bytearray] = {}
        """For each stream that is still open, its last line so far."""
        for name, stream in ((OUT, self.process.stdout), (ERRORS, self.process.stderr)):
            if stream:
                self.listen(name, stream)

    def listen(self, name: str, stream: IO[bytes]) -> None:
        self._unfinished[name] = bytearray()
        threading.Thread(target=self._pass_on, args=(name, stream), daemon=True).start()

    def _pass_on(self, name: str, stream: IO[bytes]) -> None:
        # A terminal ends with an error, where a pipe ends with no bytes.
        with stream, contextlib.suppress(OSError):
            while chunk := stream.read(65536):
                self._put(name, chunk)
        self._put(name, b"")

    def _put(self, name: str, chunk: bytes) -> None:
        while not self._is_closed:
            with contextlib.suppress(queue.Full):
                self._chunks.put((name, chunk), timeout=_WAIT_SECONDS)
                return

    def output(self) -> Iterator[tuple[str, list[bytes]]]:
        """Whole lines of one stream at a time, until it ends. While it is silent, no lines come every moment."""
        while not self.has_ended:
            yield self._lines()
        yield from self.last_lines()

    def _lines(self) -> tuple[str, list[bytes]]:
        if not self._unfinished:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(_WAIT_SECONDS)
            return OUT, []
        try:
            name, chunk = self._chunks.get(timeout=_WAIT_SECONDS)
        except queue.Empty:
            return OUT, []
        text = self._unfinished[name]
        text += chunk
        if not chunk:
            del self._unfinished[name]
            return name, bytes(text).splitlines()
        if b"\n" not in chunk and len(text) < _LONGEST_LINE:
            return name, []
        end = text.rfind(b"\n") + 1 or len(text)
        self._unfinished[name] = text[end:]
        return name, bytes(text[:end]).splitlines()

    def last_lines(self) -> Iterator[tuple[str, list[bytes]]]:
        """End it, and give what is still on its way. A process that has left the group may hold a stream open."""
        self._kill()
        for _turn in range(_MOST_LAST_TURNS):
            if self._unfinished:
                yield self._lines()
        while self._unfinished:
            name, text = self._unfinished.popitem()
            yield name, bytes(text).splitlines()

    @property
    def has_ended(self) -> bool:
        return self.process.poll() is not None

    def how_it_ended(self) -> Message:
        status = self.process.returncode
        if status < 0:
            names = {each.value: each.name for each in signal.Signals}
            return Message("signal {name}", name=names.get(-status, -status))
        return Message("exit status {status}", status=status)

    def weigh(self, limits: Limits) -> None:
        """Raises `Stopped` if all its processes together are past the limit."""
        if time.perf_counter() < self._weigh_at:
            return
        import psutil

        self._find_offspring()
        used = 0
        for process in list(self._offspring):
            try:
                used += process.memory_info().rss if process.is_running() else 0
            except psutil.Error:
                self._offspring.remove(process)
        self._weigh_at = time.perf_counter() + _SECONDS_BETWEEN_WEIGHINGS
        if used > (limits.megabytes + _MEGABYTES_FOR_PYTHON) * 2**20:
            raise Stopped(limits.out_of_memory())

    def _find_offspring(self) -> None:
        """Those that were once found stay known, even if they leave the group or lose their parent."""
        import psutil

        if not self.has_ended:
            with contextlib.suppress(psutil.Error):
                first = psutil.Process(self.process.pid)
                self._offspring.update([first, *first.children(recursive=True)])

    def _kill(self) -> None:
        import psutil

        self._find_offspring()
        if self._watchdog and sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self._watchdog.kill()
            self._watchdog.communicate()
            self._watchdog = None
        for process in self._offspring:
            with contextlib.suppress(psutil.Error):
                process.kill()
        self._offspring.clear()
        self.process.kill()
        self.process.wait()

    def close(self) -> None:
        self._kill()
        self._is_closed = True
        if self.process.stdin:
            self.process.stdin.close()


def _watchdog_for(group: int) -> "subprocess.Popen[bytes] | None":
    """A shell that ends the group when our end of a pipe closes, and so even if we are killed.

    On Windows the child is in our job object, which does the same (see `worker/lifeline.py`).
    """
    if sys.platform == "win32":
        return None
    command = ["/bin/sh", "-c", f"read _; kill -9 -{group}"]
    quiet = subprocess.DEVNULL
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, start_new_session=True)
