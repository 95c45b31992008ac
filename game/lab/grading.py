"""Judge a submission on a level, by what a reference solver did there."""

from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import Literal, NamedTuple

from game import solvers
from game.core.budget import Budget
from game.core.notation import Notation
from game.core.puzzle import Puzzle
from game.core.replay import count_pushes, replay
from game.core.result import Measure, Result, Steps
from game.core.solver import Setting
from game.kinds import KINDS
from game.own.names import is_own, short_name
from game.search.trace import Frontier, Trace
from game.search.tree import SearchTree

Verdict = Literal["pass", "order", "longer", "wrong", "crashed", "timeout"]
VERDICTS: tuple[Verdict, ...] = ("pass", "order", "longer", "wrong", "crashed", "timeout")


@dataclass(frozen=True)
class Mark:
    verdict: Verdict
    reason: str | None = None
    step: int | None = None
    """The first visit that differs from the reference's, from 1."""
    length: int | None = None
    """Of a legal win, by the measure."""
    visits: int = 0
    seconds: float = 0.0


class Standard(NamedTuple):
    """What a submission is held to on one level."""

    puzzle: Puzzle
    reference: Result
    measure: Measure | None
    checks_order: bool

    def length_of(self, moves: str) -> int:
        if self.measure == "cost":
            return replay(self.puzzle, moves).cost
        return count_pushes(moves) if self.measure == "pushes" else len(moves)

    @property
    def best(self) -> int | None:
        moves = self.reference.answer or self.reference.moves
        return None if moves is None else self.length_of(moves)


def measure_of(kind_name: str, reference: str) -> Measure | None:
    """A teacher's own solver is measured as the kind's usual reference is. With None, any legal win will do."""
    kind = KINDS[kind_name]
    return solvers.find(kind_name, usual_reference(kind.name) if is_own(reference) else reference).measure


def usual_reference(kind_name: str) -> str:
    return KINDS[kind_name].reference or KINDS[kind_name].default_solver


def grade(standard: Standard, solver: str, is_among_others: bool, budget: Budget) -> Mark:
    """A worker's job."""
    setting = Setting(shows_prints=False, is_among_others=is_among_others)
    return judge(standard, solvers.solve(standard.puzzle, solver, None, budget, setting))


def judge(standard: Standard, result: Result) -> Mark:
    moves = result.answer or result.moves
    length = None if moves is None else standard.length_of(moves)
    verdict, reason = _verdict(standard, result, length)
    step, difference = _first_different_visit(standard, result.trace)
    if result.fault in ("crashed", "timeout") and step and step > result.visits:
        # That its steps end there is no second fault.
        difference = None
    elif difference and result.stray_visit:
        difference += f"; its line “{result.stray_visit}” is not in the form “visit ROW COLUMN”"
    if verdict == "pass" and standard.checks_order and difference:
        verdict, reason = "order", difference
    elif verdict == "pass":
        step = None
    elif result.visits and (step or difference):
        reason = "; ".join(filter(None, [reason, difference]))
    else:
        # A solver that reports no visits can be compared only by its moves.
        step = None
        reason = "; ".join(filter(None, [reason, _first_different_move(standard.reference, moves)]))
    return Mark(verdict, reason, step, length, result.visits, result.seconds)


def _called(reference: Result) -> str:
    """A planner has the name of its measure, which would read badly beside a number of moves."""
    return "the reference" if reference.solver in ("moves", "pushes") else short_name(reference.solver)


def _verdict(standard: Standard, result: Result, length: int | None) -> tuple[Verdict, str | None]:
    best, name = standard.best, _called(standard.reference)
    if result.fault:
        return result.fault, result.reason
    if length is None and best is not None:
        return "wrong", f"it finds no way, where {name} finds one"
    if standard.measure and length is not None and best is not None and length > best:
        if standard.measure == "cost":
            return "longer", f"it costs {length:,}, where {best:,} is enough"
        return "longer", f"it takes {length:,} {standard.measure}, where {name} takes {best:,}"
    return "pass", None


def _first_different_visit(standard: Standard, given: Steps | None) -> tuple[int | None, str | None]:
    wanted, name = standard.reference.trace, _called(standard.reference)
    if wanted is None:
        return None, None
    if given is None or not given.visits():
        return 1, "it reports no visits"
    notation = KINDS[standard.puzzle.kind].notation(standard.puzzle)
    for step, (ours, theirs) in enumerate(zip_longest(wanted.every_visit(), given.every_visit()), 1):
        if (ours is None and wanted.left_out) or (theirs is None and given.left_out):
            break
        if ours != theirs:
            instead = f"where {name} {_deed(notation, wanted, ours, step)}"
            if theirs is None:
                return step, f"it makes no step {step}, {instead}"
            return step, f"in step {step} it {_deed(notation, given, theirs, step)}, {instead}"
    if given.visits() != wanted.visits():
        return None, f"its recorded steps agree, but it makes {given.visits():,} where {name} makes {wanted.visits():,}"
    return None, None


def _deed(notation: Notation, trace: Steps, place: object, step: int) -> str:
    if place is None:
        return "has finished"
    name = f"[{notation.describe(place)}]" if isinstance(trace, SearchTree) else str(notation.readable(place))
    if place not in islice(trace.every_visit(), step - 1):
        return f"visits {name}"
    if isinstance(trace, Trace) and trace.frontier is Frontier.PATH:
        return f"steps back to {name}, which counts as a visit"
    return f"visits {name} again"


def _first_different_move(reference: Result, moves: str | None) -> str | None:
    for number, (ours, theirs) in enumerate(zip(reference.moves or "", moves or "", strict=False), 1):
        if ours != theirs:
            return f"its move {number} is {theirs}, where {_called(reference)} has {ours}"
    return None
