"""Solutions that are known, and whether one of them covers a position."""

from collections.abc import Hashable

from game.core.hints import Hints
from game.core.puzzle import State

_MOVES_AHEAD = 2000
_LATEST_KEPT = 4


class Plan:
    """Moves that win from some position. It stays of use for as long as the player keeps near it."""

    def __init__(self, hints: Hints, start: State, moves: str) -> None:
        self.start, self.moves = start, moves
        self._hints = hints
        self._index_of: dict[State, int] = {}
        self._last_with: dict[Hashable, tuple[State, int]] = {}
        """For each commitment, the last position that has it and its index."""
        self._known, self._edge = 0, start
        self._learn_up_to(_MOVES_AHEAD)

    def _learn_up_to(self, end: int) -> None:
        """A plan may have millions of positions, so only those that the player comes near are noted."""
        for index in range(self._known, min(end, len(self.moves))):
            self._index_of[self._edge] = index
            self._last_with[self._hints.commitment(self._edge)] = self._edge, index
            step = self._hints.puzzle.step(self._edge, self.moves[index].lower())
            assert step
            self._known, self._edge = index + 1, step.after

    def from_position(self, position: State) -> str | None:
        if position == self.start:
            return self.moves
        walk: str | None = None
        if position in self._index_of:
            walk, index = "", self._index_of[position]
        elif nearby := self._last_with.get(self._hints.commitment(position)):
            walk, index = self._hints.walk(position, nearby[0]), nearby[1]
        if walk is None:
            return None
        self._learn_up_to(index + _MOVES_AHEAD)
        return walk + self.moves[index:]


class Plans:
    def __init__(self, hints: Hints) -> None:
        self._hints = hints
        self._plans: list[Plan] = []

    def add(self, start: State, moves: str) -> None:
        """The first plan stays, since it reaches furthest back."""
        self._plans.append(Plan(self._hints, start, moves))
        del self._plans[1:-_LATEST_KEPT]

    def from_position(self, position: State) -> str | None:
        """The way to a win from here, if a plan covers it."""
        routes = (plan.from_position(position) for plan in reversed(self._plans))
        return next((moves for moves in routes if moves is not None), None)
