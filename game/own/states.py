"""A user's own search over the states of any puzzle: what it is given, and the tree that its calls make."""

from collections.abc import Hashable
from typing import Any

from game.core.errors import GameError, Message, excerpt
from game.core.notation import Notation
from game.core.puzzle import Puzzle, State
from game.core.replay import MAX_MOVES
from game.core.solver import Solver
from game.own.harness import Harness
from game.own.journal import Journal
from game.own.solver import own_solver
from game.search import tree
from game.search.trace import CELL, VISIT, Frontier
from game.search.tree import SearchTree

# An event is `VISIT | node`, or a node alone when its successors were asked for. Nodes are numbered as their states
# first come up, so to go through the events again by the same rules gives the same numbers.
_MOST_EXPANSIONS_A_STEP = 3


class PuzzleView:
    """What a user's own search of a warehouse or a caper is given. Only the game creates one."""

    def __init__(self, notation: Notation, start: State, journal: Journal) -> None:
        self.rows, self.columns = notation.puzzle.rows, notation.puzzle.columns
        self.start = notation.readable(start)
        self.goals, self.walls = notation.goals(), notation.walls()
        self._notation, self._puzzle, self._journal = notation, notation.puzzle, journal
        self._visited: set[State] = set()
        self._nodes = {start: 0}
        self._steps_left = tree.most_steps(self._puzzle)
        self._expansions_left = _MOST_EXPANSIONS_A_STEP * self._steps_left

    def successors(self, state: Any) -> list[tuple[str, Hashable]]:
        """Each legal move's letter and the state after it: north, south, east and west, the mouse's first."""
        position = self._notation.position_of(state)
        found = list(self._puzzle.successors(position))
        if self._steps_left >= 0 and self._expansions_left and position in self._nodes:
            self._expansions_left -= 1
            self._journal.record(self._nodes[position])
            for _move, successor in found:
                self._nodes.setdefault(successor, len(self._nodes))
        return [(move, self._notation.readable(successor)) for move, successor in found]

    def is_goal(self, state: Any) -> bool:
        return self._puzzle.is_won(self._notation.position_of(state))

    def visit(self, state: Any) -> None:
        """Say that this is now the current state, to be drawn and counted."""
        position = self._notation.position_of(state)
        self._journal.count_visit(hash(state) & CELL, is_new=position not in self._visited)
        self._visited.add(position)
        # A state that the solver made up by itself has no place in the tree.
        if position in self._nodes:
            self._steps_left -= 1
            if self._steps_left >= 0:
                self._journal.record(VISIT | self._nodes[position])


class StateHarness(Harness):
    @property
    def most_events(self) -> int:
        return (1 + _MOST_EXPANSIONS_A_STEP) * tree.most_steps(self.puzzle)

    def view(self, journal: Journal) -> PuzzleView:
        return PuzzleView(self.notation, self.start, journal)

    def moves_of(self, answer: object) -> str:
        if not isinstance(answer, str):
            raise GameError("it must return a string of moves or None, not {text}", text=excerpt(answer))
        return str(answer[: MAX_MOVES + 1])

    def trace(self, journal: Journal, most_steps: int) -> SearchTree:
        log = SearchTree(Frontier.SEEN, self.puzzle, self.start)
        for event in journal.events():
            if not event & VISIT:
                _expand(log, self.puzzle, event)
            elif log.steps < most_steps:
                log.visit(log.nodes[event & CELL].position)
            else:
                break
        log.left_out = journal.visits - log.steps
        log.repeats = journal.visits - journal.places
        return log


def own_state_search(notation: type[Notation]) -> Solver:
    """A kind's `own_solver`."""
    summary = Message("Your own search. Its moves are checked.")
    excuse = Message("the solver found no solution, which proves nothing: bfs can tell whether there is one")
    return own_solver(StateHarness, notation, summary, excuse)


def _expand(log: SearchTree, puzzle: Puzzle, node: int) -> None:
    is_current = log.steps > 0 and node == log.current[-1] and not log.offers[-1]
    for move, successor in puzzle.successors(log.nodes[node].position):
        if successor in log.node_of:
            if is_current:
                log.prune(move, successor)
        elif is_current:
            log.add(move, successor)
        else:
            log.grow(node, move, successor)
