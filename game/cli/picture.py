"""The `picture` command."""

import contextlib
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game import loader, solvers
from game.cli import inputs, outputs, shared
from game.cli.progress import progress_bar
from game.core.budget import Limits
from game.core.errors import GameError, printable, shortened
from game.core.level import Collection, Level
from game.core.result import Result
from game.storage.files import write_atomically

if TYPE_CHECKING:
    from game.pictures.subjects import Options

_STEP_HELP = "The step to draw, from 0, or the last one of a GIF. For a planner, the moves made. Default: the end."


@click.command()
@inputs.reads_file()
@click.argument("out", type=shared.OUTPUT, metavar="OUT.png|OUT.gif")
@shared.level_option
@click.option("--solver", metavar="NAME", help=shared.SOLVER_HELP)
@click.option("--step", type=click.IntRange(0), metavar="N", help=_STEP_HELP)
@click.option(
    "--style",
    type=click.Choice(["game", "print"], case_sensitive=False),
    default="game",
    help="The game's own art, or thin lines on white. Default: game.",
)
@click.option(
    "--cells",
    type=click.Choice(["none", "order", "distance", "parent", "visits"], case_sensitive=False),
    default="none",
    help="What to write on the cells of a maze. Default: none.",
)
@click.option("--frame", is_flag=True, help="Count the frame of walls in a maze's rows and columns.")
@shared.time_limit_option
@shared.memory_limit_option
def picture(
    file: str,
    collection: Collection,
    out: Path,
    number: int | None,
    solver: str | None,
    step: int | None,
    style: str,
    cells: str,
    frame: bool,
    time_limit: float,
    memory_limit: int,
) -> None:
    """Draw a step of a search as a PNG, or its whole run as a GIF, with no window.

    A PNG with neither --solver nor --step shows the level alone.
    """
    from game.lab.cell_notes import Note
    from game.pictures import subjects

    level = loader.pick(collection, number or 1)
    name = solvers.check_solver(solver or solvers.default_solver(level), level.kind)
    outputs.check_output(out, file, [name])
    if out.suffix.lower() not in (".png", ".gif"):
        raise GameError("{file}: the name must end in .png for a step, or .gif for the run", file=shortened(out))
    if level.error:
        shared.warn(f"Level {level.number} is invalid, so nothing was drawn: {level.error}.")
        sys.exit(1)
    options = subjects.Options(style, note=Note(cells), counts_frame=frame)
    if not subjects.takes_notes(level) and (frame or options.note is not Note.NONE):
        shared.warn("Warning: --cells and --frame are only for a maze.")
        options = subjects.Options(style)
    is_film = out.suffix.lower() == ".gif"
    if not is_film and solver is None and step is None:
        write_atomically(out, _bare(level, options))
        return
    result = _solve(level, name, Limits(time_limit, memory_limit))
    if result.status != "solved":
        shared.warn(f"{printable(name)} did not solve level {level.number}: {result.reason}.")
    write_atomically(out, _run(level, result, options, step, is_film))
    sys.exit(0 if result.status == "solved" else 1)


def _bare(level: Level, options: "Options") -> bytes:
    from game.pictures import files, subjects
    from game.pictures.bare_level import level_picture

    if options.note.value != "none":
        shared.warn("Warning: --cells needs a search to tell of: add --solver or --step.")
    return files.as_png(level_picture(level, subjects.style_for(level, options), files.SCALE, options.counts_frame))


def _solve(level: Level, name: str, limits: Limits) -> Result:
    from game.worker.jobs import solve_all

    with (
        progress_bar(1, "levels") as bar,
        contextlib.closing(solve_all([(level.puzzle, name, None)], limits, 1, True, bar.watch)) as results,
    ):
        _index, result = next(results)
    return result


def _run(level: Level, result: Result, options: "Options", step: int | None, is_film: bool) -> bytes:
    from game.pictures import files, subjects

    subject = subjects.of_result(level, result, options)
    if step is not None and step > subject.last_step:
        raise GameError("there is no step {step}: the last is {last}", step=step, last=subject.last_step)
    beat = subject.beat_of(subject.last_step if step is None else step)
    if not is_film:
        return files.still(subject, beat)
    return files.film(subject, subject.last_beat if step is None else beat)
