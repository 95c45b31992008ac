"""A finished search over states, laid out in time: a beat for each recorded step, then for each move of its answer."""

from dataclasses import replace
from itertools import takewhile

from game import solvers
from game.core.budget import Budget
from game.core.kind import Kind
from game.core.puzzle import Puzzle, State
from game.core.result import Result
from game.kinds import KINDS
from game.lab.solution import Solution
from game.own.names import is_own
from game.search.states import STATE_SEARCHES
from game.search.tree import SearchTree


class TreeTimeline:
    def __init__(self, puzzle: Puzzle, result: Result) -> None:
        assert isinstance(result.trace, SearchTree)
        self.puzzle, self.tree, self.result = puzzle, result.trace, replace(result, trace=None)
        self.moves = result.moves or ""
        self.search_ends = self.tree.steps
        self.last_beat = self.search_ends + len(self.moves)
        self.solution = Solution(KINDS[puzzle.kind].notation(puzzle), self.moves)
        self.solution_nodes: list[int] = []
        """The node of each position of the solution, as far as the tree has them."""
        if result.moves is not None:
            positions = (moment.position for moment in self.solution.moments(0))
            recorded = takewhile(lambda position: position in self.tree.node_of, positions)
            self.solution_nodes = [self.tree.node_of[position] for position in recorded]

    def step_at(self, beat: float) -> int:
        return min(int(beat), self.search_ends)

    def beat_of(self, step: int) -> int:
        return step

    def moves_made(self, beat: int) -> int:
        """Of the solution."""
        return min(max(beat - self.search_ends, 0), len(self.moves))

    def position_at(self, beat: int) -> State:
        if beat <= self.search_ends or not self.moves:
            return self.tree.nodes[self.tree.current[self.step_at(beat)]].position
        return self.solution.after(self.moves_made(beat)).position

    def node_at(self, beat: int) -> int:
        """The current one, and then each along the solution."""
        if beat <= self.search_ends or not self.moves:
            return self.tree.current[self.step_at(beat)]
        return self.solution_nodes[min(self.moves_made(beat), len(self.solution_nodes) - 1)]


def searches_of(kind: Kind) -> list[str]:
    """Those of its solvers that leave a tree."""
    return [name for name, solver in kind.solvers.items() if solver in STATE_SEARCHES.values()]


def leaves_a_tree(kind: Kind, solver: str) -> bool:
    return not kind.has_lab and (is_own(solver) or solver in searches_of(kind))


def build_tree_timeline(puzzle: Puzzle, solver: str, budget: Budget) -> TreeTimeline | Result:
    """A worker's job. A solver that leaves no tree gives only its result."""
    result = solvers.solve(puzzle, solver, None, budget)
    return TreeTimeline(puzzle, result) if isinstance(result.trace, SearchTree) else result
