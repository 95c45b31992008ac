"""The solvers that `grade` is given."""

import os
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from game import solvers
from game.core.errors import GameError
from game.own.names import is_own

_FUNCTION = "search"


class Submission(NamedTuple):
    label: str
    """As it was given."""
    solver: str
    is_among_others: bool = False


def find_submissions(given: tuple[str, ...], kind_name: str) -> list[Submission]:
    """One whose file is missing is still listed, and so gets its row."""
    found: list[Submission] = []
    for name in given:
        if os.path.isdir(name):
            found += _in_folder(name)
        elif is_own(name):
            found.append(Submission(name, name))
        elif name.lower().endswith(".py"):
            # As a shell gives them for `class/*.py`.
            found.append(Submission(name, f"{name}:{_FUNCTION}"))
        elif os.path.isfile(name):
            raise GameError("{name} is no Python file: if it is a program, write run:./{name}", name=name)
        elif os.sep in name or "/" in name:
            raise GameError("there is no folder {name}", name=name)
        else:
            found.append(Submission(name, solvers.check_solver(name, kind_name)))
    return _with_neighbours_noted(list({each.label: each for each in found}.values()))


def _in_folder(folder: str) -> list[Submission]:
    files = [file for file in Path(folder).iterdir() if file.suffix.lower() == ".py" and not os.path.isdir(file)]
    # An archive from a Mac has a hidden twin of each file.
    names = sorted((file.name for file in files if not file.name.startswith((".", "__"))), key=str.casefold)
    if not names:
        raise GameError("the folder {folder} has no .py files", folder=folder)
    solvers_in_it = (f"{os.path.join(folder, name)}:{_FUNCTION}" for name in names)  # noqa: PTH118
    return [Submission(solver, solver) for solver in solvers_in_it]


def _with_neighbours_noted(submissions: list[Submission]) -> list[Submission]:
    folders = [Path(each.solver.rpartition(":")[0]).parent for each in submissions]
    counts = Counter(folders)
    return [
        each._replace(is_among_others=counts[folder] > 1) for each, folder in zip(submissions, folders, strict=True)
    ]
