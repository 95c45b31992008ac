"""Standard output and standard error, set up alike in every process."""

import contextlib
import io
import os
import sys
from typing import TextIO


def prepare() -> None:
    """What goes to a file or a pipe is UTF-8 on every system. A terminal keeps its own encoding."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def abandon(stream: TextIO) -> None:
    """Drop what a stream could not take. Python would try it again on leaving, and fail with a traceback."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
