"""The functions that `game` exports. Import them from there."""

import logging
import os
from dataclasses import asdict, dataclass

from game import loader, solvers
from game.core.budget import Budget, Limits
from game.core.errors import GameError, Message, printable
from game.core.grid import Cell
from game.core.level import Level
from game.core.replay import count_pushes, replay
from game.core.result import Result
from game.formats.pasted_moves import read_pasted_moves
from game.formats.source import Options


@dataclass(frozen=True)
class Verdict:
    """What some moves do in a level. `moves` and `pushes` count those that were legal."""

    solved: bool
    reason: str | None
    moves: int
    pushes: int


def load(
    path: str | os.PathLike[str], *, legend: str | None = None, start: Cell | None = None, exit: Cell | None = None
) -> list[Level]:
    """Read every level of a file, invalid ones too. Raises `GameError` if none is valid."""
    return _levels(loader.read_bytes(path), os.fspath(path), Options(legend, start, exit))


def loads(
    text: str | bytes, *, legend: str | None = None, start: Cell | None = None, exit: Cell | None = None
) -> list[Level]:
    """Like `load`, for the content of a file."""
    data = text.encode(errors="replace") if isinstance(text, str) else text
    return _levels(data, "text", Options(legend, start, exit))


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


def solve(level: Level, solver: str | None = None, *, time_limit: float = 60, memory_limit: int = 2048) -> Result:
    """Solve a level in this process. The limits are in seconds and megabytes."""
    if not (time_limit > 0 and memory_limit > 0):
        raise GameError("time_limit and memory_limit must be above 0")
    name = solvers.check_solver(solver or solvers.default_solver(level), level.kind)
    if isinstance(level.content, Message):
        return Result(name, "invalid", why=level.content)
    return solvers.solve(level.content, name, None, Budget(Limits(time_limit, memory_limit)))


def verify(level: Level, moves: str) -> Verdict:
    """Replay moves. Raises `GameError` if the level is invalid or the text is not moves."""
    played = replay(level.puzzle, read_pasted_moves(moves, level.puzzle.letters))
    reason = None if played.problem is None else str(played.problem)
    return Verdict(reason is None, reason, len(played.moves), count_pushes(played.moves))
