"""The user's `--legend`: what symbols stand for, as in `wall=#,open=1*,exit=?`."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from game.core.errors import GameError
from game.formats.grids.sheet import Sheet

MAZE_KEYS = ("wall", "open", "mud", "start", "exit")
WAREHOUSE_KEYS = ("wall", "open", "android", "crate", "goal", "crate-on-goal", "android-on-goal")
SPACE = "space"

_OTHER_WORDS = {
    "wall": "obstacle block blocked",
    "open": "floor path passage empty free space",
    "start": "mouse entrance entry begin",
    "exit": "cheese end finish",
    "android": "player robot",
    "crate": "box boxe",
    "goal": "target",
    "crate-on-goal": "box-on-goal",
    "android-on-goal": "player-on-goal",
}
_KEYS = {word: key for key in {*MAZE_KEYS, *WAREHOUSE_KEYS} for word in (key, *_OTHER_WORDS.get(key, "").split())}
_ANY_KEY = "|".join(word.replace("-", "[-_ ]") for word in sorted(_KEYS, key=len, reverse=True))
_NEXT_PART = rf",\s*(?=[a-z_-]{{3,}}\s*=)|(?:[,;]\s*|(?<=[^=:]) )(?=(?:{_ANY_KEY})s?\s*[=:])"
_PART = re.compile(r"\s*(?P<key>[a-z_ -]+?)(?P<gap> *)[=:](?P<value>.+)", re.IGNORECASE | re.DOTALL)
_TONES = {"black": "dark", "white": "light"}
_EXAMPLE = "wall=#,open=1*,exit=?"


@dataclass(frozen=True)
class Legend:
    parts: tuple[tuple[str, str], ...] = ()
    """Each key with its value."""

    @cached_property
    def is_for_warehouses(self) -> bool:
        return any(key not in MAZE_KEYS for key, _value in self.parts)

    @cached_property
    def symbols(self) -> str:
        """Those that are named by themselves, or in a value that is no list."""
        return "".join(value for _key, value in self.parts if not _is_a_list(value))

    def meanings_in(self, sheet: Sheet) -> dict[str, str]:
        """For the symbols that it names. A letter stands for its other case too, unless that is named itself."""
        written = {sheet.name_of(symbol).lower() for symbol in sheet.symbols}
        whole: dict[str, str] = {}
        letters: dict[str, str] = {}
        for key, given in self.parts:
            value = _TONES.get(given.lower(), given) if "dark" in written else given
            cells = re.split("[ ,|]+", value) if sheet.is_set_apart and len(value) > 1 else [value]
            if len(value) == 1 or any(len(cell) > 1 and cell.lower() in written for cell in cells):
                _give(whole, key, cells)
            elif not sheet.is_set_apart:
                _give(whole, key, list(value))
            else:
                # This may be a long cell that the grid happens to lack, so its letters yield to any other meaning.
                letters |= dict.fromkeys(value, key)
        named = letters | whole
        in_any_case = {name.lower(): key for name, key in named.items()}
        found = {s: named.get(sheet.name_of(s)) or in_any_case.get(sheet.name_of(s).lower()) for s in sheet.symbols}
        return {symbol: key for symbol, key in found.items() if key}


def _is_a_list(value: str) -> bool:
    return bool(re.fullmatch(r"[\w -]+(?:,[\w -]+)+", value))


def _give(meanings: dict[str, str], key: str, cells: list[str]) -> None:
    for cell in cells:
        if meanings.setdefault(cell, key) != key and cell != ",":
            raise GameError("the legend gives {symbol} two meanings", symbol=repr(cell))


@lru_cache(8)
def read_legend(text: str | None) -> Legend:
    is_reversed = re.fullmatch(r".=[a-z-]{3,}(?:, ?.=[a-z-]{3,})*", text or "", re.IGNORECASE)
    between = r"(?<=[a-z]), ?(?=.=)" if is_reversed else _NEXT_PART
    parts = [_read_part(part) for part in re.split(between, text, flags=re.IGNORECASE)] if text else []
    keys = {key for key, _value in parts}
    if keys.isdisjoint(("crate", "crate-on-goal")):
        # With no crate it is a maze, whose player and goal are its start and its exit.
        is_maze = "android" not in (text or "").lower()
        renamed = {"android": "start", "goal": "exit"} if is_maze else {}
    else:
        renamed = {"start": "android", "exit": "goal", "mud": "open"}
    return Legend(tuple((renamed.get(key, key), value) for key, value in parts))


def _read_part(part: str) -> tuple[str, str]:
    symbols, _sign, word = part.strip().rpartition("=")
    if len(symbols) == 1 and word.lower() in _KEYS:
        # It is written the other way round, as in `X=wall`.
        return _KEYS[word.lower()], symbols
    found = _PART.fullmatch(part)
    word = re.sub("[_ ]", "-", found["key"].lower()) if found else ""
    key = _KEYS.get(word) or _KEYS.get(word.removesuffix("s"))
    if not (found and key):
        raise GameError(
            "the legend's part {part} is not a known KEY=SYMBOLS, as in {example}. The keys are {keys}",
            part=repr(part),
            example=_EXAMPLE,
            keys=", ".join(dict.fromkeys(MAZE_KEYS + WAREHOUSE_KEYS)),
        )
    value = found["value"]
    if found["gap"]:
        value = value.strip() or " "
    if len(value) > 2 and value[0] == value[-1] and value[0] in "'\"":
        value = value[1:-1]
    return key, " " if value.lower() == SPACE else value


def write_legend(meanings: dict[str, str], sheet: Sheet) -> str:
    """With a part for each symbol, which can never be misread."""
    order = list(dict.fromkeys(MAZE_KEYS + WAREHOUSE_KEYS))
    parts = []
    for symbol, key in sorted(meanings.items(), key=lambda item: order.index(item[1])):
        if symbol != " ":
            parts.append(f"{key}={sheet.name_of(symbol)}")
        elif key != "open" or sheet.misfit:
            parts.append(f"{key}={SPACE}")
    return ",".join(parts)
