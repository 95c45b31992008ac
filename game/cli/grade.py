"""The `grade` command."""

import contextlib
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game import solvers
from game.cli import inputs, outputs, shared, signals
from game.cli.progress import progress_bar
from game.core.budget import Limits
from game.core.errors import GameError, printable
from game.core.level import Collection, Level
from game.storage.files import write_atomically

if TYPE_CHECKING:
    from game.cli.mark_sheet import MarkSheet
    from game.lab.grading import Standard

_LIKE_HELP = "The reference solver. Default: bfs for a maze, moves for a warehouse, astar for a caper."


@click.command()
@inputs.reads_file()
@click.argument("given", nargs=-1, required=True, metavar="SOLVER...")
@click.option("--like", metavar="NAME", help=_LIKE_HELP)
@click.option("--order", is_flag=True, help="The visits must be the reference's too, repeats included.")
@click.option(
    "--time-limit",
    type=shared.Number(0, min_open=True),
    default=10,
    metavar="SECONDS",
    help="For each run. Default: 10.",
)
@shared.memory_limit_option
@click.option("--jobs", type=click.IntRange(1, 60), default=1, metavar="N", help="Runs at a time. Default: 1.")
@click.option("--csv", "csv_path", type=shared.OUTPUT, metavar="OUT", help="Also write every verdict as CSV.")
@shared.json_option
def grade(
    file: str,
    collection: Collection,
    given: tuple[str, ...],
    like: str | None,
    order: bool,
    time_limit: float,
    memory_limit: int,
    jobs: int,
    csv_path: Path | None,
    as_json: bool,
) -> None:
    """Check a class's solvers against a reference, on every level of FILE.

    Each SOLVER is FILE.py:FUNCTION, run:COMMAND, or a folder of .py files that each have a function `search`.

    This is no sandbox: a submission runs with all your rights. Grade code that you do not trust in a container or a
    virtual machine.
    """
    from game.cli.mark_sheet import MarkSheet
    from game.cli.submissions import find_submissions

    levels = [level for level in collection.levels if not level.error]
    submissions = find_submissions(given, levels[0].kind)
    if csv_path:
        outputs.check_output(csv_path, file, [like or "", *(submission.solver for submission in submissions)])
    for level in collection.levels:
        if level.error:
            shared.warn(f"Level {level.number} is invalid, and is left out: {level.error}")
    limits = Limits(time_limit, memory_limit)
    standards = _standards(levels, like, order, limits, jobs)
    sheet = MarkSheet(submissions, standards, as_json)
    try:
        _fill_in(sheet, limits, jobs)
    finally:
        # However it ends, the submissions that were finished keep their marks.
        try:
            with signals.undisturbed():
                if csv_path and sheet.finished():
                    write_atomically(csv_path, sheet.as_csv())
        finally:
            sheet.print_the_rest()
    sys.exit(0 if sheet.have_all_passed() and len(standards) == len(collection.levels) else 1)


def _standards(levels: list[Level], like: str | None, order: bool, limits: Limits, jobs: int) -> "dict[int, Standard]":
    """By the level's number. A level that is too much for the reference cannot be graded."""
    from game.lab import grading
    from game.worker.jobs import solve_all

    names = [solvers.check_solver(like or grading.usual_reference(level.kind), level.kind) for level in levels]
    calls = [(level.puzzle, name, None) for level, name in zip(levels, names, strict=True)]
    ample = Limits(max(limits.seconds, Limits.seconds), max(limits.megabytes, Limits.megabytes))
    standards = {}
    with (
        progress_bar(len(levels), "levels solved by the reference") as bar,
        contextlib.closing(solve_all(calls, ample, jobs, True, bar.watch)) as results,
    ):
        for index, result in results:
            bar.advance()
            level = levels[index]
            if result.was_stopped:
                bar.hide()
                shared.warn(
                    f"Level {level.number} is left out, since {printable(result.solver)} failed: {result.reason}."
                )
            elif order and not result.visits:
                raise GameError(
                    "--order needs a reference with visits to compare, and {name} has none: add --like bfs",
                    name=result.solver,
                )
            else:
                measure = grading.measure_of(level.kind, result.solver)
                standards[level.number] = grading.Standard(level.puzzle, result, measure, order)
    if not standards:
        raise GameError("the reference solved no level, so there is nothing to grade by")
    return dict(sorted(standards.items()))


def _fill_in(sheet: "MarkSheet", limits: Limits, jobs: int) -> None:
    from game.lab import grading
    from game.worker.jobs import patient
    from game.worker.pool import run_all

    runs = [(submission, number) for submission in sheet.submissions for number in sheet.standards]
    calls = [(sheet.standards[number], submission.solver, submission.is_among_others) for submission, number in runs]
    with (
        progress_bar(len(runs), "runs") as bar,
        contextlib.closing(run_all(grading.grade, calls, lambda call: patient(limits), jobs, bar.watch)) as finished,
    ):
        for index, job in finished:
            sheet.add(*runs[index], job.result or grading.Mark("crashed", str(job.failure)))
            bar.advance()
            if sheet.has_news and sys.stdout.isatty():
                bar.hide()
            sheet.print_news()
