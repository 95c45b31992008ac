"""The `compare` command."""

import csv
import io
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
from game.own.names import is_own, locate
from game.storage.files import check_writable, is_same_file, write_atomically

if TYPE_CHECKING:
    from game.lab.experiment import Row

_DEFAULT_SOLVERS = ("dfs", "bfs", "bidirectional", "astar", "greedy")
_COLUMNS = ("size", "density", "solver", "visited", "ms", "route", "cost", "shortest", "solved")
_OUT = click.Path(path_type=Path, readable=False)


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
@click.option("--trials", type=click.IntRange(1), help="Mazes of each kind (default: 20), or runs on a file's (1).")
@click.option("--seed", type=int, default=1, show_default=True)
@shared.time_limit_option
@click.option("--csv", "csv_path", type=_OUT, metavar="OUT", help="Also write the table as CSV.")
@click.option("--plot", type=_OUT, metavar="OUT.svg", help="Also draw it.")
def compare(
    file: str | None,
    collection: Collection | None,
    names: tuple[str, ...],
    sizes: list[int],
    densities: list[float],
    trials: int | None,
    seed: int,
    time_limit: float,
    csv_path: Path | None,
    plot: Path | None,
) -> None:
    """Measure maze solvers on random solvable mazes, or on the mazes of FILE."""
    from game.lab import experiment

    checked = list(dict.fromkeys(solvers.check_solver(name, "maze") for name in names or _DEFAULT_SOLVERS))
    if plot and plot.suffix.lower() != ".svg":
        raise GameError("a plot is written as SVG: end its name with .svg")
    _check_outputs([path for path in (csv_path, plot) if path], file, checked)
    invalid = [level for level in collection.levels if level.error] if collection else []
    for level in invalid:
        shared.warn(f"Level {level.number} is invalid, and is left out: {level.error}")
    trials = trials or (1 if collection else 20)
    if collection:
        mazes = {level.number: level.content for level in collection.levels if isinstance(level.content, Maze)}
        if not mazes:
            kind = collection.levels[0].kind
            raise GameError("compare measures maze solvers, and {file} holds {kind}s: use solve", file=file, kind=kind)
        cases = iter([experiment.Trial(m, f"{m.rows}x{m.columns}", _density(m), n) for n, m in mazes.items()] * trials)
        count = len(mazes) * trials
    else:
        cases = experiment.random_trials(sizes, densities, trials, seed)
        count = len(sizes) * len(densities) * trials
    study = experiment.Experiment(checked, Limits(time_limit))
    try:
        with progress_bar(count * len(checked), "runs") as bar:
            study.run(cases, bar.watch, bar.advance)
    except KeyboardInterrupt:
        if rows := study.rows(trials):
            _deliver(rows, csv_path, plot)
        raise
    _deliver(study.rows(trials), csv_path, plot)
    for name, failure in study.failures.items():
        shared.warn(f"{printable(name)} is left out: {failure.reason}")
    sys.exit(1 if study.failures or invalid else 0)


def _check_outputs(paths: list[Path], file: str | None, names: list[str]) -> None:
    inputs = [str(locate(name)[0]) for name in names if is_own(name)] + ([file] if file else [])
    for path in paths:
        if any(outputs.is_input(path, name) for name in inputs):
            raise outputs.refuse_in_place(path, "the results would take its place")
        check_writable(path)
    if len(paths) == 2 and is_same_file(*paths):
        raise GameError("--csv and --plot name the same file: give each its own")


def _deliver(rows: "list[Row]", csv_path: Path | None, plot: Path | None) -> None:
    """A refusal of the files does not cost the table, nor the other way round."""
    from game.cli.plot import draw

    try:
        with signals.undisturbed():
            if csv_path:
                write_atomically(csv_path, _as_csv(rows))
            if plot and rows:
                write_atomically(plot, draw(rows))
    finally:
        _print_table(rows)


def _density(maze: Maze) -> float:
    return round(sum(row.count("1") for row in maze.board()) / (maze.rows * maze.columns), 3)


def _print_table(rows: "list[Row]") -> None:
    from rich import box, console, table, text

    by_level = any(row.level for row in rows)
    columns = ("level", *_COLUMNS) if by_level else _COLUMNS
    grid = table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for name in columns:
        grid.add_column(name, justify="left" if name == "solver" else "right")
    for row in rows:
        measures = row.measures()
        measures["seconds"] = (measures["seconds"] or 0) * 1000
        specs = (",.1f", ".3f", ",.1f", ",.1f", ".0%", ".0%")
        numbers = [
            "-" if value is None else format(value, spec) for value, spec in zip(measures.values(), specs, strict=True)
        ]
        cells: list[object] = [row.size, row.density, printable(row.solver), *numbers]
        if by_level:
            cells.insert(0, row.level)
        grid.add_row(*(text.Text(str(cell)) for cell in cells))
    console.Console(width=None if sys.stdout.isatty() else 500).print(grid)


def _as_csv(rows: "list[Row]") -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(
        ["solver", "size", "density", "expanded", "seconds", "route", "cost", "shortest", "solved", "level"]
    )
    for row in rows:
        # A spreadsheet would run a file name that starts like a formula.
        name = ("./" if row.solver[0] in "=+-@" else "") + printable(row.solver)
        numbers = (None if value is None else round(value, 7) for value in row.measures().values())
        writer.writerow([name, row.size, row.density, *numbers, row.level])
    return out.getvalue()
