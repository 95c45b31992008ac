"""The textbook searches over the positions of any puzzle, one move at a time.

They know a puzzle only by `successors`, `is_won` and `estimator`. When one runs out of positions, that is a proof that
there is no solution. Each tells a `SearchTree` what it does, which is all that the lab and `--trace` need.
"""

import math
from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from game.core.errors import Message
from game.core.puzzle import State
from game.core.solver import Attempt, Solver
from game.search.trace import Frontier
from game.search.tree import SearchTree

Links = dict[State, tuple[State, str] | None]
"""For each position, the one from which it was reached and the move. The start has None."""


def bfs(attempt: Attempt) -> str | None:
    """Visit the positions in the order in which they were found, so the nearest come first."""
    puzzle, budget = attempt.puzzle, attempt.budget
    tree = attempt.trace = SearchTree(Frontier.QUEUE, puzzle, attempt.start)
    came_from: Links = {attempt.start: None}
    queue = deque([attempt.start])
    while queue:
        position = queue.popleft()
        budget.spend()
        tree.visit(position)
        if puzzle.is_won(position):
            return moves_to(position, came_from)
        for move, successor in puzzle.successors(position):
            if successor in came_from:
                tree.prune(move, successor)
            else:
                came_from[successor] = position, move
                queue.append(successor)
                tree.add(move, successor)
    return None


def dfs(attempt: Attempt) -> str | None:
    """Visit the newest position first. The order is that of the recursive form, with no limit on the depth."""
    puzzle, budget = attempt.puzzle, attempt.budget
    tree = attempt.trace = SearchTree(Frontier.STACK, puzzle, attempt.start)
    came_from: Links = {attempt.start: None}
    visited = set()
    stack = [attempt.start]
    while stack:
        position = stack.pop()
        if position in visited:
            # It was pushed again later, and that entry was taken first.
            continue
        visited.add(position)
        budget.spend()
        tree.visit(position)
        if puzzle.is_won(position):
            return moves_to(position, came_from)
        children = []
        for move, successor in puzzle.successors(position):
            if successor in visited:
                tree.prune(move, successor)
            else:
                came_from[successor] = position, move
                children.append(successor)
                tree.add(move, successor)
        # The first child goes on top.
        stack += reversed(children)
    return None


def astar(attempt: Attempt) -> str | None:
    return best_first(attempt, lambda made, left: made + left, takes_shorter_ways=True)


def greedy(attempt: Attempt) -> str | None:
    return best_first(attempt, lambda made, left: left, takes_shorter_ways=False)


def best_first(attempt: Attempt, priority: Callable[[int, float], float], takes_shorter_ways: bool) -> str | None:
    """Visit the position of lowest `priority(moves made, estimate of the moves left)`."""
    puzzle, budget = attempt.puzzle, attempt.budget
    estimate, entries = puzzle.estimator(), count()
    tree = attempt.trace = SearchTree(Frontier.HEAP, puzzle, attempt.start, estimate(attempt.start))
    came_from: Links = {attempt.start: None}
    fewest = {attempt.start: 0}
    # Among equals the position that is nearest to a win goes first, and then the oldest entry.
    heap = [(0.0, 0.0, next(entries), 0, attempt.start)]
    while heap:
        _priority, _left, _entry, made, position = heappop(heap)
        if made > fewest[position]:
            # A shorter way to this position was added later and taken first. This is the old entry.
            continue
        budget.spend()
        tree.visit(position)
        if puzzle.is_won(position):
            return moves_to(position, came_from)
        for move, successor in puzzle.successors(position):
            is_wanted = successor not in fewest or (takes_shorter_ways and made + 1 < fewest[successor])
            if is_wanted and (left := estimate(successor)) < math.inf:
                fewest[successor] = made + 1
                came_from[successor] = position, move
                rank = priority(made + 1, left)
                heappush(heap, (rank, left, next(entries), made + 1, successor))
                tree.add(move, successor, rank, left)
            else:
                tree.prune(move, successor)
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
        bfs, Message("Tries every position, the nearest first. Finds a solution with the fewest moves."), "moves"
    ),
    "dfs": Solver(dfs, Message("Tries the newest position first. Finds a solution if there is one, often a long one.")),
    "astar": Solver(
        astar, Message("Tries the most promising position first. Finds a solution with the fewest moves."), "moves"
    ),
    "greedy": Solver(
        greedy, Message("Tries the position that looks nearest to a win. Finds a solution, maybe not the shortest.")
    ),
}
