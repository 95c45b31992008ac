"""What a solver reports."""

from dataclasses import dataclass, field
from typing import Literal

from game.core.errors import Message
from game.search.trace import Trace

Status = Literal["solved", "unsolvable", "gave-up", "invalid"]


@dataclass(frozen=True)
class Result:
    """The outcome of solving one level. `why`, `trace` and the constructor are internal."""

    solver: str
    status: Status
    moves: str | None = None
    optimal: bool = False
    expanded: int = 0
    seconds: float = 0.0
    why: Message | None = field(default=None, repr=False)
    trace: Trace | None = field(default=None, repr=False, compare=False)

    @property
    def reason(self) -> str | None:
        """A sentence for any status but `solved`."""
        return None if self.why is None else str(self.why)
