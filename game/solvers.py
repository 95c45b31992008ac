"""Internal. Every solver by name, and the one way to run any of them."""

import copy
import gc

from game.core.budget import Budget, Stopped
from game.core.errors import GameError, Message
from game.core.level import Level
from game.core.puzzle import Puzzle, State
from game.core.replay import replay
from game.core.result import Result, Status
from game.maze.rules import Maze
from game.maze.searches import SEARCHES, Search
from game.maze.searches.own import is_own, locate, run_own
from game.search.trace import Frontier, Trace
from game.warehouse.planner import PLANNERS, UnsolvableError, plan
from game.warehouse.rules import Warehouse

NAMES: dict[str, list[str]] = {"maze": list(SEARCHES), "warehouse": list(PLANNERS)}
_DEFAULTS = {"maze": "bfs", "warehouse": "fast"}
_NO_ROUTE = Message("the solver found no route, which proves nothing: bfs can tell whether there is one")
_KINDS = {"maze": Message("a maze"), "warehouse": Message("a warehouse")}


def default_solver(level: Level) -> str:
    return level.search or _DEFAULTS[level.kind]


def check_solver(name: str, kind: str) -> str:
    """Return the solver's proper name, or raise an error that lists the choices."""
    if is_own(name) and kind == "maze":
        locate(name)
        return name
    if name.lower() in NAMES[kind]:
        return name.lower()
    choices = ", ".join(NAMES[kind])
    if is_own(name) or any(name.lower() in names for names in NAMES.values()):
        raise GameError(
            "{name} cannot solve {kind}: choose from {choices}", name=name, kind=_KINDS[kind], choices=choices
        )
    raise GameError("unknown solver {name}: choose from {choices}", name=repr(name), choices=choices)


def summary(name: str) -> Message:
    """How a solver works, and what it guarantees."""
    if name in PLANNERS:
        return PLANNERS[name].summary
    return SEARCHES[name].summary if name in SEARCHES else Message("Your own search. Its route is checked.")


def finished(result: Result) -> bool:
    """Whether a maze search ran to its own end, rather than into a limit or an exception."""
    excuse = SEARCHES[result.solver].excuse if result.solver in SEARCHES else _NO_ROUTE
    return result.status != "gave-up" or result.why == excuse


def solve(puzzle: Puzzle, solver: str, start: State | None, budget: Budget) -> Result:
    """Run a checked solver from a position, or from the beginning. A solution is replayed before it is returned."""
    start = start or puzzle.initial
    # Searches make millions of objects and no cycles, so the collector would only pause them.
    collecting = gc.isenabled()
    gc.enable() if is_own(solver) else gc.disable()
    try:
        if isinstance(puzzle, Maze):
            result = _search(puzzle, solver, start, budget)
        else:
            assert isinstance(puzzle, Warehouse)
            result = _plan(puzzle, solver, start, budget)
    finally:
        gc.enable() if collecting else gc.disable()
    if result.moves is not None and (problem := replay(puzzle, result.moves, start).problem):
        raise AssertionError(f"{solver} returned a wrong solution: {problem}")
    return result


def _search(maze: Maze, name: str, start: State, budget: Budget) -> Result:
    maze = copy.copy(maze)
    maze.start, maze.initial = start.player, start
    search = SEARCHES.get(name) or Search(
        lambda maze, trace: run_own(name, maze, trace, budget), Frontier.SEEN, summary(name), excuse=_NO_ROUTE
    )
    trace = Trace(search.frontier)
    route, why = None, search.excuse
    try:
        route = search.run(maze, trace)
    except Stopped as stop:
        why = stop.reason
    seconds, expanded = budget.elapsed(), trace.expanded()
    if route:
        return Result(name, "solved", maze.spell(route), search.optimal, expanded, seconds, None, trace)
    trapped = Message("the mouse is trapped: no route leads to the exit")
    return Result(name, "gave-up" if why else "unsolvable", None, False, expanded, seconds, why or trapped, trace)


def _plan(warehouse: Warehouse, name: str, start: State, budget: Budget) -> Result:
    status: Status
    try:
        moves = plan(warehouse, name, start, budget)
    except UnsolvableError as proof:
        status, why = "unsolvable", proof.message
    except Stopped as stop:
        status, why = "gave-up", stop.reason
    except MemoryError:
        status, why = "gave-up", Message("the computer ran out of memory")
    else:
        return Result(name, "solved", moves, PLANNERS[name].optimal, max(budget.expanded, 1), budget.elapsed())
    return Result(name, status, None, False, max(budget.expanded, 1), budget.elapsed(), why)
