"""Run lengths, as in `3#` and `2(ud)`, for boards and for moves."""

import re

from game.core.errors import GameError
from game.core.puzzle import Puzzle
from game.core.replay import MAX_MOVES
from game.formats.limits import MAX_NESTING

_TOKEN = re.compile(r"([0-9]*+)([()]|(?<=[0-9]).|[^0-9()]+|\Z)", re.DOTALL)
_COMPRESSED = re.compile(r"[0-9()]")


class TooLongError(Exception):
    """The expanded text would not fit. The caller knows which limit that is."""


def expand(text: str, most: int) -> str:
    """Expand run lengths, counting as it goes, so that nothing longer than `most` is ever built."""
    if not _COMPRESSED.search(text):
        if len(text) > most:
            raise TooLongError
        return text
    groups: list[tuple[int, list[str]]] = [(1, [])]
    length = 0
    for token in _TOKEN.finditer(text):
        digits, symbols = token.groups()
        if len(digits) > 12:
            raise TooLongError
        count = int(digits or 1)
        if not count or (digits and symbols in ("", ")")):
            raise GameError("the count {count} repeats nothing", count=digits)
        if symbols == "(":
            if len(groups) > MAX_NESTING:
                raise GameError("parentheses are nested past the limit of {limit}", limit=MAX_NESTING)
            groups.append((count, []))
            continue
        if symbols == ")":
            if len(groups) == 1:
                raise GameError("the parentheses do not match")
            count, parts = groups.pop()
            symbols = "".join(parts)
            length -= len(symbols)
        length += count * len(symbols)
        if length > most:
            raise TooLongError
        groups[-1][1].append(symbols * count)
    if len(groups) > 1:
        raise GameError("the parentheses do not match")
    return "".join(groups[0][1])


def read_moves(text: str, letters: str = Puzzle.letters) -> str:
    """Moves as people write them, wrapped or with run lengths, as a puzzle's plain letters in either case."""
    text = text.translate(dict.fromkeys(b" \t\r\n"))
    if wrong := re.search(f"[^{letters}{letters.upper()}0-9()]", text):
        raise GameError(
            "{symbol} at position {number} is not a move: use {letters} and {last}",
            symbol=repr(wrong.group()),
            number=wrong.start() + 1,
            letters=", ".join(letters[:-1]),
            last=letters[-1],
        )
    try:
        return expand(text, MAX_MOVES)
    except TooLongError:
        raise GameError("the solution is past the limit of {limit} moves", limit=f"{MAX_MOVES:,}") from None
