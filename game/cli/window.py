"""The commands that open the window. They check all that they can first, and import Arcade last."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game import loader, solvers
from game.cli import inputs, shared
from game.core.errors import GameError
from game.core.level import Collection
from game.kinds import KINDS
from game.storage.files import real_path

if TYPE_CHECKING:
    from game.play.playlist import Playlist


def menu() -> None:
    from game.views import app

    app.run()


def _kind_solved_by(name: str) -> str:
    """For a name that no kind knows it is the first, whose solvers the error then lists."""
    return next((kind for kind in KINDS if solvers.accepts(kind, name)), next(iter(KINDS)))


def _kind_written_as(suffix: str) -> str:
    """For an ending that no kind has it is the first."""
    return next((name for name, kind in KINDS.items() if suffix in kind.files.by_suffix), next(iter(KINDS)))


def _playlist(file: str, collection: Collection, number: int | None) -> "Playlist":
    from game.play.playlist import Playlist
    from game.storage.library import Pack

    level = loader.pick(collection, number) if number else next(level for level in collection.levels if not level.error)
    if level.error:
        shared.warn(f"{shared.heading(level)} is invalid: {level.error}")
        raise SystemExit(1)
    pack = (
        Pack.of("stdin", collection.levels) if file == "-" else Pack.of(Path(file).stem, collection.levels, Path(file))
    )
    return Playlist(pack, level.number - 1)


@click.command()
@inputs.reads_file()
@shared.level_option
def play(file: str, collection: Collection, number: int | None) -> None:
    """Play a file's levels."""
    from game.views import app

    app.play(_playlist(file, collection, number))


@click.command()
@inputs.reads_file(required=False)
@shared.level_option
@click.option("--solver", "names", multiple=True, metavar="NAME", help=f"Two to four race. {shared.SOLVER_HELP}")
def demo(file: str | None, collection: Collection | None, number: int | None, names: tuple[str, ...]) -> None:
    """Watch the AI solve a level. With no FILE it puts on a show, or with an option tours the bundled levels."""
    from game.lab.playback import MOST_RACERS
    from game.play.playlist import tour
    from game.views import app

    if not (file or number or names):
        app.show()
        return
    if file and collection:
        playlist = _playlist(file, collection, number)
    else:
        playlist = tour(_kind_solved_by(names[0]) if names else None, number or 1)
    kind = playlist.level.kind
    chosen = [solvers.check_solver(name, kind) for name in names]
    if len(chosen) > (MOST_RACERS if KINDS[kind].has_lab else 1):
        raise GameError("a race is of two to four solvers, in a maze: give fewer --solver options")
    app.watch(playlist, chosen)


@click.command()
@shared.level_option
@click.argument("file", required=False)
@inputs.reading_options
def edit(file: str | None, number: int | None, request: inputs.Request) -> None:
    """Draw a level, or change one. FILE need not exist yet."""
    from game.editor.draft import Draft
    from game.storage.level_files import Origin
    from game.views import app

    if file is None:
        app.edit(None, None)
    elif file != "-" and not os.path.exists(file):
        app.edit(Draft.blank(_kind_written_as(Path(file).suffix.lower())), Origin(real_path(Path(file))))
    else:
        collection, options = inputs.load(inputs.content_of(file), inputs.name_of(file), request, allow_invalid=True)
        level = loader.pick(collection, number or 1)
        origin = Origin.among(real_path(Path(file)), collection.levels, level.number - 1, options)
        app.edit(Draft.of(level), None if file == "-" else origin)
