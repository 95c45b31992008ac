"""A guess at a file whose levels, or some of them, do not read."""

import contextlib

from game import formats
from game.core.errors import GameError, Message
from game.core.level import Collection
from game.formats import sok
from game.formats.grids import proposals
from game.formats.grids.guessing import Guess
from game.formats.source import Options, Source


def guess(data: bytes, options: Options, collection: Collection) -> Guess | None:
    """`collection` is how the file reads with these options. A guess is offered only if it opens more of it."""
    causes = {level.number: level.content for level in collection.levels if isinstance(level.content, Message)}
    is_partly_read = len(causes) < len(collection.levels)
    wanted = [number for number, cause in causes.items() if _is_worth_a_guess(cause, is_partly_read)]
    if not wanted or (is_partly_read and not collection.levels[0].is_from_a_grid):
        return None
    source = Source(data, options).unquoted()
    if collection.levels[0].is_from_a_grid:
        found = proposals.guess(source, wanted)
    elif collection.levels[0].invalid_rows and sok.may_be_something_else(source.text):
        found = proposals.guess(source)
    else:
        return None
    return found if found and _opens_more(data, found, collection) else None


def _is_worth_a_guess(cause: Message, is_partly_read: bool) -> bool:
    """Among levels that read, one with known symbols has a mistake in it."""
    return cause.has_value("symbols") if is_partly_read else not cause.has_value("limit")


def _opens_more(data: bytes, found: Guess, before: Collection) -> bool:
    """And leaves alone those that were read already."""
    try:
        after = formats.read(data, found.options).levels
    except GameError:
        return False
    valid = {level.number: level.content for level in before.levels if not level.error}
    now_valid = {level.number: level.content for level in after if not level.error}
    if found.reading.build() not in now_valid.values():
        return False
    return len(now_valid) > len(valid) and all(now_valid.get(number) == puzzle for number, puzzle in valid.items())


def as_read(data: bytes, options: Options, number: int) -> Guess:
    """How a file's grid is read now, or else a guess at it, for the user to change. 0 stands for any of its grids."""
    source = Source(data, options).unquoted()
    if number:
        with contextlib.suppress(GameError):
            return proposals.as_read(source, number)
    if found := proposals.guess(source, [number] if number else None):
        return found
    raise GameError("the game has no other way to read it")
