"""The log that a search over positions leaves: its tree, and what each step did with each successor.

A *node* is a position together with the way in which it was reached. Nodes are numbered as they are added, and the
start is 0. Step 0 is before the first visit, and step n is after the nth visit and what it added.
"""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.core.puzzle import Puzzle, State
from game.search.trace import Frontier

MOST_STEPS = 5000
_MOST_CELLS = 10_000_000
"""In the boards of all steps together, since a large board's positions are large."""
NEVER = 2**31 - 1
"""The step of something that does not happen."""


def most_steps(puzzle: Puzzle) -> int:
    """How many are recorded. The search itself goes on."""
    return min(MOST_STEPS, _MOST_CELLS // puzzle.size)


@dataclass(slots=True)
class Node:
    position: State
    parent: int | None
    move: str
    depth: int
    """The moves from the start: g."""
    estimate: float | None
    """Of the moves still to come, if the search has one: h."""
    priority: float | None
    added_at: int
    visited_at: int = NEVER
    replaced_at: int = NEVER
    """When a newer node for the same position took its place in the frontier."""

    @property
    def left_at(self) -> int:
        """When it left the frontier."""
        return min(self.visited_at, self.replaced_at)

    def is_waiting(self, step: int) -> bool:
        return self.added_at <= step < self.left_at


class Fate(Enum):
    """What became of a successor."""

    NEW = auto()
    REPLACES = auto()
    """It was waiting already, and this way to it takes the place of the old one."""
    REPEAT = auto()
    """It was pruned, because it had been found before."""
    LOST = auto()
    """It was pruned, because its estimate is infinite."""


class Offer(NamedTuple):
    move: str
    fate: Fate
    node: int | None
    """The one that was added, or the one that it repeats."""


class SearchTree:
    def __init__(self, frontier: Frontier, puzzle: Puzzle, start: State, estimate: float | None = None) -> None:
        self.frontier = frontier
        self.nodes = [Node(start, None, "", 0, estimate, estimate, 0)]
        self.current = [0]
        """Each step's node."""
        self.offers: list[list[Offer]] = [[]]
        """Each step's legal successors."""
        self.left_out = 0
        self.repeats = 0
        """Visits to a position that had been visited. Only a user's own search makes any."""
        self.node_of = {start: 0}
        """The newest node of each position."""
        self._most_steps = most_steps(puzzle)

    # What a search calls.

    def visit(self, position: State) -> None:
        if self.steps == self._most_steps:
            self.left_out += 1
            return
        number = self.node_of[position]
        self.current.append(number)
        self.offers.append([])
        node = self.nodes[number]
        node.visited_at = min(node.visited_at, self.steps)

    def add(self, move: str, successor: State, priority: float | None = None, estimate: float | None = None) -> None:
        """A successor of the current position joins the frontier."""
        if self.left_out:
            return
        old = self.node_of.get(successor)
        if old is not None and self.nodes[old].visited_at == NEVER:
            self.nodes[old].replaced_at = self.steps
        number = self.grow(self.current[-1], move, successor, priority, estimate)
        self.offers[-1].append(Offer(move, Fate.NEW if old is None else Fate.REPLACES, number))

    def prune(self, move: str, successor: State) -> None:
        """A successor of the current position is passed over."""
        if not self.left_out:
            old = self.node_of.get(successor)
            self.offers[-1].append(Offer(move, Fate.LOST if old is None else Fate.REPEAT, old))

    def grow(
        self, parent: int, move: str, position: State, priority: float | None = None, estimate: float | None = None
    ) -> int:
        """Add a node under any other, and return its number."""
        number = self.node_of[position] = len(self.nodes)
        self.nodes.append(Node(position, parent, move, self.nodes[parent].depth + 1, estimate, priority, self.steps))
        return number

    # What is asked of it afterwards.

    @property
    def steps(self) -> int:
        return len(self.current) - 1

    def visits(self) -> int:
        return self.steps + self.left_out

    def expanded(self) -> int:
        return self.visits() - self.repeats

    def every_visit(self) -> Iterator[State]:
        return (self.nodes[number].position for number in self.current[1:])

    def visited(self) -> Iterator[State]:
        return iter(dict.fromkeys(self.every_visit()))

    def size_at(self, step: int) -> int:
        """How many nodes the tree has after a step."""
        return bisect_right(self.nodes, step, key=lambda node: node.added_at)

    def path_to(self, number: int) -> list[int]:
        """The nodes from the start down to this one."""
        path = [number]
        while (parent := self.nodes[path[-1]].parent) is not None:
            path.append(parent)
        return path[::-1]

    def in_turn(self) -> list[int]:
        """All nodes, sorted so that of those that wait at any one step, the next to be taken comes first."""

        def turn(number: int) -> tuple[float, ...]:
            node = self.nodes[number]
            match self.frontier:
                case Frontier.STACK:
                    return -node.added_at, number
                case Frontier.HEAP:
                    return node.priority or 0, node.estimate or 0, number
                case _:
                    return node.visited_at, number

        return sorted(range(len(self.nodes)), key=turn)
