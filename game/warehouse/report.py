"""What `solve` prints for a warehouse: the pushes as well as the moves, and the android's plan."""

from collections.abc import Iterable

from game.core.puzzle import Puzzle
from game.core.replay import count_pushes
from game.core.report import Report, plural
from game.core.result import Result
from game.warehouse.plan import describe
from game.warehouse.rules import Warehouse


class WarehouseReport(Report):
    def length(self, puzzle: Puzzle, moves: str) -> str:
        return f"{plural(len(moves), 'move')} and {plural(count_pushes(moves), 'push', 'pushes')}"

    def details(self, puzzle: Puzzle, result: Result, every_step: bool) -> Iterable[str]:
        assert isinstance(puzzle, Warehouse)
        if not (every_step and result.moves):
            return ()
        return map(str, describe(puzzle, puzzle.initial, result.moves))
