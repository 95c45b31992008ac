"""Run a function that was handed to `game.solve`. It may belong to a notebook, so no other process could have it."""

import ctypes
import inspect
import threading
from collections.abc import Callable

from game.core.budget import Stopped
from game.own.function import Search, call
from game.own.harness import Harness, Outcome
from game.own.journal import Journal

_SECONDS_BETWEEN_CHECKS, _SECONDS_BETWEEN_RINGS = 0.02, 0.2


class _Halt(BaseException):
    """No `Exception`, so that the function's own `except Exception` lets it through."""


class _Alarm(threading.Thread):
    """Once `check` objects, it raises `_Halt` in the thread that made it, wherever that is in its Python code.

    It rings again and again, since a bare `except:` can swallow even that.
    """

    def __init__(self, check: Callable[[], None]) -> None:
        super().__init__(daemon=True)
        self._check, self._caller = check, ctypes.c_ulong(threading.get_ident())
        self._is_over = threading.Event()
        self.cause: Stopped | None = None

    def run(self) -> None:
        while not self._is_over.wait(_SECONDS_BETWEEN_RINGS if self.cause else _SECONDS_BETWEEN_CHECKS):
            try:
                self._check()
            except Stopped as stop:
                self.cause = self.cause or stop
            if self.cause:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(self._caller, ctypes.py_object(_Halt))

    def switch_off(self) -> None:
        self._is_over.set()
        self.join()


def run_in_place(search: Search, harness: Harness, journal: Journal, check: Callable[[], None]) -> Outcome:
    code = getattr(inspect.unwrap(search), "__code__", None)
    alarm = _Alarm(check)
    try:
        alarm.start()
        try:
            outcome = call(search, code.co_filename if code else repr(search)[:40], harness, journal)
        finally:
            alarm.switch_off()
    except _Halt:
        # It may have rung while it was being switched off.
        alarm.switch_off()
    if alarm.cause:
        raise alarm.cause
    return outcome
