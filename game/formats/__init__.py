"""Text to levels and back. The content of a file decides its format, never its name."""

import contextlib
from collections.abc import Callable
from dataclasses import replace

from game.core.errors import GameError
from game.core.kind import PLAIN_TOML
from game.core.level import Collection, Level
from game.formats import maze_toml, moving_ai, other_formats, plain_toml, slc, sok, three_lines
from game.formats.grids import writer as grid_writer
from game.formats.source import Options, Source


def _read_grids(source: Source) -> Collection:
    # Imported here so that a file in any other format need not wait for it.
    from game.formats.grids import reader

    return reader.read(source)


# The first reader that recognises a file reads it. The others return None.
READERS: dict[str, Callable[[Source], Collection | None]] = {
    "PNG": lambda source: _read_grids(source) if source.is_picture else None,
    "SLC": slc.read,
    PLAIN_TOML: plain_toml.read,
    "TOML": maze_toml.read,
    "Moving AI": moving_ai.read,
    "three lines": three_lines.read,
    "SOK": sok.read,
    "grid": _read_grids,
}
WRITERS: dict[str, Callable[[Collection], str]] = {
    PLAIN_TOML: plain_toml.write,
    "TOML": maze_toml.write,
    "SOK": sok.write,
    "grid": grid_writer.write,
}
# For the formats that are some kind's own.
LEVEL_WRITERS: dict[str, Callable[[Level], str]] = {
    PLAIN_TOML: plain_toml.write_level,
    "TOML": maze_toml.write_level,
    "SOK": sok.write_level,
}


def read(data: bytes, options: Options | None = None) -> Collection:
    """Read a file's bytes. Some or all of the levels may be invalid."""
    source = Source(data, options or Options())
    unquoted = source.unquoted()
    if unquoted is source:
        return _read(source)
    # What is quoted may be only a note in the file. If it is the levels, nothing can be saved back among them.
    with contextlib.suppress(GameError):
        collection = _read(source)
        if collection.format != "grid" and any(not level.error for level in collection.levels):
            return collection
    return replace(_read(unquoted), format="quoted text")


def _read(source: Source) -> Collection:
    if source.text.isspace() and not source.is_picture:
        raise GameError("the file is empty")
    for name, reader in READERS.items():
        if (collection := reader(source)) and collection.levels:
            # XML declares its encoding.
            return replace(collection, format=name, is_encoding_guessed=name != "SLC" and source.is_encoding_guessed)
    other_formats.refuse_text(source.text)
    raise GameError("no level found: expected a maze or a Sokoban board")
