"""Text to levels and back. The content of a file decides its format, never its name."""

from collections.abc import Callable
from dataclasses import replace

from game.core.errors import GameError
from game.core.kind import PLAIN_TOML
from game.core.level import Collection, Level
from game.formats import maze_grid, maze_toml, moving_ai, plain_toml, slc, sok, three_lines
from game.formats.source import Options, Source

# The first reader that recognises a file reads it. The others return None.
READERS: dict[str, Callable[[Source], Collection | None]] = {
    "SLC": slc.read,
    PLAIN_TOML: plain_toml.read,
    "TOML": maze_toml.read,
    "Moving AI": moving_ai.read,
    "three lines": three_lines.read,
    "SOK": sok.read,
    "grid": maze_grid.read,
}
WRITERS: dict[str, Callable[[Collection], str]] = {
    PLAIN_TOML: plain_toml.write,
    "TOML": maze_toml.write,
    "SOK": sok.write,
    "grid": maze_grid.write,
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
    if source.text.isspace():
        raise GameError("the file is empty")
    for name, reader in READERS.items():
        if (collection := reader(source)) and collection.levels:
            # XML declares its encoding.
            return replace(collection, format=name, is_encoding_guessed=name != "SLC" and source.is_encoding_guessed)
    raise GameError("no level found: expected a maze or a Sokoban board")
