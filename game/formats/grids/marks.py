"""Which of a maze's rare symbols mark its start and its exit."""

from itertools import product

from game.formats.grids.alphabets import Meanings
from game.formats.grids.sheet import Sheet

# Words in several languages, their initials, and the signs that games use.
_AS_START = {"green": 5, "s": 5, "p": 4.5, "m": 4.5, "@": 4, "i": 4, "r": 3.5, "a": 3, "e": 2.5, "h": 2}
_AS_START |= dict.fromkeys(["start", "begin", "player", "inicio", "início", "entrada", "depart", "départ", "entree"], 9)
_AS_START |= dict.fromkeys("obcdjky^>☺🐭🐁", 1.5)
_AS_EXIT = {"red": 5, "e": 5, "g": 5, "f": 4.9, "s": 3.2}
_AS_EXIT |= dict.fromkeys(
    ["exit", "end", "goal", "finish", "fin", "fim", "meta", "saida", "saída", "salida", "sortie"], 9
)
_AS_EXIT |= dict.fromkeys("bxtd$🧀🏁", 3.5) | dict.fromkeys("c.qz9*?!v", 3)
_KNOWN_PAIRS = {("d", "a"): 5.5, ("i", "m"): 3, ("p", "."): 3, ("b", "c"): 1}
"""Where two say more together than apart: départ and arrivée, início and meta, Pacman and his dot, begin and cheese."""
_FOR_BEING_ALONE = 4
_LIKELY = 3


def choose(sheet: Sheet, rare: list[str], told: Meanings, has_start: bool = False) -> tuple[str | None, str | None]:
    """The start's symbol and the exit's. Either may be None, and both may be one symbol that stands in two cells.

    `has_start` says that the start is known from elsewhere, so that a lone mark is the exit.
    """
    fixed = {meaning: symbol for symbol, meaning in told.items() if symbol in sheet.symbols}
    if not fixed.keys() & {"start", "exit"} and len(rare) == 1:
        if sheet.counts[rare[0]] == 2:
            return rare[0], rare[0]
        if has_start and sheet.name_of(rare[0]).lower() not in _AS_START:
            return None, rare[0]
    # Where nothing else decides, the lower digit is the start, or else the one that comes first.
    rare = sorted(rare, key=lambda symbol: (_number(sheet.name_of(symbol)), sheet.first(symbol)))
    starts = [fixed["start"]] if "start" in fixed else [*rare, None]
    exits = [fixed["exit"]] if "exit" in fixed else [*reversed(rare), None]
    pairs = [(start, exit) for start, exit in product(starts, exits) if start != exit or start is None]
    return max(pairs, key=lambda pair: score(sheet, *pair))


def score(sheet: Sheet, start: str | None, exit: str | None) -> float:
    names = [sheet.name_of(symbol).lower() if symbol else "" for symbol in (start, exit)]
    total = float(_KNOWN_PAIRS.get((names[0], names[1]), 0))
    total += 0.6 if start and exit and sheet.first(start) < sheet.first(exit) and not names[0].isdigit() else 0
    for symbol, name, table in ((start, names[0], _AS_START), (exit, names[1], _AS_EXIT)):
        if symbol and sheet.counts[symbol] == 1:
            total += table.get(name, 0) + _FOR_BEING_ALONE
        elif symbol:
            # A maze may have several exits, but things that lie about in it are no end at all.
            total += table.get(name, 0) - _LIKELY + (0.5 if table is _AS_EXIT else -1)
            total += _LIKELY if name.isdigit() and table is _AS_EXIT and sheet.counts[symbol] < 6 else 0
    return total


def _number(name: str) -> int:
    return int(name) if name.isdecimal() else 0
