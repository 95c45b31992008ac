"""What differs from one kind to another in running a user's solver."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from game.core.budget import Fault
from game.core.errors import Message
from game.core.grid import Cell
from game.core.notation import Notation
from game.core.puzzle import State
from game.core.result import Steps
from game.own.journal import Journal


class Outcome(NamedTuple):
    """How one run of a user's solver ended."""

    moves: str | None = None
    """As it gave them. They have not been replayed."""
    seconds: float | None = None
    """If it was timed apart from the rest of the run."""
    fault: Fault | None = None
    why: Message | None = None

    @classmethod
    def failure(cls, fault: Fault, why: Message) -> "Outcome":
        return cls(fault=fault, why=why)


class Harness(ABC):
    """It is sent to the solver's process, so it holds only what can be pickled."""

    def __init__(self, notation: Notation, start: State) -> None:
        self.notation, self.puzzle, self.start = notation, notation.puzzle, start

    @property
    @abstractmethod
    def most_events(self) -> int:
        """How much room its journal needs."""

    @abstractmethod
    def view(self, journal: Journal) -> object:
        """What the user's function is given."""

    @abstractmethod
    def moves_of(self, answer: object) -> str:
        """Of what the function returned. Raises `GameError` if that is no solution in the kind's form."""

    @abstractmethod
    def trace(self, journal: Journal, most_steps: int) -> Steps:
        """The log of the run, for the lab and `--trace`."""

    def visit_cell(self, view: object, cell: Cell) -> bool:
        """A program has printed a `visit` line. Returns whether that means anything for this kind."""
        return False

    def tidied(self, moves: str) -> str:
        """A function's solution as it is reported."""
        return moves
