"""A point in a game, with its totals."""

from typing import NamedTuple

from game.core.puzzle import State


class Turn(NamedTuple):
    """What one undo takes back, with the totals after it. A turn with no moves starts the level afresh."""

    moves: str
    position: State
    steps: int = 0
    pushes: int = 0
    cost: int = 0
    is_run: bool = False
    """It stands for a turn for each of its moves. So a million moves need only some hundred positions."""
