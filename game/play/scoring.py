"""Par, and stars against it."""

from game.core.level import Level
from game.core.replay import MOVES_A_SLICE, replaying
from game.core.slices import Sliced
from game.kinds import KINDS
from game.storage.progress import Score


def shortest_solution(level: Level) -> Sliced[str | None]:
    """Of those that the level's file holds, and that replay to a win."""
    replayed = 0
    for moves in sorted((stored.moves for stored in level.stored_moves), key=len):
        if replayed > MOVES_A_SLICE:
            replayed = 0
            yield
        played = yield from replaying(level.puzzle, moves)
        if not played.problem:
            return played.moves
        # Even a solution that fails at once has a cost.
        replayed += len(moves) + 100
    return None


def par(level: Level, solution: str | None) -> int | None:
    return KINDS[level.kind].par(level, solution)


def thresholds(level: Level, target: int) -> tuple[int, int]:
    """The most that earns three stars, and two. In fog some wrong turns are expected."""
    return (target * 3 // 2, target * 5 // 2) if level.fog else (target, target * 3 // 2)


def stars(level: Level, target: int, score: Score) -> int:
    for_three, for_two = thresholds(level, target)
    if score.helped or score.cost > for_two:
        return 1
    return 3 if score.cost <= for_three else 2
