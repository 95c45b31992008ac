"""Step 3: give each symbol its meaning, from the legend and else from an alphabet that is known."""

import re
from collections.abc import Iterable, Set
from functools import lru_cache
from typing import NamedTuple

from game.core.errors import LevelError
from game.formats.grids.legend import Legend
from game.formats.grids.lines import GAPS
from game.formats.grids.sheet import Sheet

Meanings = dict[str, str]
"""For each symbol, one of the legend's keys."""
Alphabet = dict[str, str]
"""The same for each cell as it is written, in lower case."""


def _alphabet(**cells: Iterable[str]) -> Alphabet:
    return {cell: key.replace("_", "-") for key, its_cells in cells.items() for cell in its_cells}


DIGITS = _alphabet(wall="1", open="0", mud="~", start="m", exit="ec")
LETTERS = _alphabet(wall="p", open="a", mud="~", start="s", exit="f")
HASHES = _alphabet(wall=["#", "█", "line", "dark"], open=[".", " ", "light"], mud="~", start="s", exit="efg")
CS50 = _alphabet(wall=["#", "█", "line"], open=". ", start="a", exit="b")
PACMAN = _alphabet(wall="%", open=" ", start="p", exit=".")
SOKOBAN = _alphabet(wall="#", open=" -_", android="@", crate="$", goal=".", crate_on_goal="*", android_on_goal="+")
MOVING_AI = _alphabet(wall="@otw", open=".gs")
_FOR_MAZES = (DIGITS, LETTERS, HASHES, CS50, PACMAN)
_GROUND = ("wall", "open")


class Deciphered(NamedTuple):
    meanings: Meanings
    alphabet: Alphabet | None
    """None where a legend had a say."""
    is_warehouse: bool


def decipher(sheet: Sheet, legend: Legend) -> Deciphered:
    """Raises `LevelError` if some symbol is left with no meaning."""
    if legend.parts:
        found = Deciphered(_by_legend(sheet, legend), None, legend.is_for_warehouses)
    elif sheet.names or sheet.misfit:
        found = _by_alphabet(frozenset((symbol, sheet.name_of(symbol)) for symbol in _drawn(sheet)))
    else:
        found = _by_plain_symbols(sheet.symbols)
    if unknown := _drawn(sheet) - found.meanings.keys():
        raise _unknown(unknown, sheet)
    if not sheet.misfit:
        return found
    names_a_space = " " in legend.symbols or legend.is_for_warehouses
    if "open" in (found.meanings[symbol] for symbol in _drawn(sheet)) and not names_a_space:
        raise sheet.misfit
    return found._replace(meanings={" ": "open"} | found.meanings)


def strictly_by(alphabet: Alphabet, sheet: Sheet) -> Meanings:
    """For a format that allows no other symbols, and no short rows."""
    if unknown := frozenset(symbol for symbol in _drawn(sheet) if symbol.lower() not in alphabet):
        raise _unknown(unknown, sheet)
    if sheet.misfit:
        raise sheet.misfit
    return {symbol: alphabet[symbol.lower()] for symbol in sheet.symbols}


def _unknown(symbols: frozenset[str], sheet: Sheet) -> LevelError:
    if len(sheet.symbols) > 12 and all(re.fullmatch("[0-9A-Fa-f]|1[0-5]", sheet.name_of(s)) for s in sheet.symbols):
        return LevelError("each cell seems to be a number that codes its four walls, which the game does not read")
    listed = sorted(symbols)[:12]
    names = " ".join(repr(sheet.name_of(symbol)[:20]) for symbol in listed)
    return LevelError("unknown characters {symbols}", symbols=names).at(min(map(sheet.first, listed)))


def _drawn(sheet: Sheet) -> frozenset[str]:
    """Without the spaces that fill its short rows."""
    return sheet.symbols - {" "} if sheet.misfit else sheet.symbols


@lru_cache(256)
def _by_plain_symbols(symbols: frozenset[str]) -> Deciphered:
    return _by_alphabet(frozenset((symbol, symbol) for symbol in symbols))


def _by_alphabet(cells: frozenset[tuple[str, str]]) -> Deciphered:
    """The one that knows the most of them."""
    names = {name for _symbol, name in cells}
    alphabets = [*_FOR_MAZES, SOKOBAN] if "$" in names and "#" in names else _FOR_MAZES
    best = max(alphabets, key=lambda alphabet: sum(name.lower() in alphabet for name in names))
    meanings = {symbol: best[name.lower()] for symbol, name in cells if name.lower() in best}
    return Deciphered(meanings, best, is_warehouse=best is SOKOBAN)


def _by_legend(sheet: Sheet, legend: Legend) -> Meanings:
    named = {" ": "open"} | legend.meanings_in(sheet)
    alphabets = [SOKOBAN] if legend.is_for_warehouses else _FOR_MAZES
    meanings = max((_filled_in(named, alphabet, sheet) for alphabet in alphabets), key=len)
    # Where the legend names only the walls, the one symbol that is left is the floor, and the other way round.
    left = sheet.symbols - meanings.keys()
    missing = set(_GROUND) - {meanings.get(symbol) for symbol in _drawn(sheet)} - {key for key, _ in legend.parts}
    if len(left) == len(missing) == 1 and sheet.counts[min(left)] > 1:
        meanings[min(left)] = min(missing)
    return meanings


def _filled_in(named: Meanings, alphabet: Alphabet, sheet: Sheet) -> Meanings:
    """The alphabet adds no second start or exit, and no wall or floor where the legend overturns its own."""
    known = {symbol: alphabet.get(sheet.name_of(symbol).lower()) for symbol in sheet.symbols}
    is_overturned = any(key in _GROUND and named.get(symbol, key) != key for symbol, key in known.items())
    taken = {key for symbol, key in named.items() if symbol in sheet.symbols}
    meanings = dict(named)
    for symbol, key in known.items():
        if key in _GROUND:
            # A letter that stands alone is more likely a mark.
            is_wanted = not is_overturned and not (symbol.isalpha() and sheet.counts[symbol] == 1)
        else:
            is_wanted = key not in taken
        if key and is_wanted:
            meanings.setdefault(symbol, key)
    return meanings


def is_familiar(symbols: Set[str], legend_symbols: str = "") -> bool:
    """Whether one alphabet, or the legend, has all the symbols of some lines."""
    if _meanings_among(frozenset(symbols)):
        return True
    return {symbol.lower() for symbol in symbols} <= set(legend_symbols.lower() + GAPS)


def has_both_ends(symbols: Set[str]) -> bool:
    """Whether a start and an exit are among them, in one alphabet that has all the others too."""
    return {"start", "exit"} <= _meanings_among(frozenset(symbols))


@lru_cache(256)
def _meanings_among(symbols: frozenset[str]) -> set[str]:
    cells = {symbol.lower() for symbol in symbols} - set(GAPS)
    return {alphabet[cell] for alphabet in _FOR_MAZES if cells <= alphabet.keys() for cell in cells}
