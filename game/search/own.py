"""Load a user's own search, `FILE.py:FUNCTION`, and put whatever goes wrong in it into plain words."""

import contextlib
import os
import runpy
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from game.core.budget import Stopped
from game.core.errors import GameError, Message
from game.core.solver import Attempt


def is_own(name: str) -> bool:
    return name.rpartition(":")[0].lower().endswith(".py")


def locate(name: str) -> tuple[Path, str]:
    """Check that the file is there, without running it."""
    file, _, function = name.rpartition(":")
    if not os.path.isfile(file):
        raise GameError("the solver's file {file} does not exist", file=file)
    return Path(file), function


@contextlib.contextmanager
def users_function(attempt: Attempt) -> Iterator[Callable[[Any], Any]]:
    """The function that the attempt names. Any error in the `with` block becomes `Stopped`, with its cause."""
    path, function = locate(attempt.name)
    folder = str(path.resolve().parent)
    sys.path.insert(0, folder)
    try:
        # Standard output is for results, so the user's prints go beside our messages.
        with contextlib.redirect_stdout(sys.stderr):
            search = runpy.run_path(str(path)).get(function)
            if not callable(search):
                raise GameError("there is no function called {function}", function=repr(function))
            # Reading the file is not part of the search that is being timed.
            attempt.budget.restart_clock()
            yield search
    except Stopped:
        raise
    except (Exception, SystemExit) as error:
        raise Stopped(_explain(path, error)) from None
    finally:
        sys.path.remove(folder)


def _explain(path: Path, error: BaseException) -> Message:
    cause = error.message if isinstance(error, GameError) else f"{type(error).__name__}: {error}"[:300]
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
    if lines:
        return Message("{file} failed on line {line}: {cause}", file=path.name, line=lines[-1], cause=cause)
    return Message("{file} failed: {cause}", file=path.name, cause=cause)
