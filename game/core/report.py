"""How `solve` and `verify` word a kind's results. Commands are always in English."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.core.puzzle import Puzzle
from game.core.result import Result


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


class Appraisal(NamedTuple):
    """What `verify` adds to its JSON, and to the words for a solution."""

    fields: Mapping[str, object] = {}
    lines: Sequence[str] = ()


def proof_of(result: Result) -> str:
    """A sentence to follow a solution's length, if anything was proved."""
    if result.measure is None:
        return ""
    what = "cost" if result.measure == "cost" else f"number of {result.measure}"
    return f" The {what} is proved optimal."


class Report:
    """This serves any kind. One that has more to say overrides a part."""

    solution_label = "Moves"
    searched = "position"
    """What `Result.expanded` counts."""

    def length(self, puzzle: Puzzle, moves: str) -> str:
        """What follows "Solved in"."""
        return plural(len(moves), "move")

    def details(self, puzzle: Puzzle, result: Result, every_step: bool) -> Iterable[str]:
        """Lines to print above the outcome. `every_step` is `--trace`."""
        return ()

    def fields(self, result: Result) -> dict[str, object]:
        """What it adds to the JSON of `solve`."""
        return {}

    def appraise(self, puzzle: Puzzle | None, cost: int) -> Appraisal:
        """Of moves that cost so much. An invalid level has no puzzle."""
        return Appraisal()

    def trace_fields(self, puzzle: Puzzle | None, result: Result) -> dict[str, object]:
        """What `--trace` adds to the JSON. An invalid level has no puzzle."""
        return {}
