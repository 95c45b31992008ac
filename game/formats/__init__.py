"""Internal. Text to levels and back. The content of a file decides its format, never its name."""

from collections.abc import Callable
from dataclasses import replace

from game.core.errors import GameError
from game.core.level import Collection
from game.formats import maze_grid, maze_toml, moving_ai, slc, sok, three_lines
from game.formats.source import Options, Source

# The first reader that recognises a file reads it. The others return None.
READERS: dict[str, Callable[[Source], Collection | None]] = {
    "SLC": slc.read,
    "TOML": maze_toml.read,
    "Moving AI": moving_ai.read,
    "three lines": three_lines.read,
    "SOK": sok.read,
    "grid": maze_grid.read,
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
