"""A solution that can be read from any point: its positions, its pieces' names and its moves in words."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.core.errors import Message
from game.core.notation import Names, Notation
from game.core.puzzle import State

_MOVES_BETWEEN_MILESTONES = 50


class Moment(NamedTuple):
    position: State
    piece_names: Names


class Solution:
    def __init__(self, notation: Notation, moves: str) -> None:
        self._notation, self.moves = notation, moves
        start = notation.puzzle.initial
        self._milestones = [Moment(start, notation.piece_names(start))]
        self._milestones = list(islice(self.moments(0), 0, None, _MOVES_BETWEEN_MILESTONES))

    def moments(self, made: int) -> Iterator[Moment]:
        """After so many moves, and after each later one."""
        milestone, rest = divmod(made, _MOVES_BETWEEN_MILESTONES)
        return islice(self._walk(self._milestones[milestone], made - rest), rest, None)

    def _walk(self, moment: Moment, first: int) -> Iterator[Moment]:
        yield moment
        for number in range(first, len(self.moves)):
            move = self.moves[number]
            names = self._notation.names_after(moment.position, move, moment.piece_names)
            moment = Moment(self._notation.puzzle.run(moment.position, move.lower()).position, names)
            yield moment

    def after(self, made: int) -> Moment:
        return next(self.moments(made))

    def operators(self, made: int) -> Iterator[Message]:
        """The moves that follow so many, in words."""
        for number, (position, names) in zip(range(made, len(self.moves)), self.moments(made), strict=False):
            yield self._notation.operator(position, self.moves[number], names)
