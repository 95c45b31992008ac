"""The names of users' solvers: `FILE.py:FUNCTION` and `run:COMMAND`."""

import os
import shlex
import sys
from pathlib import Path

from game.core.errors import GameError, shortened

_PROGRAM = "run:"


def is_program(name: str) -> bool:
    return name.startswith(_PROGRAM)


def is_own(name: str) -> bool:
    return is_program(name) or name.rpartition(":")[0].lower().endswith(".py")


def locate(name: str) -> tuple[Path, str]:
    """A function's file and its name there. Checks that the file exists, without running it."""
    file, _, function = name.rpartition(":")
    if not os.path.isfile(file):
        raise GameError("the solver's file {file} does not exist", file=shortened(file))
    return Path(file), function


def command_of(name: str) -> list[str]:
    """A program's words, split as a shell would. Checks that there is such a program, without running it."""
    import shutil

    text = name.removeprefix(_PROGRAM)
    try:
        # On Windows a backslash belongs to a path, and escapes nothing.
        words = shlex.split(text.replace("\\", "\\\\") if sys.platform == "win32" else text)
    except ValueError:
        raise GameError("a quotation or an escape in {name} is not closed", name=shortened(name)) from None
    if not words:
        raise GameError("run: needs a command after it, as in run:./bfs")
    if shutil.which(words[0]):
        return words
    if not os.path.isfile(words[0]):
        raise GameError("there is no program {file}", file=shortened(words[0]))
    if os.access(words[0], os.X_OK):
        raise GameError("a program in this folder needs its path: write run:./{file}", file=words[0])
    raise GameError("{file} is not executable: compile it, or name its interpreter first", file=words[0])


def check_exists(name: str) -> None:
    if is_program(name):
        command_of(name)
    else:
        locate(name)


def files_of(name: str) -> list[str]:
    """Those that it is made of, as far as its name tells. No output may take their place."""
    if not is_own(name):
        return []
    try:
        words = command_of(name) if is_program(name) else [name.rpartition(":")[0]]
    except GameError:
        words = name.removeprefix(_PROGRAM).split()
    return [word for word in words if os.path.isfile(word)]


def short_name(name: str) -> str:
    """Without its folders."""
    name = name.replace("\\", "/")
    if is_program(name):
        return _PROGRAM + " ".join(word.rpartition("/")[2] for word in name.removeprefix(_PROGRAM).split())
    return name.rpartition("/")[2]
