"""What a solver reports."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, Protocol

from game.core.errors import Message

Status = Literal["solved", "unsolvable", "gave-up", "invalid"]


class Steps(Protocol):
    """The log that a solver keeps of its steps, such as `search.trace.Trace`."""

    def expanded(self) -> int:
        """How many different places were visited."""

    def visited(self) -> Iterator[int]:
        """Their numbers, in the order of their first visit."""


@dataclass(frozen=True)
class Result:
    """The outcome of solving one level. `why`, `trace`, `was_stopped` and the constructor are internal."""

    solver: str
    status: Status
    moves: str | None = None
    optimal: bool = False
    expanded: int = 0
    seconds: float = 0.0
    why: Message | None = field(default=None, repr=False)
    trace: Steps | None = field(default=None, repr=False, compare=False)
    was_stopped: bool = field(default=False, repr=False, compare=False)
    """Whether a limit or an error ended the solver, before it came to its own end."""

    @property
    def reason(self) -> str | None:
        """A sentence for any status but `solved`."""
        return None if self.why is None else str(self.why)
