"""Where the nodes of a search tree go: all of them if there is room, and otherwise those around the current one."""

from collections import deque
from typing import NamedTuple

from game.search.tree import SearchTree


class Seat(NamedTuple):
    across: float
    """In leaves, from 0."""
    level: int
    has_more: bool
    """Whether it has children that were left out."""


class Seating(NamedTuple):
    seats: dict[int, Seat]
    """By node. The first is the top one."""
    leaves: int
    levels: int


class TreeLayout:
    def __init__(self, tree: SearchTree) -> None:
        self._tree = tree
        self._children: list[list[int]] = [[] for _ in tree.nodes]
        for number, node in enumerate(tree.nodes):
            if node.parent is not None:
                self._children[node.parent].append(number)
        self.leaves = sum(not children for children in self._children)
        self.levels = max(node.depth for node in tree.nodes) + 1

    def whole(self) -> Seating:
        """For the finished tree. To show only the nodes that a step has keeps each in its place as the tree grows."""
        return self._seated(0, set(range(len(self._children))), len(self._children))

    def around(self, current: int, step: int, most_leaves: int, most_levels: int) -> Seating:
        """The nearest nodes that fit, in the tree as it is after a step."""
        nodes, size = self._tree.nodes, self._tree.size_at(step)
        top, opened, leaves = current, {current}, max(len(self._young(current, size)), 1)
        deepest = nodes[current].depth + 1
        closed = deque(self._young(current, size))
        # The way to the current node matters most, so the ancestors come first.
        while (parent := nodes[top].parent) is not None and deepest - nodes[parent].depth < most_levels:
            siblings = [child for child in self._young(parent, size) if child != top]
            if leaves + len(siblings) > most_leaves:
                break
            top, leaves = parent, leaves + len(siblings)
            opened.add(parent)
            closed += siblings
        while closed:
            node = closed.popleft()
            children = self._young(node, size)
            is_too_deep = nodes[node].depth + 1 - nodes[top].depth >= most_levels
            if children and not is_too_deep and leaves + len(children) - 1 <= most_leaves:
                opened.add(node)
                leaves += len(children) - 1
                closed += children
        return self._seated(top, opened, size)

    def _young(self, node: int, size: int) -> list[int]:
        """Its children, while the tree has this many nodes."""
        return [child for child in self._children[node] if child < size]

    def _seated(self, top: int, opened: set[int], size: int) -> Seating:
        """Each leaf takes the next place, and a parent stands midway between its first and its last child."""
        in_order, stack = [], [top]
        while stack:
            in_order.append(node := stack.pop())
            if node in opened:
                stack += reversed(self._young(node, size))
        leaves = [node for node in in_order if node not in opened or not self._young(node, size)]
        across: dict[int, float] = {node: place for place, node in enumerate(leaves)}
        for node in reversed(in_order):
            if node not in across:
                children = self._young(node, size)
                across[node] = (across[children[0]] + across[children[-1]]) / 2
        nodes = self._tree.nodes
        seats = {
            node: Seat(
                across[node], nodes[node].depth - nodes[top].depth, node not in opened and bool(self._young(node, size))
            )
            for node in in_order
        }
        return Seating(seats, len(leaves), max(seat.level for seat in seats.values()) + 1)
