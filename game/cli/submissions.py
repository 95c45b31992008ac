"""The solvers that `grade` is given."""

import os
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from game import solvers
from game.cli import shared
from game.core.errors import GameError, printable
from game.kinds import KINDS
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
        elif any(solvers.accepts(kind, name) for kind in KINDS):
            found.append(Submission(name, solvers.check_solver(name, kind_name)))
        elif os.path.isfile(name):
            path = name if Path(name).name != name else f"./{name}"
            raise GameError("{name} is no Python file: if it is a program, write run:{path}", name=name, path=path)
        else:
            choices = ", ".join(KINDS[kind_name].solvers)
            raise GameError("there is no folder {name}, nor is it one of {choices}", name=name, choices=choices)
    return _with_neighbours_noted(list({each.label: each for each in found}.values()))


def _in_folder(folder: str) -> list[Submission]:
    # An archive from a Mac has a hidden twin of each file.
    entries = [entry for entry in Path(folder).iterdir() if not entry.name.startswith((".", "__"))]
    names: list[str] = []
    others: list[str] = []
    for entry in sorted(entries, key=lambda entry: entry.name.casefold()):
        is_python = entry.suffix.lower() == ".py" and not os.path.isdir(entry)
        (names if is_python else others).append(entry.name)
    if not names:
        raise GameError("the folder {folder} has no .py files", folder=folder)
    if others:
        shared.warn(printable(f"Warning: only the .py files of {folder} are graded, and so not {', '.join(others)}."))
    solvers_in_it = (f"{os.path.join(folder, name)}:{_FUNCTION}" for name in names)  # noqa: PTH118
    return [Submission(solver, solver) for solver in solvers_in_it]


def _with_neighbours_noted(submissions: list[Submission]) -> list[Submission]:
    folders = [Path(each.solver.rpartition(":")[0]).parent for each in submissions]
    counts = Counter(folders)
    return [
        each._replace(is_among_others=counts[folder] > 1) for each, folder in zip(submissions, folders, strict=True)
    ]
