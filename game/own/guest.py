"""The process in which a user's `FILE.py:FUNCTION` runs. `host.py` is the other side.

It reads requests from standard input. All else goes to standard output, in order: the solver's prints, and replies,
which begin with a token that no print would have. It serves one solver, for as many levels as it stays clean.
"""

import contextlib
import io
import os
import pickle
import runpy
import sys
import threading
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.core.errors import GameError
from game.own import journal
from game.own.function import call, explain
from game.own.harness import Harness, Outcome

FLAG = "--serve-own-solver"
"""The argument with which the executable starts as a guest."""


class Request(NamedTuple):
    file: str
    function: str
    is_among_others: bool
    harness: Harness
    journal_file: str
    token: bytes


class Reply(NamedTuple):
    outcome: Outcome | None
    """None says that the solver is about to start."""
    is_clean: bool = True
    """Whether it has left nothing running."""


def serve() -> None:
    # The solver may read, close or replace the standard streams, so we keep copies, and it gets an empty input.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    while requests.peek(1):
        request: Request = pickle.load(requests)
        with Path(request.journal_file).open("r+b") as file:
            # Where the system allows it, the file now goes away by itself, however this ends.
            with contextlib.suppress(OSError):
                Path(request.journal_file).unlink()
            _reply(replies, request, Reply(None))
            with journal.shared(request.harness.most_events, file.fileno()) as steps:
                outcome = _run(request, steps)
        _reply(replies, request, Reply(outcome, threading.active_count() == 1 and not _has_children()))


def _reply(replies: BinaryIO, request: Request, reply: Reply) -> None:
    replies.write(request.token + pickle.dumps(reply).hex().encode() + b"\n")
    replies.flush()


def _run(request: Request, steps: journal.Journal) -> Outcome:
    """Each level gets the file and its own modules afresh, so that nothing is left over from the last."""
    folder, working_folder = str(Path(request.file).resolve().parent), Path.cwd()
    search_path, modules = list(sys.path), set(sys.modules)
    # Among others' files, a classmate's `random.py` must not pass for Python's.
    sys.path.insert(len(sys.path) if request.is_among_others else 0, folder)
    # Or a class's folder would fill up with `__pycache__`.
    sys.dont_write_bytecode = True
    sys.stdout = sys.stderr = io.TextIOWrapper(io.FileIO(os.dup(1), "w"), "utf-8", "replace", write_through=True)
    try:
        search = runpy.run_path(request.file).get(request.function)
        if not callable(search):
            raise GameError("there is no function called {function}", function=repr(request.function))
        return call(search, request.file, request.harness, steps)
    except BaseException as error:
        return explain(error, request.file)
    finally:
        sys.path[:] = search_path
        os.chdir(working_folder)
        _forget(sys.modules.keys() - modules, folder)


def _forget(names: set[str], folder: str) -> None:
    """Those of these modules that lie beside the solver. Installed packages may not bear a second import."""
    for name in names:
        file, top = getattr(sys.modules[name], "__file__", None) or "", os.path.join(folder, name.partition(".")[0])  # noqa: PTH118
        if file == f"{top}.py" or file.startswith(top + os.sep):
            del sys.modules[name]


def _has_children() -> bool:
    if sys.platform == "win32":
        return "subprocess" in sys.modules or "multiprocessing" in sys.modules
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True
