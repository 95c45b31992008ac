"""The arguments and the output that several commands have in common."""

import functools
import json
import math
import re
import sys
from collections.abc import Callable
from typing import Any

import click

from game import loader, streams
from game.core.errors import printable
from game.core.kind import Kind
from game.core.level import Collection, Level
from game.formats.source import Options
from game.kinds import KINDS

Command = Callable[..., None]


def _solvers_for(kind: Kind) -> str:
    own = ", or your own FILE.py:FUNCTION" if kind.own_solver else ""
    return f"For {kind.noun}: {', '.join(kind.solvers)}{own}."


SOLVER_HELP = " ".join(map(_solvers_for, KINDS.values()))


class Parsed(click.ParamType):  # type: ignore[type-arg]
    """An option's text, which must match a pattern. `build` makes the value from the pattern's groups."""

    def __init__(self, name: str, pattern: str, build: Callable[..., Any]) -> None:
        self.name, self._pattern, self._build = name, pattern, build

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not isinstance(value, str):
            return value
        found = re.fullmatch(self._pattern, value.replace(" ", ""), re.IGNORECASE)
        if not found:
            self.fail(f"{value!r} is not of the form {self.name}", param, ctx)
        return self._build(*found.groups())


class Number(click.FloatRange):
    """A range that also refuses `nan`, which compares as inside every range."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail("nan is not a number", param, ctx)
        return number


CELL = Parsed("ROW,COLUMN", r"([0-9]{1,9}),([0-9]{1,9})", lambda row, column: (int(row), int(column)))

level_option = click.option("--level", "number", type=click.IntRange(1), metavar="N", help="Which level, from 1.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
time_limit_option = click.option(
    "--time-limit", type=Number(0, min_open=True), default=60, metavar="SECONDS", help="For each level. Default: 60."
)


def reading_options(command: Command) -> Command:
    """Give a command the options for reading a file. It receives them as `options`."""

    @click.option("--legend", metavar="KEY=SYMBOLS,...", help="A maze's alphabet: 'wall=#,open=1*,exit=?'.")
    @click.option("--start", type=CELL, help="Where a maze starts, counted from 0.")
    @click.option("--exit", type=CELL, help="Where a maze ends.")
    @functools.wraps(command)
    def with_options(legend: str | None, start: Any, exit: Any, **others: Any) -> None:
        command(options=Options(legend, start, exit), **others)

    return with_options


def reads_file(required: bool = True) -> Callable[[Command], Command]:
    """Give a command the FILE argument and the options for reading it. It receives `file` and `collection`."""

    def decorate(command: Command) -> Command:
        @click.argument("file", required=required)
        @reading_options
        @functools.wraps(command)
        def with_collection(file: str | None, options: Options, **others: Any) -> None:
            command(file=file, collection=None if file is None else load(file, options), **others)

        return with_collection

    return decorate


def load(file: str, options: Options, allow_invalid: bool = False) -> Collection:
    if file != "-":
        return loader.load_bytes(loader.read_bytes(file), file, options, allow_invalid)
    return loader.load_bytes(standard_input(), "standard input", options, allow_invalid)


def standard_input() -> bytes:
    """It can be read only once, so it is kept for the rest of the command."""
    kept: dict[str, bytes] = click.get_current_context().meta
    if "input" not in kept:
        kept["input"] = _ask_for_rows() if sys.stdin.isatty() else loader.read_stream(sys.stdin.buffer)
    return kept["input"]


def _ask_for_rows() -> bytes:
    """Read a maze that is typed at the terminal, a row at a time."""
    warn("Type the maze a row at a time: 0 passage, 1 wall, m mouse, e exit. An empty line ends it.")
    rows: list[str] = []
    while True:
        click.echo(f"row {len(rows) + 1}: ", err=True, nl=False)
        if not (row := sys.stdin.readline().rstrip("\r\n")).strip():
            return "\n".join(rows).encode(errors="replace")
        rows.append(row)


def warn(text: str) -> None:
    try:
        click.echo(text, err=True)
    except OSError:
        # The terminal has closed, or the log's disk is full. The work and its saving go on.
        streams.abandon(sys.stderr)


def print_json(record: dict[str, object]) -> None:
    print(json.dumps(record), flush=True)


def heading(level: Level) -> str:
    return f"Level {level.number}" + (f": {printable(level.title)}" if level.title else "")
