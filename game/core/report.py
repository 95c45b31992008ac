"""How the `solve` command words a kind's results. Commands are always in English."""

from collections.abc import Iterable

from game.core.puzzle import Puzzle
from game.core.result import Result


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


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

    def trace_fields(self, puzzle: Puzzle | None, result: Result) -> dict[str, object]:
        """What `--trace` adds to the JSON. An invalid level has no puzzle."""
        return {}
