"""What the commands that read a file have in common: its options, and what to say when it needs others."""

import functools
import shlex
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from game import loader
from game.cli.shared import CELL, Command, warn
from game.core.errors import printable
from game.core.level import Collection
from game.formats.source import Options

if TYPE_CHECKING:
    from game.formats.grids.guessing import Guess

_LEGEND_HELP = "What the symbols stand for, as in 'wall=X,start=A,exit=B' or 'wall=#,android=&,crate=B,goal=.'."


class Request(NamedTuple):
    """How the user asked for a file to be read."""

    options: Options
    accepts_guess: bool


def reading_options(command: Command) -> Command:
    """Give a command the options for reading a file. It receives them as `request`."""

    @click.option("--legend", metavar="KEY=SYMBOLS,...", help=_LEGEND_HELP)
    @click.option("--start", type=CELL, help="Where a maze starts, counted from 0.")
    @click.option("--exit", type=CELL, help="Where a maze ends.")
    @click.option("--guess", is_flag=True, help="Accept the game's guess at a file that it does not know.")
    @functools.wraps(command)
    def with_options(legend: str | None, start: Any, exit: Any, guess: bool, **others: Any) -> None:
        command(request=Request(Options(legend, start, exit), guess), **others)

    return with_options


def reads_file(required: bool = True) -> Callable[[Command], Command]:
    """Give a command the FILE argument and the options for reading it. It receives `file` and `collection`."""

    def decorate(command: Command) -> Command:
        @click.argument("file", required=required)
        @reading_options
        @functools.wraps(command)
        def with_collection(file: str | None, request: Request, **others: Any) -> None:
            try:
                collection = None if file is None else load(content_of(file), name_of(file), request)[0]
            except loader.UnfamiliarError as error:
                warn(f"Error: {error}.\n{_offer('It', error.found.guess)}")
                sys.exit(2)
            command(file=file, collection=collection, **others)

        return with_collection

    return decorate


def load(data: bytes, name: str, request: Request, allow_invalid: bool = False) -> tuple[Collection, Options]:
    """Also gives the options with which it was read in the end."""
    options = request.options
    try:
        collection = loader.load_bytes(data, name, options, allow_invalid and not request.accepts_guess)
        guess = loader.guess_at(data, options, collection)
    except loader.UnfamiliarError as error:
        if not request.accepts_guess:
            raise
        guess = error.found.guess
    if guess and request.accepts_guess:
        options = guess.options
        warn(f"Guessed that it is {guess.description}, and read it with: {_as_typed(options)}")
        collection = loader.load_bytes(data, name, options)
    elif guess:
        warn(_offer(f"Level {guess.number}", guess))
    for warning in collection.warnings:
        warn(f"Warning: {printable(name)}: {warning}.")
    return collection, options


def _offer(subject: str, guess: "Guess") -> str:
    advice = "To read it so, add --guess, or give these options:"
    return f"{subject} looks like {guess.description}. {advice}\n{_as_typed(guess.options)}"


def _as_typed(options: Options) -> str:
    words = [f"--legend {quoted(options.legend)}"] if options.legend else []
    for name, cell in (("start", options.start), ("exit", options.exit)):
        words += [f"--{name} {cell[0]},{cell[1]}"] if cell else []
    return " ".join(words)


def quoted(legend: str) -> str:
    """As the system's shell needs it."""
    if sys.platform == "win32":
        return '"' + legend.replace('"', '\\"') + ("\\" if legend.endswith("\\") else "") + '"'
    quotation = shlex.quote(legend)
    return quotation if quotation != legend else f"'{legend}'"


def name_of(file: str) -> str:
    return "standard input" if file == "-" else file


def content_of(file: str) -> bytes:
    return standard_input() if file == "-" else loader.read_bytes(file)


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
