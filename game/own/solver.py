"""Fit a user's solver, in any of its forms, to the interface of all solvers."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.core.budget import Stopped
from game.core.errors import GameError, Message
from game.core.notation import Notation
from game.core.replay import MAX_MOVES, replay
from game.core.solver import Attempt, Solver
from game.own import journal
from game.own.harness import Harness, Outcome
from game.own.journal import Journal
from game.own.loops import LoopWatch, find_loop
from game.own.names import is_program

_HOPELESS = Message("it was stopped")


def own_solver(harness: type[Harness], notation: type[Notation], summary: Message, excuse: Message) -> Solver:
    def run(attempt: Attempt) -> str | None:
        attempt.is_users = True
        return _run(attempt, harness(notation(attempt.puzzle), attempt.start))

    return Solver(run, summary, excuse=excuse, needs_collector=True)


def _run(attempt: Attempt, harness: Harness) -> str | None:
    with _prepared(attempt, harness) as (steps, start):
        try:
            outcome = start(partial(_check, attempt, steps, LoopWatch(steps)))
        except Stopped as stop:
            outcome = Outcome.failure(stop.fault, stop.reason)
        except GameError as error:
            outcome = Outcome.failure("crashed", error.message)
        attempt.stop_clock(outcome.seconds)
        loop = find_loop(steps) if outcome.fault in ("timeout", "crashed") else None
        attempt.trace = harness.trace(steps, loop.steps_to_show if loop else sys.maxsize)
    if outcome.fault and outcome.why:
        why = Message("{cause}: {loop}", cause=outcome.why, loop=loop.words) if loop else outcome.why
        raise Stopped(why, outcome.fault)
    if outcome.moves is None:
        return None
    attempt.answer = _replayed(harness, outcome.moves)
    return attempt.answer if is_program(attempt.name) else harness.tidied(attempt.answer)


@contextlib.contextmanager
def _prepared(attempt: Attempt, harness: Harness) -> Iterator[tuple[Journal, Callable[[Callable[[], None]], Outcome]]]:
    """A journal, and what runs the solver when it is given a check of the limits."""
    # These are imported here because every command would otherwise wait for them.
    import tempfile

    from game.own.host import run_file
    from game.own.in_place import run_in_place
    from game.own.program import run_program

    if function := attempt.setting.function:
        steps = journal.private(harness.most_events)
        yield steps, partial(run_in_place, function, harness, steps)
    elif is_program(attempt.name):
        steps = journal.private(harness.most_events)
        yield steps, partial(run_program, attempt, harness, steps)
    else:
        file = tempfile.NamedTemporaryFile(prefix="cheese-and-crates-", delete=False)  # noqa: SIM115
        try:
            with file:
                file.truncate(journal.bytes_for(harness.most_events))
                with journal.shared(harness.most_events, file.fileno()) as steps:
                    yield steps, partial(run_file, attempt, harness, file.name)
        finally:
            with contextlib.suppress(OSError):
                Path(file.name).unlink()


def _check(attempt: Attempt, steps: Journal, watch: LoopWatch) -> None:
    attempt.budget.expanded = steps.places
    attempt.budget.check()
    if watch.is_hopeless():
        raise Stopped(_HOPELESS)


def _replayed(harness: Harness, moves: str) -> str:
    """With exactly the pushes in capitals. Raises `Stopped` unless they win."""
    letters = harness.puzzle.letters
    problem: Message | None
    if strays := set(moves) - set(letters + letters.upper()):
        problem = Message("{symbol} is not one of the moves {letters}", symbol=repr(min(strays)), letters=letters)
    elif len(moves) > MAX_MOVES:
        problem = Message("the solution is past the limit of {limit} moves", limit=f"{MAX_MOVES:,}")
    else:
        played = replay(harness.puzzle, moves, harness.start)
        moves, problem = played.moves, played.problem
    if problem:
        raise Stopped(Message("its answer does not win: {cause}", cause=problem), "wrong")
    return moves
