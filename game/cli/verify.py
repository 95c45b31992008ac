"""The `verify` command."""

import sys
from dataclasses import asdict

import click

from game import api, loader
from game.cli import inputs, shared
from game.core.errors import GameError
from game.core.level import Collection
from game.core.report import plural
from game.formats.source import decode


@click.command()
@inputs.reads_file()
@click.argument("moves")
@shared.level_option
@shared.json_option
def verify(file: str, collection: Collection, moves: str, number: int | None, as_json: bool) -> None:
    """Check that MOVES, such as uurDurD, solve a level. With - for MOVES, they are read from standard input."""
    if moves == file == "-":
        raise GameError("FILE and MOVES cannot both come from standard input")
    level = loader.pick(collection, number or 1)
    if moves == "-":
        moves, _ = decode(loader.read_stream(sys.stdin.buffer))
    verdict = api.Verdict(False, level.error, 0, 0) if level.error else api.verify(level, moves)
    if as_json:
        shared.print_json({"level": level.number, **asdict(verdict)})
    else:
        counts = f"{plural(verdict.moves, 'move')}, {plural(verdict.pushes, 'push', 'pushes')}"
        print(
            f"{shared.heading(level)}\n"
            + (f"Solved: {counts}." if verdict.solved else f"Not solved: {verdict.reason}.")
        )
    sys.exit(0 if verdict.solved else 1)
