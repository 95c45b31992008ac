"""Call a user's Python function, and put whatever goes wrong in it into plain words."""

import time
import traceback
from collections.abc import Callable
from pathlib import PurePath
from typing import Any

from game.core.errors import GameError, Message
from game.own.harness import Harness, Outcome
from game.own.journal import Journal

Search = Callable[[Any], Any]


def call(search: Search, file: str, harness: Harness, journal: Journal) -> Outcome:
    """`file` is the one whose lines an error should name."""
    view = harness.view(journal)
    began = time.perf_counter()
    try:
        answer = search(view)
        seconds = time.perf_counter() - began
        try:
            return Outcome(None if answer is None else harness.moves_of(answer), seconds)
        except GameError as error:
            return Outcome(None, seconds, "wrong", error.message)
    except (Exception, SystemExit) as error:
        return explain(error, file)


def explain(error: BaseException, file: str) -> Outcome:
    if isinstance(error, MemoryError):
        return Outcome.failure("timeout", Message("the computer ran out of memory"))
    name = PurePath(file).name
    cause = error.message if isinstance(error, GameError) else f"{type(error).__name__}: {error}"[:300]
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == file]
    if isinstance(error, SyntaxError) and error.filename == file and error.lineno:
        lines, cause = [error.lineno], f"{type(error).__name__}: {error.msg}"
    if isinstance(error, EOFError):
        cause = Message("{cause}: a function gets no input, and a program that reads it needs run:COMMAND", cause=cause)
    if lines:
        why = Message("{file} failed on line {line}: {cause}", file=name, line=lines[-1], cause=cause)
    else:
        why = Message("{file} failed: {cause}", file=name, cause=cause)
    return Outcome.failure("crashed", why)
