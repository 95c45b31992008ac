"""Help in a maze."""

from collections.abc import Hashable

from game.core.hints import Hints
from game.maze.rules import Position


class MazeHints(Hints):
    def commitment(self, position: Position) -> Hashable:
        """Any step can be walked back."""
        return None
