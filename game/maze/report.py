"""What the commands print for a maze: the matrices of the classic exercises, and the route's cost."""

from collections.abc import Iterator

from game.core.puzzle import Puzzle
from game.core.replay import replay
from game.core.report import Appraisal, Report, plural
from game.core.result import Result
from game.maze.matrices import describe_search
from game.maze.rules import MUD, Maze
from game.maze.searches.best_first import dijkstra
from game.maze.searches.breadth_first import bfs
from game.search.trace import Frontier, Trace

_MOST_CELLS_APPRAISED = 1_100_000
"""To find the best route through more would keep `verify` waiting for many seconds."""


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

    def fields(self, result: Result) -> dict[str, object]:
        return {"visits": result.visits}

    def appraise(self, puzzle: Puzzle | None, cost: int) -> Appraisal:
        least = fewest = None
        if isinstance(puzzle, Maze) and puzzle.size <= _MOST_CELLS_APPRAISED:
            least, fewest = _best_possible(puzzle)
        line = f"It costs {cost:,}."
        if least is not None and fewest is not None:
            line += f" The least possible cost is {least:,}, and the fewest steps are {fewest:,}."
        return Appraisal({"cost": cost, "best_cost": least, "best_steps": fewest}, [line])

    def trace_fields(self, puzzle: Puzzle | None, result: Result) -> dict[str, object]:
        if puzzle is None or result.trace is None:
            return {"visited": []}
        return {"visited": [puzzle.cell(cell) for cell in result.trace.visited()]}


def _best_possible(maze: Maze) -> tuple[int | None, int | None]:
    """The least cost and the fewest steps, which need not be of one route."""
    shortest = bfs(maze, Trace(Frontier.QUEUE))
    cheapest = dijkstra(maze, Trace(Frontier.HEAP)) if shortest and MUD in maze.cells else shortest
    if shortest is None or cheapest is None:
        return None, None
    return sum(map(maze.cost, cheapest[1:])), len(shortest) - 1
