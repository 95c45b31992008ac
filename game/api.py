"""The functions that `game` exports. Import them from there."""

import contextlib
import logging
import os
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field, replace
from itertools import islice
from numbers import Real
from typing import Any

from game import loader, solvers
from game.arguments import as_cell, expect, expect_level
from game.core.budget import Budget, Limits
from game.core.errors import GameError, Message, printable
from game.core.grid import Cell
from game.core.level import Level
from game.core.notation import Claim
from game.core.notebook import Pictured
from game.core.replay import MAX_MOVES, count_pushes, replay
from game.core.result import Result
from game.core.solver import Setting
from game.formats.pasted_moves import read_pasted_moves
from game.formats.source import Options
from game.kinds import KINDS
from game.own.names import is_own


@dataclass(frozen=True)
class Verdict:
    """What some moves do in a level. `moves`, `pushes` and `cost` count those that were legal."""

    solved: bool
    reason: str | None
    moves: int
    pushes: int
    cost: int = field(default=0, repr=False, compare=False)


def load(
    path: str | os.PathLike[str], *, legend: str | None = None, start: Cell | None = None, exit: Cell | None = None
) -> list[Level]:
    """Read every level of a file, invalid ones too. Raises `GameError` if none is valid."""
    expect(isinstance(path, str | bytes | os.PathLike), "path", "a file's path", path)
    options = _options(legend, start, exit)
    return _levels(loader.read_bytes(os.fsdecode(path)), os.fsdecode(path), options)


def loads(
    text: str | bytes, *, legend: str | None = None, start: Cell | None = None, exit: Cell | None = None
) -> list[Level]:
    """Like `load`, for the content of a file."""
    expect(isinstance(text, str | bytes | bytearray), "text", "a string or bytes", text)
    data = text.encode(errors="replace") if isinstance(text, str) else bytes(text)
    return _levels(data, "text", _options(legend, start, exit))


def _options(legend: str | None, start: Cell | None, exit: Cell | None) -> Options:
    expect(isinstance(legend, str | None), "legend", "a string such as 'wall=X,start=A,exit=B'", legend)
    return Options(
        legend, None if start is None else as_cell("start", start), None if exit is None else as_cell("exit", exit)
    )


def _levels(data: bytes, name: str, options: Options) -> list[Level]:
    try:
        collection = loader.load_bytes(data, name, options)
    except loader.UnfamiliarError as error:
        arguments = ", ".join(f"{key}={value!r}" for key, value in asdict(error.found.guess.options).items() if value)
        raise GameError(
            "{cause}. It looks like {guess}. To read it so, pass {arguments}",
            cause=error.message,
            guess=error.found.guess.description,
            arguments=arguments,
        ) from None
    for warning in collection.warnings:
        logging.getLogger("game").warning("%s: %s", printable(name), warning)
    return collection.levels


def solve(
    level: Level, solver: str | Callable[[Any], Any] | None = None, *, time_limit: float = 60, memory_limit: int = 2048
) -> Result:
    """Solve a level, with a solver's name or a function of your own. The limits are in seconds and megabytes."""
    expect_level(level)
    expect(isinstance(solver, str | None) or callable(solver), "solver", "a name or a function", solver)
    expect(isinstance(time_limit, Real), "time_limit", "a number of seconds", time_limit)
    expect(isinstance(memory_limit, Real), "memory_limit", "a number of megabytes", memory_limit)
    if not (time_limit > 0 and memory_limit > 0):
        raise GameError("time_limit and memory_limit must be above 0")
    if callable(solver):
        name, setting = getattr(solver, "__name__", type(solver).__name__), Setting(solver)
    else:
        name, setting = solvers.check_solver(solver or solvers.default_solver(level), level.kind), Setting()
    if isinstance(level.content, Message):
        return Result(name, "invalid", why=level.content)
    try:
        result = solvers.solve(level.content, name, None, Budget(Limits(time_limit, memory_limit)), setting)
    finally:
        if is_own(name):
            from game.own.host import dismiss_guest

            dismiss_guest()
    return replace(result, puzzle=level.content, readable=KINDS[level.kind].notation(level.content).readable)


def verify(level: Level, moves: str | Iterable[Cell]) -> Verdict:
    """Replay letters, a plan in words, or cells. Raises `GameError` for an invalid level, or for anything else."""
    expect_level(level)
    claim = _claim(level, moves)
    played = replay(level.puzzle, claim.moves)
    is_illegal = len(played.moves) < len(claim.moves)
    problem = played.problem if is_illegal else claim.problem or played.problem
    reason = None if problem is None else str(problem)
    return Verdict(reason is None, reason, len(played.moves), count_pushes(played.moves), played.cost)


def _png_of(shown: Level | Result) -> bytes | None:
    # Imported here, since only a notebook should wait for Pillow.
    from game.pictures.notebook import png_of

    return png_of(shown)


Pictured.painter = _png_of


def _claim(level: Level, moves: str | Iterable[Cell]) -> Claim:
    from game.formats.cell_lists import follow_cells, read_cells

    notation = KINDS[level.kind].notation(level.puzzle)
    if not isinstance(moves, str):
        is_list = isinstance(moves, Iterable) and not isinstance(moves, bytes | set | frozenset | dict)
        expect(is_list, "moves", "a string or a list of cells", moves)
        return follow_cells([as_cell("each item of moves", cell) for cell in islice(moves, MAX_MOVES + 1)], notation)
    # Letters come first, since the notes under them may well speak of a cell, a move or a push.
    with contextlib.suppress(GameError):
        if letters := read_pasted_moves(moves, level.puzzle.letters):
            return Claim(letters)
    if cells := read_cells(moves, notation):
        return follow_cells(cells, notation)
    return notation.read_plan(moves) or Claim(read_pasted_moves(moves, level.puzzle.letters))
