"""Check what is claimed of the bundled levels. It prints each fault, and then its exit status is 1.

    python -m scripts.check_levels [KIND...]

- Every par is proved to be the best possible, by a solver that guarantees it.
- Every level of a campaign has its idea written down, and no two have the same.
- In every caper, each piece matters: without it, the level has another par or no solution.
- The first caper of each pack cannot be failed, and the median par of them all is at least 30.
"""

import re
import statistics
import sys
from collections.abc import Iterator
from multiprocessing import Pool

import game
from game.caper.rules import Caper
from game.core.level import Level
from game.core.puzzle import Puzzle, State
from game.core.replay import replay
from game.kinds import KINDS
from game.play import scoring
from game.storage.library import Pack, bundled_packs, campaign

PROVERS = {"maze": "dijkstra", "warehouse": "moves", "caper": "bfs"}
LEAST_MEDIAN = 30

# What is taken away, its symbols, and what is left in their place. Holes and plates can be taken away in two senses.
REMOVALS = [
    ("the android", "@", "."),
    ("the cat", "k", "."),
    ("the crates", "$", "."),
    ("the water", "~", "."),
    ("the holes, for floor", "o", "."),
    ("the holes, for wall", "o", "#"),
    ("the plates, with the gates shut", "12AB", "..##"),
    ("the plates and the gates", "12AB", "...."),
]
ONE_AT_A_TIME = {"$": ".", "o": ".#", "1": ".", "2": ".", "A": ".", "B": "."}


def par_of(level: Level) -> int | None:
    return scoring.par(level, next(iter(level.solutions), None))


def least_cost(level: Level) -> int | None:
    """Proved. None if there is no solution."""
    result = game.solve(level, PROVERS[level.kind], time_limit=600)
    assert result.optimal or result.status == "unsolvable", f"{level.title}: {result.reason}"
    return None if result.moves is None else replay(level.puzzle, result.moves).cost


def lesser_boards(board: str) -> Iterator[tuple[str, str]]:
    """Each way to take something away from a caper, with the board that is left."""
    for name, symbols, left in REMOVALS:
        if any(symbol in board for symbol in symbols):
            yield name, board.translate(str.maketrans(symbols, left))
    for at, symbol in enumerate(board):
        for left in ONE_AT_A_TIME.get(symbol, ""):
            place = divmod(at, board.index("\n") + 1)
            yield f"the {symbol} at {place}", _with_gates_shut_for_good(board[:at] + left + board[at + 1 :])


def _with_gates_shut_for_good(board: str) -> str:
    """A gate that has lost its last plate is a wall."""
    for gate, plate in ("A1", "B2"):
        if plate not in board:
            board = board.replace(gate, "#")
    return board


def idle_pieces(caper: Puzzle, par: int | None) -> list[str]:
    boards = {board: name for name, board in lesser_boards("\n".join(caper.board()) + "\n")}
    return [name for board, name in boards.items() if least_cost(Level("caper", Caper(board.split()))) == par]


def can_be_failed(puzzle: Puzzle) -> bool:
    """Whether play can reach a position from which there is no win."""
    comes_from: dict[State, list[State]] = {puzzle.initial: []}
    positions = [puzzle.initial]
    for position in positions:
        for _move, successor in puzzle.successors(position):
            if successor not in comes_from:
                positions.append(successor)
            comes_from.setdefault(successor, []).append(position)
    winning = [position for position in positions if puzzle.is_won(position)]
    can_win = set(winning)
    for position in winning:
        winning += set(comes_from[position]) - can_win
        can_win.update(comes_from[position])
    return len(can_win) < len(positions)


def faults_of_level(level: Level) -> list[str]:
    par, best = par_of(level), least_cost(level)
    faults = [] if par == best else [f"par is {par}, and the best is {best}"]
    if level.kind == "caper":
        faults += [f"par is the same without {name}" for name in idle_pieces(level.puzzle, best)]
        if level.number == 1 and can_be_failed(level.puzzle):
            faults.append("it is the first of its pack, and can be failed")
    return [f"{level.title}: {fault}" for fault in faults]


def ideas_of(pack: Pack) -> list[str]:
    text = "".join(file.read_text(encoding="utf-8") for file in pack.files)
    return re.findall(r"^(?:# )?Idea: (.+)$", text, re.MULTILINE)


def faults_of_campaigns() -> list[str]:
    faults = [f"{pack.name}: a level has no idea" for pack in campaign() if len(ideas_of(pack)) != len(pack.levels)]
    ideas = [idea for pack in campaign() for idea in ideas_of(pack)]
    faults += [f"two levels have this idea: {idea}" for idea in set(ideas) if ideas.count(idea) > 1]
    if median_par_of_capers() < LEAST_MEDIAN:
        faults.append(f"the median par of the capers is under {LEAST_MEDIAN}")
    return faults


def median_par_of_capers() -> float:
    return statistics.median(par_of(level) or 0 for level in levels_of(["caper"]))


def levels_of(kinds: list[str]) -> list[Level]:
    return [level for pack in bundled_packs() for level in pack.levels if level.kind in kinds]


def main(kinds: list[str]) -> int:
    levels, faults = levels_of(kinds), faults_of_campaigns()
    with Pool() as pool:
        for found in pool.imap(faults_of_level, levels):
            faults += found
    print(*faults, sep="\n", end="\n" if faults else "")
    print(f"Levels: {len(levels)}. Median par of the capers: {median_par_of_capers():g}. Faults: {len(faults)}.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or list(KINDS)))
