"""The `verify` command."""

import sys

import click

from game import api, loader
from game.cli import inputs, shared
from game.core.errors import GameError
from game.core.level import Collection
from game.core.report import plural
from game.formats.source import decode
from game.kinds import KINDS


@click.command()
@inputs.reads_file()
@click.argument("moves")
@shared.level_option
@shared.json_option
def verify(file: str, collection: Collection, moves: str, number: int | None, as_json: bool) -> None:
    """Check that MOVES solve a level. With - for MOVES, they are read from standard input.

    They are letters such as uurDurD, a plan such as "move N to L4, push C1 S to L8", or cells such as "(2, 2) (1, 2)".
    """
    if moves == file == "-":
        raise GameError("FILE and MOVES cannot both come from standard input")
    level = loader.pick(collection, number or 1)
    if moves == "-":
        moves, _ = decode(loader.read_stream(sys.stdin.buffer))
    verdict = api.Verdict(False, level.error, 0, 0) if level.error else api.verify(level, moves)
    report = KINDS[level.kind].report
    appraisal = report.appraise(None if level.error else level.puzzle, verdict.cost)
    if as_json:
        fields = {name: getattr(verdict, name) for name in ("solved", "reason", "moves", "pushes")}
        shared.print_json({"level": level.number, **fields, **appraisal.fields})
    else:
        print(shared.heading(level))
        if verdict.solved:
            print(f"Solved: {plural(verdict.moves, 'move')}, {plural(verdict.pushes, 'push', 'pushes')}.")
            for line in appraisal.lines:
                print(line)
        else:
            print(f"Not solved: {verdict.reason}.")
    sys.exit(0 if verdict.solved else 1)
