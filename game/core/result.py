"""What a solver reports."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Literal, Protocol

from game.core.budget import Fault
from game.core.errors import Message
from game.core.notebook import Pictured
from game.core.puzzle import Puzzle

Status = Literal["solved", "unsolvable", "gave-up", "invalid"]
Measure = Literal["steps", "cost", "moves", "pushes"]


class Steps(Protocol):
    """The log that a solver keeps of its steps. A *place* in it is a cell's number, or a position."""

    left_out: int
    """How many visits were counted but not recorded."""

    def expanded(self) -> int:
        """How many different places were visited."""

    def visits(self) -> int:
        """How many visits there were, repeats included."""

    def visited(self) -> Iterator[Any]:
        """The places in the order of their first visit."""

    def every_visit(self) -> Iterator[Any]:
        """The same with their repeats."""


@dataclass(frozen=True)
class Result(Pictured):
    """The outcome of solving one level. The fields from `why` on, and the constructor, are internal."""

    solver: str
    status: Status
    moves: str | None = None
    optimal: bool = False
    expanded: int = 0
    seconds: float = 0.0
    measure: Measure | None = None
    """What `optimal` speaks of. None unless it is true."""
    why: Message | None = field(default=None, repr=False)
    trace: Steps | None = field(default=None, repr=False, compare=False)
    visits: int = field(default=0, repr=False, compare=False)
    fault: Fault | None = field(default=None, repr=False, compare=False)
    """What ended the solver, if it did not come to its own end."""
    is_users: bool = field(default=False, repr=False, compare=False)
    """Whether the solver is a user's own. A function may have the name of one of ours."""
    answer: str | None = field(default=None, repr=False, compare=False)
    """The moves as a user's solver gave them, with any loops that `moves` leaves out."""
    stray_visit: str | None = field(default=None, repr=False, compare=False)
    """A program's first line that seems meant as a visit, but is not in that form."""
    puzzle: Puzzle | None = field(default=None, repr=False, compare=False)
    readable: Callable[[Any], Any] | None = field(default=None, repr=False, compare=False)
    """Turns a place of the trace into what users see. Only `game.solve` gives it, and the puzzle."""

    def __repr__(self) -> str:
        names = [each.name for each in fields(self) if each.repr] + (["reason"] if self.why else [])
        return f"Result({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"

    @property
    def reason(self) -> str | None:
        """A sentence for any status but `solved`."""
        return None if self.why is None else str(self.why)

    @property
    def was_stopped(self) -> bool:
        return self.fault is not None

    @cached_property
    def visited(self) -> list[Any]:
        """A maze's cells, or another kind's states, in the order of their first visit. A planner lists none."""
        if self.trace is None or self.readable is None:
            return []
        return [self.readable(place) for place in self.trace.visited()]
