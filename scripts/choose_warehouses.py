"""Pick the warehouse packs from the candidates of `find_warehouses.py`, and give every level its par.

    python scripts/choose_warehouses.py candidates.jsonl

The packs that ship came from seeds 0 to 323, and from those up to 395 that have four crates or more.
"""

import json
import math
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import game
from game.core.level import Collection, Level, StoredMoves
from game.editor.draft import Draft
from game.formats import sok

LEVELS = Path(__file__).parent.parent / "levels"
MOST_ALIKE = 0.72

# A pack's file, its least and most crates, and its titles from easy to hard.
PACKS = [
    ("loading_bay", 2, 3, "Pallet, Ramp, Trolley, Side door, Short haul, Elbow, Handcart, Back room, Tight fit, "
     "Switchback, Dock, Detour, Crossing, Last van"),
    ("cold_store", 3, 4, "Frost, Icebox, Cold feet, Draught, Thin ice, Icicle, Sleet, Snowdrift, Deep freeze, "
     "Slow thaw, Hailstone, Glacier, Black ice, Long winter"),
    ("night_shift", 4, 5, "Dusk, Torch, Moth, Night owl, Black coffee, Shadows, Midnight, Sleepwalker, "
     "Skeleton crew, Small hours, Moonlight, Overtime, Last round, Dawn"),
    ("the_vault", 5, 6, "Keyhole, Padlock, Tumblers, Strongbox, Deadbolt, Cipher, Time lock, Gold bars, "
     "Inner door, Alarm, Crown jewels, Master key"),
]  # fmt: skip

Candidate = dict[str, Any]


def difficulty(candidate: Candidate) -> float:
    """Mostly the switches between crates, then the length, then how many positions there are to get lost in."""
    return float(candidate["switches"] + candidate["pushes"] / 5 + 1.5 * math.log2(candidate["positions"]))


def features(rows: tuple[str, ...]) -> set[tuple[int, int, str]]:
    kinds = {"#": "#", "$": "$*", ".": ".*+"}
    return {
        (r, c, kind)
        for r, row in enumerate(rows)
        for c, symbol in enumerate(row)
        for kind in kinds
        if symbol in kinds[kind]
    }


def likeness(one: Level, other: Level) -> float:
    """The largest share of walls, crates and goals that two levels have in common, turned and mirrored."""
    mine, draft, shares = features(Draft.of(one).rows), Draft.of(other), []
    for _ in range(4):
        draft = draft.rotated()
        for theirs in (features(draft.rows), features(draft.mirrored().rows)):
            shares.append(len(mine & theirs) / len(mine | theirs))
    return max(shares)


def with_par(level: Level) -> Level:
    result = game.solve(level, "moves", time_limit=600)
    assert result.moves, result.reason
    print(f"{level.title}: {len(result.moves)} moves in {result.seconds:.1f} s", flush=True)
    return replace(level, stored_moves=(StoredMoves(result.moves),))


def write(name: str, levels: list[Level]) -> None:
    (LEVELS / f"{name}.sok").write_text(sok.write(Collection(list(map(with_par, levels)))), encoding="utf-8")


def main(file: str) -> None:
    candidates = sorted(map(json.loads, Path(file).read_text().splitlines()), key=difficulty)
    for candidate in candidates:
        candidate["level"] = game.loads("\n".join(candidate["board"]))[0]
    chosen = game.load(LEVELS / "first_shift.sok")
    write("first_shift", chosen)
    titles = [(name, low, high, title) for name, low, high, names in PACKS for title in names.split(", ")]
    easiest, hardest = difficulty(candidates[3]), difficulty(candidates[-1])
    packs: dict[str, list[Level]] = {name: [] for name, *_ in PACKS}
    # From the hardest down, since hard candidates are the scarce ones.
    for at, (name, low, high, title) in reversed(list(enumerate(titles))):
        wanted = easiest + (hardest - easiest) * at / (len(titles) - 1)
        while True:
            candidate = candidates.pop()
            level = candidate["level"]
            fits = difficulty(candidate) <= wanted + 1e-9 and low <= level.puzzle.initial.crates.bit_count() <= high
            if fits and candidate["switches"] and all(likeness(level, other) < MOST_ALIKE for other in chosen):
                break
        chosen.append(level)
        packs[name].insert(0, replace(level, title=title))
    for name, levels in packs.items():
        write(name, levels)


if __name__ == "__main__":
    main(sys.argv[1])
