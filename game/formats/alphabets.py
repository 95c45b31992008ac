"""The symbols that mazes are drawn with, built in or from the user's `--legend`."""

import re
from dataclasses import dataclass
from functools import cached_property

from game.core.errors import GameError, LevelError

_KEYS = ("wall", "open", "mud", "start", "exit")
_EXAMPLE = "--legend 'wall=#,open=1*,exit=?'"
_NEXT_KEY = re.compile(r",\s*(?=[a-zA-Z]{3,}\s*=)")


@dataclass(frozen=True)
class Alphabet:
    """The symbols for each thing in a maze, in lower case."""

    wall: str = ""
    open: str = ""
    mud: str = ""
    start: str = ""
    exit: str = ""

    @cached_property
    def symbols(self) -> str:
        return self.wall + self.open + self.mud + self.start + self.exit

    @cached_property
    def _table(self) -> dict[int, str]:
        meanings = zip((self.wall, self.open, self.mud, self.start, self.exit), "10~me", strict=True)
        return {ord(symbol): meaning for symbols, meaning in meanings for symbol in symbols}

    def translate(self, rows: list[str]) -> list[str]:
        """The same rows in `0 1 ~ m e`, or an error for an unknown symbol or a row of another length."""
        known = dict.fromkeys(self._table)
        if any(row.lower().translate(known) for row in rows):
            strays = [(number, s) for number, row in enumerate(rows) for s in set(row) if s.lower() not in self.symbols]
            raise unknown_symbols({symbol for _, symbol in strays}).at((strays[0][0], 0))
        for number, row in enumerate(rows):
            if len(row) != len(rows[0]):
                raise LevelError(
                    "row {row} has {found} cells, but row 1 has {expected}",
                    row=number + 1,
                    found=len(row),
                    expected=len(rows[0]),
                ).at((number, 0))
        return [row.lower().translate(self._table) for row in rows]


DIGITS = Alphabet(wall="1", open="0", mud="~", start="m", exit="ec")
LETTERS = Alphabet(wall="p", open="a", mud="~", start="s", exit="f")
PICTURE = Alphabet(wall="#█", open=". ", mud="~", start="s", exit="efg")
BUILT_IN = (DIGITS, LETTERS, PICTURE)


def best_fit(rows: list[str]) -> Alphabet:
    """The built-in alphabet that knows the most of these symbols."""
    sample = "".join(rows[:20] + rows[-20:]).lower().replace(" ", "")
    return max(BUILT_IN, key=lambda alphabet: sum(map(sample.count, alphabet.symbols)))


def unknown_symbols(symbols: set[str]) -> LevelError:
    return LevelError(
        "unknown characters {symbols}: if they are meant, say what they stand for, as in {example}",
        symbols=" ".join(map(repr, sorted(symbols)[:12])),
        example=_EXAMPLE,
    )


def read_legend(legend: str) -> Alphabet:
    meanings: dict[str, str] = {}
    for part in _NEXT_KEY.split(legend):
        key, _, symbols = part.lower().partition("=")
        key = key.strip()
        if key not in _KEYS or not symbols:
            raise GameError(
                "the legend's part {part} is not KEY=SYMBOLS with a key of {keys}, as in {example}",
                part=repr(part),
                keys=", ".join(_KEYS),
                example=_EXAMPLE,
            )
        if twice := set(symbols) & set("".join(meanings.values())):
            raise GameError("the legend gives {symbol} two meanings", symbol=repr(min(twice)))
        meanings[key] = meanings.get(key, "") + symbols
    return Alphabet(**meanings)
