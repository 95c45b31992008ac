"""What a search over states did in a step, and why, in words. A state goes by its node's number, as in S12."""

import math
from collections import Counter
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from game.core.errors import Message
from game.core.notation import Names, Notation
from game.core.result import Result
from game.lab import reasons
from game.lab.pseudocode import FOR_STATES, Part
from game.search.trace import Frontier
from game.search.tree import NEVER, Fate, Node, Offer, SearchTree


class Successor(NamedTuple):
    """One of the puzzle's moves, tried on the current state."""

    operator: Message
    verdict: Literal["added", "pruned", "illegal"]
    reason: Message


def state_name(node: int) -> str:
    return f"S{node}"


def _figure(number: float | None) -> str:
    return "∞" if number == math.inf else f"{number:g}"


class TreeNarrator:
    def __init__(self, notation: Notation, tree: SearchTree, result: Result) -> None:
        self.notation, self._tree, self._result = notation, tree, result
        self.listing = FOR_STATES.get(result.solver, ())
        self._stays = [(number, tree.nodes[number].added_at, tree.nodes[number].left_at) for number in tree.in_turn()]
        # The window asks about the same step in every frame.
        self.waiting = lru_cache(4)(self._waiting)
        self._piece_names = {0: notation.piece_names(tree.nodes[0].position)}
        changes = Counter(node.added_at for node in tree.nodes)
        changes.subtract(node.left_at for node in tree.nodes)
        self._sizes = list(accumulate(changes[step] for step in range(tree.steps + 1)))
        firsts = Counter(node.visited_at for node in tree.nodes if node.visited_at != NEVER)
        self._visited = list(accumulate(firsts[step] for step in range(tree.steps + 1)))

    # The frontier.

    def frontier_size(self, step: int) -> int:
        return self._sizes[step]

    def visited_by(self, step: int) -> int:
        """How many different states."""
        return self._visited[step]

    def _waiting(self, step: int) -> list[int]:
        """The nodes in the frontier after a step, the next to be taken first."""
        return [number for number, added_at, left_at in self._stays if added_at <= step < left_at]

    def rank(self, number: int) -> str:
        """What a heap sorts a node by."""
        node = self._tree.nodes[number]
        if node.priority is None:
            return ""
        if self._result.solver != "astar":
            return _figure(node.priority)
        return f"{node.depth} + {_figure(node.estimate)} = {_figure(node.priority)}"

    # One node.

    def piece_names(self, number: int) -> Names:
        """They follow their pieces down the tree."""
        nodes, unknown = self._tree.nodes, []
        while number not in self._piece_names:
            unknown.append(number)
            number = nodes[number].parent or 0
        names = self._piece_names[number]
        for child in reversed(unknown):
            names = self.notation.names_after(nodes[number].position, nodes[child].move, names)
            self._piece_names[child], number = names, child
        return names

    def made_by(self, number: int) -> Message:
        """The operator."""
        node = self._tree.nodes[number]
        if node.parent is None:
            return Message("the start")
        return self.notation.operator(self._tree.nodes[node.parent].position, node.move, self.piece_names(node.parent))

    # One step.

    def _node(self, step: int) -> Node:
        return self._tree.nodes[self._tree.current[step]]

    def _is_goal(self, step: int) -> bool:
        return self.notation.puzzle.is_won(self._node(step).position)

    def successors(self, step: int) -> list[Successor]:
        """Every move, in the order in which they were tried. None for a state that was not expanded."""
        puzzle, position = self.notation.puzzle, self._node(step).position
        offers = {offer.move.lower(): offer for offer in self._tree.offers[step]}
        if not step or self._is_goal(step) or (not offers and any(puzzle.successors(position))):
            return []
        names, tried = self.piece_names(self._tree.current[step]), []
        for move in self.notation.moves():
            if offer := offers.get(move):
                tried.append(Successor(self.notation.operator(position, offer.move, names), *self._fate(offer)))
            else:
                reason = Message("illegal: {cause}", cause=puzzle.why_illegal(position, move))
                tried.append(Successor(self.notation.attempt(move), "illegal", reason))
        return tried

    def _fate(self, offer: Offer) -> tuple[Literal["added", "pruned"], Message]:
        if offer.node is None:
            return "pruned", Message("pruned: {cause}", cause=self.notation.why_lost)
        state = state_name(offer.node)
        if offer.fate is Fate.NEW:
            return "added", Message("new: {state}", state=state)
        if offer.fate is Fate.REPEAT and self._tree.frontier is Frontier.SEEN:
            return "pruned", Message("the same as {state}", state=state)
        if offer.fate is Fate.REPEAT:
            return "pruned", Message("pruned: the same as {state}", state=state)
        if self._tree.frontier is Frontier.STACK:
            return "added", Message("pushed again, as {state}", state=state)
        return "added", Message("a shorter way: {state}", state=state)

    def what(self, step: int) -> Message:
        node, state = self._node(step), state_name(self._tree.current[step])
        described = self.notation.describe(node.position)
        if not step:
            return Message("The search begins with {state}: {position}.", state=state, position=described)
        if node.visited_at < step:
            return Message("Took {state} again, but it was visited before.", state=state)
        if self._is_goal(step):
            return Message("{state} is a goal state: {position}.", state=state, position=described)
        return Message("Took {state}: {position}.", state=state, position=described)

    def why(self, step: int) -> Message | None:
        """Why the step's state was the next. Of a user's own search, that is not known."""
        tree, node = self._tree, self._node(step)
        if not step or tree.frontier is Frontier.SEEN:
            return None
        if tree.frontier is Frontier.HEAP:
            return self._why_lowest(step)
        if step == 1:
            return reasons.THE_START
        return reasons.newest(node.added_at) if tree.frontier is Frontier.STACK else reasons.oldest(node.added_at)

    def _why_lowest(self, step: int) -> Message:
        taken, *others = self.waiting(step - 1)[:2]
        key = f"{reasons.KEYS[self._result.solver]} = {self.rank(taken)}"
        if not others:
            return reasons.alone(key)
        node, other = self._tree.nodes[taken], self._tree.nodes[others[0]]
        if other.priority != node.priority:
            return reasons.lowest(key, state_name(others[0]), _figure(other.priority))
        rule = Message("the oldest") if other.estimate == node.estimate else Message("the lowest h")
        return reasons.tied(key, state_name(others[0]), rule)

    def parts(self, step: int) -> list[Part]:
        """The lines of the pseudocode that the step has run. It rests on the last."""
        if not step:
            return [Part.START]
        if self._is_goal(step):
            return [Part.TAKE, Part.WIN]
        parts = [Part.TAKE]
        if any(offer.fate in (Fate.NEW, Fate.REPLACES) for offer in self._tree.offers[step]):
            parts.append(Part.ADD)
        return parts if self._sizes[step] else [*parts, Part.FAIL]
