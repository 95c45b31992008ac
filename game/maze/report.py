"""What `solve` prints for a maze: the matrices of the classic exercises, and the route's cost."""

from collections.abc import Iterator

from game.core.puzzle import Puzzle
from game.core.replay import replay
from game.core.report import Report, plural
from game.core.result import Result
from game.maze.matrices import describe_search
from game.maze.rules import Maze
from game.search.trace import Trace


class MazeReport(Report):
    solution_label = "Route"
    searched = "cell"

    def length(self, puzzle: Puzzle, moves: str) -> str:
        steps, cost = plural(len(moves), "step"), replay(puzzle, moves).cost
        return steps if cost == len(moves) else f"{steps} at a cost of {cost:,}"

    def details(self, puzzle: Puzzle, result: Result, every_step: bool) -> Iterator[str]:
        assert isinstance(puzzle, Maze)
        if isinstance(result.trace, Trace):
            yield ""
            yield from describe_search(puzzle, result.trace, result.moves, every_step)

    def trace_fields(self, puzzle: Puzzle | None, result: Result) -> dict[str, object]:
        if puzzle is None or result.trace is None:
            return {"visited": []}
        return {"visited": [puzzle.cell(cell) for cell in result.trace.visited()]}
