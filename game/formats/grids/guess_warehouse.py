"""Guess a warehouse: walls that enclose one android, and as many crates as goals."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from game.formats.grids import marks, walls
from game.formats.grids.alphabets import Meanings
from game.formats.grids.areas import Areas
from game.formats.grids.legend import WAREHOUSE_KEYS
from game.formats.grids.reading import WAREHOUSE, Reading, build_warehouse
from game.formats.grids.sheet import Sheet
from game.warehouse.planner.floor import Floor
from game.warehouse.rules import MAX_SIDE

_LIKELY_SYMBOLS = {
    "android": "@pasmjr&xw",
    "crate": "$bcx#o*@",
    "goal": ".otgdxs*+",
    "crate-on-goal": "*xv%",
    "android-on-goal": "+!",
}
"""With the likeliest first."""
_PIECES = tuple(_LIKELY_SYMBOLS)
_AS_A_MAZE = 16
"""Two marks that score this much, such as S and E, are a maze's."""


def guess(sheet: Sheet, told: Meanings, is_asked_for: bool = False) -> Reading | None:
    """Unless a warehouse is asked for, None where it is more likely a maze."""
    if max(sheet.size) > MAX_SIDE or sheet.has_rooms:
        return None
    found: list[tuple[float, Reading]] = []
    for its_walls in walls.candidates(sheet, told):
        for score, pieces in _ways_to_fill(sheet, its_walls):
            is_as_told = all(told[symbol] == pieces.get(symbol) for symbol in told if told[symbol] in _PIECES)
            if is_as_told and (is_asked_for or _is_convincing(sheet, pieces)):
                found.append((score + walls.likeness(sheet, its_walls), _reading(sheet, its_walls, pieces)))
    return max(found, key=lambda scored: scored[0], default=(0, None))[1]


def plainly(reading: Reading) -> Reading:
    """A maze's reading as a warehouse's, for the user to finish."""
    renamed = {"start": "android", "exit": "goal"}
    meanings = {symbol: renamed.get(meaning, meaning) for symbol, meaning in reading.meanings.items()}
    return Reading(reading.sheet, WAREHOUSE, {s: m if m in WAREHOUSE_KEYS else "open" for s, m in meanings.items()})


def _ways_to_fill(sheet: Sheet, its_walls: frozenset[str]) -> Iterator[tuple[float, Meanings]]:
    """Each way to make pieces of the symbols in the largest closed room, with a score."""
    areas = Areas(sheet, its_walls)
    room = next((area for area, _size in areas.sizes.most_common(6) if areas.is_enclosed(area)), None)
    if room is None:
        return
    inside = Counter(sheet.rows[row][column] for row, column in areas.cells_of(room))
    # What lies outside the walls too is floor.
    floor = max(inside, key=lambda symbol: (symbol == " " or symbol in sheet.border, inside[symbol]))
    symbols = sorted(inside.keys() - {floor})
    if not 3 <= len(symbols) <= len(_PIECES):
        return
    for roles in permutations(_PIECES, len(symbols)):
        pieces = dict(zip(symbols, roles, strict=True))
        count = Counter({role: sheet.counts[symbol] for symbol, role in pieces.items()})
        has_one_android = count["android"] + count["android-on-goal"] == 1
        if has_one_android and 0 < count["crate"] == count["goal"] + count["android-on-goal"]:
            score = sum(_likeness(sheet.name_of(symbol), role) for symbol, role in pieces.items())
            score -= 3 if _has_a_lost_crate(_reading(sheet, its_walls, pieces)) else 0
            yield score - count["android-on-goal"], pieces


def _reading(sheet: Sheet, its_walls: frozenset[str], pieces: Meanings) -> Reading:
    return Reading(sheet, WAREHOUSE, walls.ground(sheet, its_walls) | pieces)


def _has_a_lost_crate(reading: Reading) -> bool:
    """One that starts where it can reach no goal, as in a corner. Such a crate is more likely a goal."""
    warehouse = build_warehouse(reading.rows)
    return bool(warehouse.initial.crates & ~warehouse.goals & ~Floor.of(warehouse).live)


def _likeness(name: str, role: str) -> float:
    likely = _LIKELY_SYMBOLS[role]
    return 2 - likely.index(name.lower()) / 10 if len(name) == 1 and name.lower() in likely else 0


def _is_convincing(sheet: Sheet, pieces: Meanings) -> bool:
    """A maze with a key in it has three lone symbols too."""
    alone = [symbol for symbol in pieces if sheet.counts[symbol] == 1]
    by_role = {role: symbol for symbol, role in pieces.items()}
    is_likely = {role: _likeness(sheet.name_of(symbol), role) > 0 for role, symbol in by_role.items()}
    if not is_likely.get("android-on-goal", True):
        return False
    if sheet.counts[by_role["crate"]] == 1:
        is_maze = any(sheet.name_of(symbol).lower() in "ef" for symbol in alone)
        return all(is_likely.values()) and not is_maze
    return len(alone) < 2 or marks.score(sheet, *marks.choose(sheet, alone, {})) < _AS_A_MAZE
