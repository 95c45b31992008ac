"""How much a file may hold. The limits on a board's size are with its rules."""

from game.core.errors import GameError

MAX_BYTES = 64 * 2**20
MAX_LEVELS = 100_000
MAX_NESTING = 32
MAX_LINES = 5_000_000
"""For a file of grids."""


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        raise GameError("the text is past the limit of {limit} MB", limit=MAX_BYTES // 2**20)


def check_lines(count: int) -> None:
    if count > MAX_LINES:
        raise GameError("the file is past the limit of {limit} lines", limit=f"{MAX_LINES:,}")


def check_levels(count: int) -> None:
    if count > MAX_LEVELS:
        raise GameError("the file is past the limit of {limit} levels", limit=f"{MAX_LEVELS:,}")
