"""Tie a process's life to its parent's, however the parent ends.

A worker cannot keep watch itself: while it is busy in C, none of its Python runs. So the system does it.
"""

import contextlib
import ctypes
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from functools import cache
from multiprocessing import resource_tracker

_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36


def end_with_parent() -> None:
    """Called in a worker. On Windows, `adopt` does this from the other side."""
    parent = multiprocessing.parent_process()
    assert parent
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        # Whatever a user's solver leaves behind becomes our child, and so `end_offspring` finds it.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)
    elif sys.platform != "win32":
        start_watchdog(parent.sentinel)
    if not parent.is_alive():
        os._exit(1)


@contextlib.contextmanager
def interrupts_held_back() -> Iterator[None]:
    """A process that is started in the block hears no Ctrl+C, which would give a traceback while it is starting."""
    if sys.platform == "win32":
        yield
        return
    # The first start of this helper would let them through again.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def end_offspring(worker: int | None) -> None:
    """Called in the parent, before it ends a worker."""
    import psutil

    with contextlib.suppress(psutil.Error):
        for process in psutil.Process(worker).children(recursive=True):
            with contextlib.suppress(psutil.Error):
                process.kill()


def start_watchdog(sentinel: int) -> None:
    """For macOS, which has no such signal: a shell waits for the parent's end of a pipe to close.

    It then kills this process, unless that has ended already, which gives the shell another parent.
    """
    script = 'trap "" INT TERM HUP; read _; [ $(ps -o ppid= -p $$) = $PPID ] && kill -9 $PPID'
    subprocess.Popen(["/bin/sh", "-c", script], stdin=sentinel, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def end_with_launcher() -> None:
    """A one-file executable is a launcher that unpacks the game and waits for it. Users kill the launcher.

    The game then stops as if it had been asked to, and so saves its work and ends its workers. The macOS app
    has no launcher.
    """
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)
    elif sys.platform == "win32":
        threading.Thread(target=_wait_for_launcher, daemon=True).start()


def _wait_for_launcher() -> None:
    import psutil

    with contextlib.suppress(psutil.Error):
        if launcher := psutil.Process().parent():
            launcher.wait()
            signal.raise_signal(signal.SIGTERM)


if sys.platform == "win32":
    _EXTENDED_LIMITS, _KILL_ON_CLOSE = 9, 0x2000

    @cache
    def _job() -> ctypes.c_void_p:
        """A job object that only this process holds. Windows ends all that is in it when the holder is gone."""
        kernel = ctypes.windll.kernel32
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION is 36 words long, and its flags are the fifth.
        limits = (ctypes.c_uint32 * 36)(0, 0, 0, 0, _KILL_ON_CLOSE)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        return job

    def adopt(sentinel: int) -> None:
        """Called in the parent with a new worker's sentinel, which on Windows is the handle of its process."""
        ctypes.windll.kernel32.AssignProcessToJobObject(_job(), ctypes.c_void_p(sentinel))
