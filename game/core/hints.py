"""How a solution is turned into help. These defaults suit any puzzle, and a kind may know better."""

from collections.abc import Hashable

from game.core.puzzle import Puzzle, State


class Hints:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    def commitment(self, position: State) -> Hashable:
        """The part of a position that a move may spoil for good. While it stays the same, nothing has been lost."""
        commitment: Hashable = position
        return commitment

    def walk(self, position: State, wanted: State) -> str | None:
        """The moves between two positions of one commitment, if they are quick to find."""
        return None

    def opening(self, position: State, solution: str) -> str:
        """The moves that a hint shows."""
        return solution[:1]
