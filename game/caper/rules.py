"""The caper as a puzzle. `moves.py` has its rules, and `staging.py` what is seen of them."""

from collections.abc import Callable, Iterator

from game.caper import refusals, staging
from game.caper.estimate import Estimate
from game.caper.layout import NOWHERE, Layout, Position
from game.caper.moves import ANDROID_MOVES, MOUSE_MOVES, after_move
from game.core.errors import Message
from game.core.puzzle import Puzzle, Run, Step
from game.core.terrain import Piece, Terrain


class Caper(Puzzle):
    kind = "caper"
    letters = MOUSE_MOVES + ANDROID_MOVES
    search_order = "udrlnsew"

    def __init__(self, rows: list[str]) -> None:
        self.layout = Layout(rows)
        super().__init__(self.layout.rows, self.layout.columns)
        self.initial = self.layout.start

    def step(self, position: Position, move: str) -> Step | None:
        after = after_move(self.layout, position, move)
        return None if after is None else staging.step_between(self.layout, position, after, move)

    def successors(self, position: Position) -> Iterator[tuple[str, Position]]:
        for move in self.search_order:
            if after := after_move(self.layout, position, move):
                yield _spelled(move, position, after), after

    def run_quickly(self, position: Position, moves: str, stop_at_win: bool = False) -> Run:
        """No move is legal after a win, so it always stops there."""
        played = []
        for move in moves:
            after = after_move(self.layout, position, move)
            if after is None:
                break
            played.append(_spelled(move, position, after))
            position = after
        return Run(position, "".join(played), len(played))

    def act_out(self, position: Position, move: str) -> list[Step]:
        if move in MOUSE_MOVES:
            return staging.mouse_and_cat(self.layout, position, move)
        return super().act_out(position, move)

    def estimator(self) -> Callable[[Position], float]:
        return Estimate(self.layout).moves_left

    def is_won(self, position: Position) -> bool:
        return position.mouse == self.layout.cheese

    def why_illegal(self, position: Position, move: str) -> Message:
        return refusals.why_illegal(self.layout, position, move)

    def left_to_do(self, position: Position) -> Message:
        return Message("the mouse is at {cell}, and not at the cheese", cell=self.cell(position.mouse))

    def player_cell(self, position: Position) -> int:
        return position.mouse

    def mover_cell(self, position: Position, move: str) -> int:
        return position.android if move in ANDROID_MOVES and position.android != NOWHERE else position.mouse

    def pieces(self, position: Position) -> list[Piece]:
        return staging.pieces(self.layout, position)

    def terrain(self) -> Terrain:
        return staging.terrain(self.layout)

    def board(self) -> list[str]:
        return list(self.layout.drawn)

    def identity(self) -> bytes:
        return b"caper\n" + "\n".join(self.layout.drawn).encode()


def _spelled(move: str, before: Position, after: Position) -> str:
    """A push is a capital. Any other move hands on the very same set of crates, which is quick to tell."""
    return move if after.crates is before.crates else move.upper()
