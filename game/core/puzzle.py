"""The one interface to the rules of a level. History, replay, hints, saving and the stage need no other."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple, TypeAlias

from game.core.errors import Message
from game.core.grid import Grid
from game.core.terrain import Piece, Terrain

State: TypeAlias = Any
"""All that changes in play. It is immutable and hashable, and only its own kind looks inside it."""

LONG_RUN = 500
"""From this many moves on, `run` may take a kind's fast path."""


class Step(NamedTuple):
    """What one move did. Animation and sound follow this."""

    after: State
    move: str
    """Its letter, which is a capital for a push."""
    event: str
    """What happened, such as `walk` or `push`. A look has a sound for each.

    After any event but `walk`, pieces may have come, gone or changed their poses.
    """
    moved: tuple[tuple[Piece, Piece], ...]
    """Each piece that moved, before and after. The one that the player steered is first."""
    cost: int = 1


class Run(NamedTuple):
    """What came of some moves."""

    position: State
    moves: str
    """Those that were legal, with exactly the pushes in capitals."""
    cost: int


class Puzzle(Grid, ABC):
    """A board and its rules. To write a kind's own, fill in the abstract methods."""

    kind: ClassVar[str]
    letters: ClassVar[str] = "udlr"
    """Its moves. The first four are those of the arrows: up, down, left and right."""
    initial: State

    @abstractmethod
    def step(self, position: State, move: str) -> Step | None:
        """What one of `letters` does, or None if the rules refuse it."""

    @abstractmethod
    def is_won(self, position: State) -> bool: ...

    @abstractmethod
    def why_illegal(self, position: State, move: str) -> Message:
        """The cause, for a move that `step` refuses."""

    @abstractmethod
    def left_to_do(self, position: State) -> Message:
        """Why a position is not a win."""

    @abstractmethod
    def player_cell(self, position: State) -> int:
        """Where the piece that the player steers is."""

    @abstractmethod
    def pieces(self, position: State) -> list[Piece]:
        """All that stands on the board, from the back to the front for those that share a cell."""

    @abstractmethod
    def terrain(self) -> Terrain: ...

    @abstractmethod
    def board(self) -> list[str]:
        """The starting position as rows of text."""

    @abstractmethod
    def identity(self) -> bytes:
        """The level's content, the same however a file spelled it. Stored progress is filed under it."""

    def run(self, position: State, moves: str, stop_at_win: bool = False) -> Run:
        """Make moves until the rules refuse one."""
        if len(moves) >= LONG_RUN:
            return self.run_quickly(position, moves, stop_at_win)
        return self.run_by_steps(position, moves, stop_at_win)

    def run_by_steps(self, position: State, moves: str, stop_at_win: bool = False) -> Run:
        played, cost = [], 0
        for move in moves:
            if stop_at_win and self.is_won(position):
                break
            step = self.step(position, move)
            if step is None:
                break
            played.append(step.move)
            position, cost = step.after, cost + step.cost
        return Run(position, "".join(played), cost)

    def run_quickly(self, position: State, moves: str, stop_at_win: bool = False) -> Run:
        """A kind may have a fast path for millions of moves. A test holds it equal to `run_by_steps`."""
        return self.run_by_steps(position, moves, stop_at_win)

    def __init_subclass__(cls) -> None:
        # A fast path knows only the rules that it was written beside, so new rules do not inherit it.
        if "step" in vars(cls) and "run_quickly" not in vars(cls):
            cls.run_quickly = Puzzle.run_quickly  # type: ignore[method-assign]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self.identity() == other.identity()

    def __hash__(self) -> int:
        return hash(self.identity())
