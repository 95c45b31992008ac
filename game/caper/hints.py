"""Help in a caper."""

from itertools import takewhile

from game.caper.layout import Position
from game.caper.moves import MOUSE_MOVES
from game.core.hints import Hints

_LONGEST_WALK = 5


class CaperHints(Hints):
    def opening(self, position: Position, solution: str) -> str:
        """What one character does next: a few steps of the mouse, or the android's way to its next push."""
        if not solution or solution[0] in MOUSE_MOVES:
            return "".join(takewhile(MOUSE_MOVES.__contains__, solution[:_LONGEST_WALK]))
        hint = ""
        for move in solution:
            if move in MOUSE_MOVES:
                break
            hint += move
            if move.isupper():
                break
        return hint
