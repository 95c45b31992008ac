"""Every request to stop is treated as Ctrl+C is, so that the same code saves what was finished."""

import contextlib
import signal
import threading
import time
from collections.abc import Callable, Iterator
from types import FrameType

# SIGHUP is a terminal that was closed. Windows sends SIGBREAK for that.
_STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
_ECHO_SECONDS = 0.5


class Interrupted(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.status = 128 + number


@contextlib.contextmanager
def _handled_by(handler: Callable[[int, FrameType | None], None]) -> Iterator[None]:
    # A signal that is ignored, as under nohup, stays so. Only the main thread may set a handler.
    wanted = [stop for stop in _STOPS if signal.getsignal(stop) != signal.SIG_IGN]
    is_main = threading.current_thread() is threading.main_thread()
    before = {stop: signal.signal(stop, handler) for stop in wanted if is_main}
    try:
        yield
    finally:
        for stop, old_handler in before.items():
            signal.signal(stop, old_handler)


def interruptible() -> contextlib.AbstractContextManager[None]:
    deaf_until = 0.0

    def interrupt(number: int, frame: FrameType | None) -> None:
        # One request often comes twice, to the process and to its group. The second must not stop the saving.
        nonlocal deaf_until
        if time.monotonic() > deaf_until:
            deaf_until = time.monotonic() + _ECHO_SECONDS
            raise Interrupted(number)

    return _handled_by(interrupt)


@contextlib.contextmanager
def undisturbed() -> Iterator[None]:
    """A request to stop waits for the end of the block, so a second Ctrl+C cannot cut a save short."""
    came: list[int] = []
    with _handled_by(lambda number, frame: came.append(number)):
        yield
    if came:
        raise Interrupted(came[0])
