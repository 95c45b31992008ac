"""What a user's solver prints besides its answer."""

import contextlib
import sys

from game.core.errors import printable

_MOST_SHOWN = 1_000_000
"""Characters, for one level."""


class Prints:
    def __init__(self, are_shown: bool) -> None:
        self._room = _MOST_SHOWN if are_shown else 0

    def show(self, lines: list[bytes]) -> None:
        """On standard error, since standard output is for results. They are text, and never command the terminal."""
        if self._room <= 0 or not lines:
            return
        text = "".join(as_text(line[: self._room]) + "\n" for line in lines)
        self._room -= len(text)
        if self._room <= 0:
            text += "(The solver's other prints are left out.)\n"
        with contextlib.suppress(OSError):
            print(text, end="", file=sys.stderr, flush=True)


def as_text(line: bytes) -> str:
    return printable(line.decode(errors="replace").expandtabs())
