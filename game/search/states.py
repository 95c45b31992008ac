"""Breadth-first search and A* over the positions of any puzzle, one move at a time.

They know a puzzle only by `successors`, `is_won` and `estimator`. Both find a solution of the fewest moves. When
either runs out of positions, that is a proof that there is none.
"""

import math
from collections import deque
from heapq import heappop, heappush
from itertools import count

from game.core.errors import Message
from game.core.puzzle import State
from game.core.solver import Attempt, Solver

Links = dict[State, tuple[State, str] | None]
"""For each position, the one from which it was reached and the move. The start has None."""


def bfs(attempt: Attempt) -> str | None:
    """Visit the positions in the order in which they were found, so the nearest come first."""
    puzzle, budget = attempt.puzzle, attempt.budget
    came_from: Links = {attempt.start: None}
    queue = deque([attempt.start])
    while queue:
        position = queue.popleft()
        budget.expanded += 1
        budget.check()
        if puzzle.is_won(position):
            return moves_to(position, came_from)
        for move, successor in puzzle.successors(position):
            if successor not in came_from:
                came_from[successor] = position, move
                queue.append(successor)
    return None


def astar(attempt: Attempt) -> str | None:
    """Visit the position with the lowest sum of the moves made so far and an estimate of those still to come."""
    puzzle, budget = attempt.puzzle, attempt.budget
    estimate, entries = puzzle.estimator(), count()
    came_from: Links = {attempt.start: None}
    fewest = {attempt.start: 0}
    # Among equal sums the position that is nearest to a win goes first, and then the oldest entry.
    heap = [(0.0, 0.0, next(entries), 0, attempt.start)]
    while heap:
        _sum, _left, _entry, made, position = heappop(heap)
        if made > fewest[position]:
            # A shorter way to this position was added later and taken first. This is the old entry.
            continue
        budget.expanded += 1
        budget.check()
        if puzzle.is_won(position):
            return moves_to(position, came_from)
        for move, successor in puzzle.successors(position):
            if made + 1 < fewest.get(successor, math.inf):
                fewest[successor] = made + 1
                came_from[successor] = position, move
                left = estimate(successor)
                if left < math.inf:
                    heappush(heap, (made + 1 + left, left, next(entries), made + 1, successor))
    return None


def moves_to(position: State, came_from: Links) -> str:
    """Follow the links back to the start, and turn the moves around."""
    moves = []
    while link := came_from[position]:
        position, move = link
        moves.append(move)
    return "".join(reversed(moves))


STATE_SEARCHES = {
    "bfs": Solver(
        bfs, Message("Tries every position, the nearest first. Finds a solution with the fewest moves."), optimal=True
    ),
    "astar": Solver(
        astar,
        Message("Tries the most promising position first. Finds a solution with the fewest moves."),
        optimal=True,
    ),
}
