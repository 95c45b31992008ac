"""Par, and stars against it."""

from game import solvers
from game.rules.level import Level
from game.rules.replay import MOVES_A_SLICE, replay, replaying
from game.slices import Sliced
from game.solvers.budget import Budget
from game.storage.progress import Score

# A search of this many cells fits in a frame or two.
QUICK_CELLS = 12_000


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
    """A maze's least cost, or the moves of a warehouse's shortest stored solution."""
    if level.kind == "warehouse":
        return None if solution is None else len(solution)
    if level.puzzle.size > QUICK_CELLS:
        return None
    moves = solvers.solve(level.puzzle, "dijkstra", None, Budget()).moves
    return None if moves is None else replay(level.puzzle, moves).cost


def thresholds(level: Level, target: int) -> tuple[int, int]:
    """The most that earns three stars, and two. In fog some wrong turns are expected."""
    return (target * 3 // 2, target * 5 // 2) if level.fog else (target, target * 3 // 2)


def stars(level: Level, target: int, score: Score) -> int:
    return 1 if score.helped else 1 + sum(score.cost <= most for most in thresholds(level, target))
