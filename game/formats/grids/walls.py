"""Which symbols of an unknown alphabet could be the walls, and how much each looks the part."""

from itertools import pairwise

from game.formats.grids.alphabets import Meanings
from game.formats.grids.areas import MOST_CELLS
from game.formats.grids.sheet import Sheet
from game.formats.grids.thin_walls import STROKES

_LOOKS = (
    (3.0, ["#", "█", "▓", "▒", "■", "⬛", "🧱", "line", "dark", "wall", "%"]),
    (2.5, ["|"]),
    (1.5, ["x", "w", "-1"]),
    (0.5, ["*", "+", "@", "1", "b", "m", "p"]),
    (-0.5, ["0", "_", "-"]),
    (-1.0, ["o", "f", "c"]),
    (-4.0, [" ", ".", "·", "░", "□", "⬜", "light", "open", "floor", "path", "empty"]),
)
_LIKENESS = {name: score for score, names in _LOOKS for name in names}
_MOST_CANDIDATES = 4


def candidates(sheet: Sheet, told: Meanings) -> list[frozenset[str]]:
    """`told` is what the user's legend says."""
    if walls := frozenset(symbol for symbol in sheet.symbols if told.get(symbol) == "wall"):
        return [walls]
    free = [symbol for symbol in sheet.counts if symbol not in told and not (sheet.misfit and symbol == " ")]
    repeated = [symbol for symbol in free if sheet.counts[symbol] > 1]
    common = repeated[:_MOST_CANDIDATES] + [symbol for symbol in repeated if likeness(sheet, {symbol}) > 1]
    found = [_with_its_kin(symbol, repeated) for symbol in common]
    # A game may have several sorts of wall. The border then shows them.
    in_border = frozenset(symbol for symbol in repeated if sheet.border.count(symbol) > 2)
    if len(in_border) > 1 and len(in_border) < len(repeated) and " " not in in_border:
        found.append(in_border)
    # Or its border may have a symbol of its own.
    edge = frozenset(symbol for symbol in in_border if sheet.border.count(symbol) == sheet.counts[symbol])
    inner = [symbol for symbol in repeated if symbol not in edge and sheet.counts[symbol] > 0.1 * len(sheet.text)]
    if edge and len(inner) > 1:
        found += [edge | {symbol} for symbol in inner]
    found += [frozenset({symbol}) for symbol in free if len(repeated) < 2]
    return [walls for walls in dict.fromkeys([*found, frozenset()]) if len(walls) < len(sheet.symbols)]


def _with_its_kin(symbol: str, others: list[str]) -> frozenset[str]:
    """Strokes make a wall together, and so do the two cases of a letter."""
    strokes = STROKES + "_/\\"
    if symbol in strokes and not set(others).isdisjoint("|│║┃"):
        return frozenset({symbol, *(other for other in others if other in strokes)})
    return frozenset({symbol, *(other for other in others if other.lower() == symbol.lower())})


def lining(sheet: Sheet, outside: frozenset[str]) -> frozenset[str]:
    """Where a maze floats in a void, one symbol keeps the void from the floor. That one is a wall too."""
    repeated = [symbol for symbol, count in sheet.counts.items() if count > 1]
    if len(repeated) < 3 or len(sheet.text) > MOST_CELLS or share_of_border(sheet, outside) < 0.85:
        return frozenset()
    lines = [*sheet.rows, *map("".join, zip(*sheet.rows, strict=True))]
    touching = {pair for line in lines for pair in pairwise(line)}
    beside = {symbol for pair in touching if not outside.isdisjoint(pair) for symbol in pair} - outside
    is_lined = len(beside) == 1 and likeness(sheet, beside) >= max(0, likeness(sheet, outside))
    return frozenset(beside if is_lined and len(outside) + 1 < len(repeated) else ())


def ground(sheet: Sheet, walls: frozenset[str]) -> Meanings:
    """With every other symbol open."""
    return {symbol: "wall" if symbol in walls else "open" for symbol in sheet.counts}


def likeness(sheet: Sheet, walls: frozenset[str] | set[str]) -> float:
    """Going by the symbols alone."""
    return max((_LIKENESS.get(sheet.name_of(symbol).lower(), 0) for symbol in walls), default=0)


def share_of_border(sheet: Sheet, walls: frozenset[str]) -> float:
    return sum(map(sheet.border.count, walls)) / len(sheet.border)
