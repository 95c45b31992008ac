"""Save one level: alone in a file, or into a file that holds others."""

import gzip
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.core.errors import GameError
from game.core.kind import PLAIN_TOML
from game.core.level import Level
from game.formats.changes import Change
from game.formats.exact_text import SpliceError
from game.formats.source import Options
from game.storage.files import write_atomically
from game.storage.library import level_text, own_format
from game.storage.splicing import LevelFile

_FORMATS_BY_SUFFIX = {
    ".slc": ("SLC",),
    ".xml": ("SLC",),
    ".toml": ("TOML", PLAIN_TOML),
    ".sok": ("SOK",),
    ".xsb": ("SOK",),
}


class Origin(NamedTuple):
    """The file that the editor saves to, and the level as that file had it."""

    path: Path
    level: Level | None = None
    twins: tuple[Level, ...] = ()
    """The file's levels with the same board, this one among them."""
    options: Options | None = None
    saved: Level | None = None
    """What the editor last saved. The file may have added to it, such as the collection's author."""

    @classmethod
    def among(cls, path: Path, levels: list[Level], index: int, options: Options | None = None) -> "Origin":
        return cls(path, levels[index], tuple(_with_board_of(levels[index], levels)), options)


def check_name(path: Path, format: str) -> None:
    """Other programs go by a file's name, so it must not promise another format."""
    promised = _FORMATS_BY_SUFFIX.get(Path(path.name.lower().removesuffix(".gz")).suffix)
    if promised and format not in promised:
        raise GameError(
            "{file}: that is a name for {promised}, and this is written as {format}: choose another ending",
            file=path.name,
            promised=promised[0],
            format=format,
        )


def write_text(path: Path, text: str, make_folder: bool = False) -> None:
    data = text.encode()
    write_atomically(path, gzip.compress(data) if path.suffix.lower() == ".gz" else data, make_folder)


def write_alone(path: Path, level: Level, make_folder: bool = False) -> Origin:
    check_name(path, own_format(level.kind))
    write_text(path, level_text(level), make_folder)
    return Origin.among(path, [level], 0)


def spliced(data: bytes, origin: Origin, level: Level) -> tuple[bytes, Origin]:
    """The file's bytes with the level in its origin's place, or at the end if the file has no such place."""
    file = LevelFile(data, origin.path.name, origin.options)
    index = _find(origin, file.levels)
    if index is None or origin.level is None:
        index = len(file.levels)
        data, levels = file.with_new_level(level)
    else:
        data, levels = file.with_change(index, Change.between(origin.saved or origin.level, level))
    return data, Origin.among(origin.path, levels, index, origin.options)._replace(saved=level)


def _with_board_of(level: Level, levels: list[Level]) -> list[Level]:
    board = level.board or level.invalid_rows
    return [other for other in levels if (other.board or other.invalid_rows) == board]


def _find(origin: Origin, levels: list[Level]) -> int | None:
    """The level's index now. Another program may have changed the file, and it may hold the same board twice."""
    mine = origin.level
    if mine is None:
        return None
    twins = _with_board_of(mine, levels)
    likenesses: list[Callable[[Level], bool]] = [
        lambda other: (other.title, other.notes, other.stored_moves) == (mine.title, mine.notes, mine.stored_moves),
        lambda other: other.title == mine.title,
    ]
    # It may have been given another title, unless the one that it had is still in use.
    if not mine.title or all(other.title != mine.title for other in levels):
        likenesses.append(lambda other: True)
    for is_alike in likenesses:
        before = [other.number for other in origin.twins if is_alike(other)]
        now = [other.number for other in twins if is_alike(other)]
        if len(now) == len(before):
            return now[before.index(mine.number)] - 1
    if any(other.title == mine.title for other in twins):
        raise SpliceError("it has changed, and holds this level more than once")
    return None
