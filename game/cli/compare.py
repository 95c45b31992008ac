"""The `compare` command."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from game import solvers
from game.cli import inputs, outputs, shared, signals
from game.cli.progress import progress_bar
from game.core.budget import Limits
from game.core.errors import GameError, printable
from game.core.level import Collection
from game.maze.generator import MIN_SIDE
from game.maze.rules import MAX_SIDE, Maze
from game.own.names import is_own
from game.storage.files import is_same_file, write_atomically

if TYPE_CHECKING:
    from game.lab.experiment import Row
    from game.lab.trials import Ends

_DEFAULT_SOLVERS = ("dfs", "bfs", "bidirectional", "astar", "greedy")


def _list_of(item: Any) -> Any:
    """A callback that reads an option as a list with commas, and drops repeats."""
    return lambda context, option, text: list(
        dict.fromkeys(item.convert(part, option, context) for part in text.split(","))
    )


@click.command()
@inputs.reads_file(required=False)
@click.option(
    "--solver", "names", multiple=True, metavar="NAME", help=f"Repeat it. Default: {', '.join(_DEFAULT_SOLVERS)}."
)
@click.option(
    "--sizes",
    default="10,25,50,100",
    callback=_list_of(click.IntRange(MIN_SIDE, MAX_SIDE)),
    show_default=True,
    help="Sides.",
)
@click.option(
    "--densities", default="0.1,0.3", callback=_list_of(shared.Number(0, 0.9)), show_default=True, help="Of walls."
)
@click.option("--random-ends", is_flag=True, help="Place the start and the exit at random, unless they are given.")
@click.option(
    "--trials",
    type=click.IntRange(1),
    help="Mazes of each kind (default: 20), or runs on a file's (1, or 20 with --random-ends).",
)
@click.option("--seed", type=int, default=1, show_default=True)
@shared.time_limit_option
@click.option("--csv", "csv_path", type=shared.OUTPUT, metavar="OUT", help="Also write the table as CSV.")
@click.option("--plot", type=shared.OUTPUT, metavar="OUT.svg", help="Also draw it.")
def compare(
    file: str | None,
    collection: Collection | None,
    names: tuple[str, ...],
    sizes: list[int],
    densities: list[float],
    random_ends: bool,
    trials: int | None,
    seed: int,
    time_limit: float,
    csv_path: Path | None,
    plot: Path | None,
) -> None:
    """Measure maze solvers on random solvable mazes, or on the mazes of FILE."""
    from game.lab.experiment import Experiment
    from game.lab.trials import Ends, file_trials, random_trials

    reading = click.get_current_context().params
    ends = Ends(reading["start"], reading["exit"], random_ends)
    if ends.are_random and ends.start and ends.exit:
        raise GameError("--start and --exit leave nothing for --random-ends to place: drop one of the three")
    found, missing = _find_solvers(names or _DEFAULT_SOLVERS)
    _check_outputs(csv_path, plot, file, found)
    trials = trials or (1 if collection and not random_ends else 20)
    if collection:
        mazes = _mazes_of(collection, file)
        cases, count = file_trials(mazes, ends, trials, seed), len(mazes) * trials
    else:
        if reading["legend"] is not None or reading["guess"]:
            raise GameError("--legend and --guess say how to read a FILE, and none is given")
        _check_ends(ends, sizes)
        cases, count = random_trials(sizes, densities, ends, trials, seed), len(sizes) * len(densities) * trials

    study = Experiment(found, Limits(time_limit))
    try:
        with progress_bar(count * len(found), "runs") as bar:
            study.run(cases, bar.watch, bar.advance)
    except KeyboardInterrupt:
        if rows := study.rows(trials):
            _deliver(rows, ends, csv_path, plot)
        raise
    else:
        _deliver(study.rows(trials), ends, csv_path, plot)
    finally:
        for name, failure in study.failures.items():
            _leave_out(name, failure.reason)
    has_invalid = collection and any(level.error for level in collection.levels)
    sys.exit(1 if missing or study.failures or has_invalid else 0)


def _find_solvers(names: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """Those that can run, and the user's own that are missing. Any other unknown name is a wrong call."""
    found, missing = [], []
    for name in dict.fromkeys(names):
        try:
            found.append(solvers.check_solver(name, "maze"))
        except GameError as error:
            if not is_own(name):
                raise
            missing.append(name)
            _leave_out(name, str(error))
    if not found:
        raise GameError("there is no solver to compare")
    return list(dict.fromkeys(found)), missing


def _leave_out(name: str, reason: str | None) -> None:
    shared.warn(f"{printable(name)} is left out: {reason}")


def _mazes_of(collection: Collection, file: str | None) -> dict[int, Maze]:
    """The valid ones, by their numbers."""
    for level in collection.levels:
        if level.error:
            shared.warn(f"Level {level.number} is invalid, and is left out: {level.error}")
    mazes = {level.number: level.content for level in collection.levels if isinstance(level.content, Maze)}
    if not mazes:
        kind = collection.levels[0].kind
        raise GameError("compare measures maze solvers, and {file} holds {kind}s: use solve", file=file, kind=kind)
    return mazes


def _check_ends(ends: "Ends", sizes: list[int]) -> None:
    """The ends must suit the random mazes of every size."""
    for side in sizes:
        for option, cell in (("--start", ends.start), ("--exit", ends.exit)):
            if cell and max(cell) >= side:
                raise GameError(
                    "{option} {cell} is outside the size {side} x {side} (cells count from 0): change it, or --sizes",
                    option=option,
                    cell=f"{cell[0]},{cell[1]}",
                    side=side,
                )
        start, exit = ends.or_corners(side)
        if start == exit and not ends.are_random:
            raise GameError("the start and the exit are both {cell} in the size {side} x {side}", cell=start, side=side)


def _check_outputs(csv_path: Path | None, plot: Path | None, file: str | None, names: list[str]) -> None:
    if plot and plot.suffix.lower() != ".svg":
        raise GameError("a plot is written as SVG: end its name with .svg")
    paths = [path for path in (csv_path, plot) if path]
    for path in paths:
        outputs.check_output(path, file, names)
    if len(paths) == 2 and is_same_file(*paths):
        raise GameError("--csv and --plot name the same file: give each its own")


def _deliver(rows: "list[Row]", ends: "Ends", csv_path: Path | None, plot: Path | None) -> None:
    """A refusal of the files does not cost the table, nor the other way round."""
    from game.cli.compare_tables import as_csv, print_table
    from game.cli.plot import draw

    try:
        with signals.undisturbed():
            if csv_path:
                write_atomically(csv_path, as_csv(rows))
            if plot and rows:
                write_atomically(plot, draw(rows, ends))
    finally:
        print_table(rows)
    reporting = {row.solver for row in rows if any(result.expanded for result in row.results)}
    for name in sorted({row.solver for row in rows} - reporting):
        shared.warn(f"Warning: {printable(name)} reports no visits, so its count of them says nothing.")
