"""The one way in for levels, shared by the window, the commands and the Python API."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from game import formats
from game.core.errors import GameError, Message, cause_of, shortened
from game.core.level import Collection, Level
from game.formats.limits import MAX_BYTES
from game.formats.source import Options
from game.kinds import KINDS

if TYPE_CHECKING:
    from game.formats.grids.guessing import Guess

_OTHER_NAMES = {"a*": "astar", "a-star": "astar", "backtracking": "backtrack"}


class Unfamiliar(NamedTuple):
    """Why a file has no level as it is, and the guess that would open it."""

    cause: Message
    guess: "Guess"


class UnfamiliarError(GameError):
    """Whoever shows this offers the guess, in a way that suits the place."""

    def __init__(self, message: Message, found: Unfamiliar) -> None:
        super().__init__(message)
        self.found = found


Found = Collection | Unfamiliar | Message
"""A file's levels, or why it has none."""


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return read_stream(file)
    except FileNotFoundError:
        raise GameError("{file}: no such file: check the name and the folder", file=os.fspath(path)) from None
    except (OSError, ValueError) as error:
        raise GameError("{file}: cannot read it: {cause}", file=shortened(path), cause=cause_of(error)) from None


def read_stream(stream: BinaryIO) -> bytes:
    """Read just enough to know whether the limit is passed."""
    return stream.read(MAX_BYTES + 1)


def load_file(path: str | os.PathLike[str], options: Options | None = None) -> Collection:
    return load_bytes(read_bytes(path), os.fspath(path), options)


def load_bytes(
    data: bytes, name: str | Message, options: Options | None = None, allow_invalid: bool = False
) -> Collection:
    """Read a collection, which needs a valid level unless it is to be mended. `name` stands for it in messages.

    Raises `UnfamiliarError` where it has none, but there is a guess that would open it.
    """
    try:
        collection = formats.read(data, options)
    except GameError as error:
        raise GameError("{file}: {cause}", file=name, cause=error.message) from None
    levels = [_with_known_solvers(level, collection.format) for level in collection.levels]
    can_be_mended = allow_invalid and not levels[0].is_from_a_grid
    if can_be_mended or not all(isinstance(level.content, Message) for level in levels):
        return replace(collection, levels=levels)
    guess = guess_at(data, options or Options(), collection)
    number = guess.number if guess and levels[0].is_from_a_grid else 1
    cause = levels[number - 1].content
    assert isinstance(cause, Message)
    in_level = Message("level {number}: {cause}", number=number, cause=cause)
    problem = Message("{file}: {cause}", file=name, cause=in_level)
    raise UnfamiliarError(problem, Unfamiliar(cause, guess)) if guess else GameError(problem)


def guess_at(data: bytes, options: Options, collection: Collection) -> "Guess | None":
    """A guess that would open more of a file, whose levels read like this with these options."""
    if not any(isinstance(level.content, Message) for level in collection.levels):
        return None
    # Imported here because most files need no guess, and every command would wait for it.
    from game.formats import guesses

    return guesses.guess(data, options, collection)


def _with_known_solvers(level: Level, format: str) -> Level:
    """A file can name only a built-in solver, so opening a level never runs code."""
    if level.search is None and level.rival is None:
        return level
    names = []
    for written in (level.search, level.rival):
        name = written.strip().lower() if written else None
        name = _OTHER_NAMES.get(name or "", name)
        if name and name not in KINDS[level.kind].solvers:
            if format == "SOK":
                # Other programs use this field for whoever solved the level.
                return replace(level, search=None, notes=(*level.notes, f"Solver: {written}"))
            choices = ", ".join(KINDS[level.kind].solvers)
            problem = Message("unknown search {name}: choose from {choices}", name=repr(written), choices=choices)
            return replace(level, content=problem, search=None, rival=None)
        names.append(name)
    return replace(level, search=names[0], rival=names[1])


def pick(collection: Collection, number: int) -> Level:
    if not 1 <= number <= len(collection.levels):
        raise GameError("there is no level {number}: the last is {last}", number=number, last=len(collection.levels))
    return collection.levels[number - 1]
