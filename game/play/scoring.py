"""Par, and stars against it."""

from game.core.level import Level
from game.core.replay import MOVES_A_SLICE, replaying
from game.core.slices import Sliced
from game.kinds import KINDS
from game.storage.progress import Progress, Score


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


def stars_for_no_way(helped: bool) -> int:
    """For showing that a level cannot be won."""
    return 1 if helped else 3


def stars_of(level: Level, target: int | None, progress: Progress) -> int:
    """The most that the player has earned. 0 for a level that is unfinished, or was won but has no par."""
    if score := progress.best_score(level.puzzle):
        return stars(level, target, score) if target else 0
    if progress.has_no_way(level.puzzle):
        return stars_for_no_way(helped=not progress.found_no_way_alone(level.puzzle))
    return 0
