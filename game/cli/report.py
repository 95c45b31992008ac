"""The results of `solve`, as text or as JSON."""

from collections import Counter

from game.cli import shared
from game.cli.matrices import describe_search
from game.core.level import Level
from game.core.replay import count_pushes, replay
from game.core.result import Result
from game.maze.rules import Maze
from game.search.trace import Trace
from game.warehouse.plan import describe
from game.warehouse.rules import Warehouse


class OrderedReport:
    """Results come as they are finished, and are printed in the order of their levels."""

    def __init__(self, levels: list[Level], as_json: bool, trace: bool) -> None:
        self.statuses: Counter[str] = Counter()
        self._levels, self._trace = levels, trace
        self._print = print_record if as_json else print_text
        self._held: dict[int, Result] = {}
        self._next = 0

    @property
    def has_next(self) -> bool:
        return self._next in self._held

    def add(self, index: int, result: Result) -> None:
        self._held[index] = result

    def print_in_order(self) -> None:
        while self.has_next:
            self._print_one(self._next)
            self._next += 1

    def print_the_rest(self) -> None:
        """When a batch is stopped: those that were waiting for an earlier level."""
        for index in sorted(self._held):
            self._print_one(index)

    def _print_one(self, index: int) -> None:
        result = self._held.pop(index)
        self.statuses[result.status] += 1
        self._print(self._levels[index], result, self._trace)


def print_record(level: Level, result: Result, trace: bool) -> None:
    record: dict[str, object] = {
        "level": level.number,
        "title": level.title,
        "kind": level.kind,
        "solver": result.solver,
        "status": result.status,
        "reason": result.reason,
        "moves": result.moves,
        "optimal": result.optimal,
        "expanded": result.expanded,
        "seconds": round(result.seconds, 6),
    }
    if trace and level.kind == "maze":
        record["visited"] = [level.puzzle.cell(cell) for cell in result.trace.visited()] if result.trace else []
    shared.print_json(record)


def print_text(level: Level, result: Result, trace: bool) -> None:
    print(f"{shared.heading(level)} ({level.kind}, {result.solver})")
    puzzle = level.content
    if isinstance(puzzle, Maze) and isinstance(result.trace, Trace):
        print()
        for block in describe_search(puzzle, result.trace, result.moves, trace):
            print(block)
    if isinstance(puzzle, Warehouse) and result.moves and trace:
        for line in describe(puzzle, puzzle.initial, result.moves):
            print(line)
    if result.moves is None:
        print(f"{result.status.replace('-', ' ').capitalize()}: {result.reason}.")
    else:
        print(f"Solved in {_measures(level, result.moves)}{', proved optimal' if result.optimal else ''}.")
        print(f"{'Route' if level.kind == 'maze' else 'Moves'}: {result.moves or '(none needed)'}")
    if result.status != "invalid":
        visited = shared.plural(result.expanded, "cell" if level.kind == "maze" else "position")
        print(f"Visited {visited} in {result.seconds:.4f} s.")
    print(flush=True)


def _measures(level: Level, moves: str) -> str:
    if level.kind == "warehouse":
        return f"{shared.plural(len(moves), 'move')} and {shared.plural(count_pushes(moves), 'push', 'pushes')}"
    cost = replay(level.puzzle, moves).cost
    return shared.plural(len(moves), "step") + (f" at a cost of {cost:,}" if cost != len(moves) else "")
