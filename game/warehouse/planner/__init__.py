"""Internal. The warehouse planners. `docs/planner.md` explains how the modules here fit together."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from inspect import GEN_CLOSED, getgeneratorstate

from game.core.budget import Budget
from game.core.errors import Message
from game.warehouse.planner.best_first import fewest_moves, fewest_pushes
from game.warehouse.planner.deadlocks import Deadlocks
from game.warehouse.planner.feature_space import feature_space
from game.warehouse.planner.floor import Floor, Push
from game.warehouse.planner.shorten import with_fewer_moves, with_fewer_pushes
from game.warehouse.planner.task import Task, UnsolvableError, race
from game.warehouse.planner.two_way import two_way
from game.warehouse.planner.two_way_moves import two_way_moves
from game.warehouse.rules import Position, Warehouse

__all__ = ["PLANNERS", "UnsolvableError", "plan"]

_FEW_POSITIONS = 10**11
# Obstacles times cells. Past this, finding one crate's moves would take too long to keep to a time limit.
_MOST_WORK_A_MOVE = 10**7
_SHORTENING_SECONDS = 0.5


@dataclass(frozen=True)
class Planner:
    run: Callable[[Task], list[Push] | None]
    optimal: bool
    summary: Message


def _fast(task: Task) -> list[Push] | None:
    floor, count = task.floor, task.crates.bit_count()
    # An exact search has a chance only where the positions are few.
    is_small = math.comb(floor.live.bit_count(), count) < _FEW_POSITIONS
    exact = two_way(task)
    shares = {exact: 1 if is_small else 0.1, fewest_pushes(task, haste=5): 0.5 if is_small else 0.1}
    if (count + len(floor.wall_clumps)) * floor.cells.bit_length() < _MOST_WORK_A_MOVE:
        ahead, back = feature_space(task)
        shares |= {ahead: 2, back: 1}
    pushes = race(task.budget, shares)
    assert pushes
    if is_small:
        pushes = race(task.budget, {exact: 1}, _patience(task.budget)) or pushes
    if getgeneratorstate(exact) != GEN_CLOSED:
        pushes = _improved(task, with_fewer_pushes(task, pushes), pushes)
    return _improved(task, with_fewer_moves(task, pushes), pushes)


def _patience(budget: Budget) -> float:
    """How long a solution may be kept waiting for one kind of improvement."""
    return min(_SHORTENING_SECONDS, budget.remaining() / 4)


def _improved(task: Task, improvements: Iterator[list[Push]], pushes: list[Push]) -> list[Push]:
    end = time.perf_counter() + _patience(task.budget)
    while time.perf_counter() < end and (better := next(improvements, None)):
        pushes = better
    return pushes


def _pushes(task: Task) -> list[Push] | None:
    pushes = race(task.budget, {two_way(task): 1, fewest_pushes(task): 1})
    return pushes and _improved(task, with_fewer_moves(task, pushes), pushes)


def _moves(task: Task) -> list[Push] | None:
    return race(task.budget, {two_way_moves(task): 3, fewest_moves(task): 1})


PLANNERS = {
    "fast": Planner(_fast, False, Message("Finds some solution soon, then shortens it.")),
    "pushes": Planner(_pushes, True, Message("Finds a solution with the fewest pushes.")),
    "moves": Planner(_moves, True, Message("Finds a solution with the fewest moves.")),
}


def plan(warehouse: Warehouse, name: str, start: Position, budget: Budget) -> str:
    """The moves from a position to the end. Raises `UnsolvableError`, or `Stopped` when the budget is spent."""
    if warehouse.is_won(start):
        return ""
    if (start.crates ^ warehouse.goals) & ~warehouse.floor:
        raise UnsolvableError("a crate or a goal is walled off from the android")
    floor = Floor.of(warehouse)
    if deadlock := Deadlocks(floor).find(start.crates, seconds=0.05):
        raise UnsolvableError(deadlock.reason)
    pushes = PLANNERS[name].run(Task(floor, 1 << start.player, start.crates & floor.cells, budget))
    assert pushes is not None, "every planner includes a search that ends only with a solution or a proof"
    return floor.spell(start, pushes)
