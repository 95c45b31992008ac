"""The AI at the player's side: it finds a plan from the present position, or a way back from a lost one."""

from dataclasses import dataclass
from typing import Any

from game import solvers
from game.core.budget import Budget, Limits
from game.core.puzzle import Puzzle, State
from game.core.result import Result
from game.play.history import History, Turn
from game.warehouse.rules import Warehouse
from game.warehouse.walks import walk_in_warehouse
from game.worker import Job, Worker
from game.worker.jobs import result_of, solve_without_trace

_RESCUE_SECONDS = 5.0
_MOVES_AHEAD = 2000


class Plan:
    """Moves that win from some position. It stays of use for as long as the player keeps near it."""

    def __init__(self, puzzle: Puzzle, start: State, moves: str) -> None:
        self.start, self.moves = start, moves
        self._puzzle = puzzle
        self._index_of: dict[State, int] = {}
        self._next_push: dict[int, tuple[int, int]] = {}
        self._known, self._edge = 0, start
        self._learn_up_to(_MOVES_AHEAD)

    def _learn_up_to(self, end: int) -> None:
        """A plan may have millions of positions, so only those that the player comes near are noted."""
        for index in range(self._known, min(end, len(self.moves))):
            self._index_of[self._edge] = index
            self._next_push[self._edge.crates] = self._edge.player, index
            after = self._puzzle.step(self._edge, self.moves[index].lower())
            assert after
            self._known, self._edge = index + 1, after.after

    def from_position(self, position: State) -> str | None:
        if position == self.start:
            return self.moves
        if position in self._index_of:
            walk, index = "", self._index_of[position]
        elif isinstance(self._puzzle, Warehouse) and position.crates in self._next_push:
            stand, index = self._next_push[position.crates]
            way = walk_in_warehouse(self._puzzle, position, stand)
            if way is None:
                return None
            walk = way
        else:
            return None
        self._learn_up_to(index + _MOVES_AHEAD)
        return walk + self.moves[index:]


def next_hint(puzzle: Puzzle, position: State, moves: str) -> str:
    """A plan's first step, or in a warehouse its first push and the shortest walk to it."""
    first_push = min((at for push in "UDLR" if (at := moves.find(push)) >= 0), default=None)
    if first_push is None or not isinstance(puzzle, Warehouse):
        return moves[:1]
    walk = moves[:first_push]
    stand = position.player + sum(walk.count(way) * offset for way, offset in puzzle.offsets.items())
    shortest = walk_in_warehouse(puzzle, position, stand) or ""
    return (shortest if len(shortest) < len(walk) else walk) + moves[first_push]


@dataclass(frozen=True)
class Rescue:
    turn: Turn
    moves: str


def find_rescue(puzzle: Puzzle, turns: list[Turn], budget: Budget) -> Rescue | None:
    """The latest turn that can be solved. Every turn after a lost one is lost too, so halving finds it."""
    found, low, high = None, 0, len(turns) - 1
    probe = high
    while low <= high and budget.remaining() > 0:
        budget.check()
        limits = Limits(min(_RESCUE_SECONDS, budget.remaining()))
        moves = solvers.solve(puzzle, "fast", turns[probe].position, budget.another(limits)).moves
        if moves is None:
            high = probe - 1
        else:
            found, low = Rescue(turns[probe], moves), probe + 1
        probe = (low + high + 1) // 2
    return found


class Assistant:
    def __init__(self, history: History, solver: str) -> None:
        self.solver = solver
        self._history, self._puzzle = history, history.puzzle
        self._plans: list[Plan] = []
        self._worker = Worker()
        self.job: Job[Any] | None = None
        self._asked_at = history.position

    def known_moves(self) -> str | None:
        """The way to a win from here, if a plan already covers it."""
        routes = (plan.from_position(self._history.position) for plan in reversed(self._plans))
        return next((moves for moves in routes if moves is not None), None)

    def think(self) -> None:
        self._asked_at = self._history.position
        self.job = self._worker.submit(solve_without_trace, self._puzzle, self.solver, self._asked_at)

    def look_for_rescue(self) -> None:
        attempt = self._history.attempt()
        # Walking changes nothing, so only the last turn before each push is a candidate.
        turns = [turn for turn, after in zip(attempt, attempt[1:], strict=False) if after.pushes > turn.pushes]
        self._asked_at = self._history.position
        self.job = self._worker.submit(find_rescue, self._puzzle, turns)

    def poll(self) -> Result | Rescue | None:
        """An answer, once. Check `job` to tell a search for a rescue that found none from one still running."""
        self._worker.poll()
        if self.job and self._history.position != self._asked_at:
            self.cancel()
        if not (self.job and self.job.done):
            return None
        job, self.job = self.job, None
        if job.request[0] is find_rescue:
            if job.result:
                self.remember(job.result.turn.position, job.result.moves)
            return job.result
        result = result_of(job, self.solver)
        if result.moves is not None:
            self.remember(self._asked_at, result.moves)
        return result

    def remember(self, start: State, moves: str) -> None:
        """The first plan stays, since it reaches furthest back."""
        self._plans = [*self._plans[:1], *self._plans[1:][-3:], Plan(self._puzzle, start, moves)]

    def cancel(self) -> None:
        self._worker.cancel()
        self.job = None

    def close(self) -> None:
        self._worker.close()
        self.job = None
