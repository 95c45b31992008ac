"""A finished search over states, laid out in time: a beat for each recorded step, then for each move of its answer."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from game import solvers
from game.core.budget import Budget
from game.core.errors import Message
from game.core.kind import Kind
from game.core.notation import Names
from game.core.puzzle import Puzzle, State
from game.core.result import Result
from game.kinds import KINDS
from game.own.names import is_own
from game.search.states import STATE_SEARCHES
from game.search.tree import SearchTree

_MOVES_BETWEEN_MILESTONES = 50


class TreeTimeline:
    def __init__(self, puzzle: Puzzle, result: Result) -> None:
        assert isinstance(result.trace, SearchTree)
        self.puzzle, self.tree, self.result = puzzle, result.trace, replace(result, trace=None)
        self.moves = result.moves or ""
        self.search_ends = self.tree.steps
        self.last_beat = self.search_ends + len(self.moves)
        self.solution_nodes = [0] if result.moves is not None else []
        """The node of each position of the solution, as far as the tree has them."""
        self._notation = KINDS[puzzle.kind].notation(puzzle)
        self._milestones = [(puzzle.initial, self._notation.piece_names(puzzle.initial))]
        for made, (position, names) in enumerate(self._walk(0), 1):
            if made % _MOVES_BETWEEN_MILESTONES == 0:
                self._milestones.append((position, names))
            if made == len(self.solution_nodes) and position in self.tree.node_of:
                self.solution_nodes.append(self.tree.node_of[position])

    def _walk(self, milestone: int) -> Iterator[tuple[State, Names]]:
        """The position and the pieces' names after each move of the solution, from a milestone on."""
        position, names = self._milestones[milestone]
        for move in self.moves[milestone * _MOVES_BETWEEN_MILESTONES :]:
            names = self._notation.names_after(position, move, names)
            position = self.puzzle.run(position, move.lower()).position
            yield position, names

    def after(self, count: int) -> tuple[State, Names]:
        """The same after so many moves."""
        milestone, rest = divmod(count, _MOVES_BETWEEN_MILESTONES)
        return next(islice(self._walk(milestone), rest - 1, None)) if rest else self._milestones[milestone]

    def operators(self, first: int, count: int) -> list[Message]:
        """Some of the solution's moves in words. They are counted from 0."""
        position, names = self.after(first)
        words = []
        for move in self.moves[first : first + count]:
            words.append(self._notation.operator(position, move, names))
            names = self._notation.names_after(position, move, names)
            position = self.puzzle.run(position, move.lower()).position
        return words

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
        return self.after(self.moves_made(beat))[0]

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
