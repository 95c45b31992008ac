"""The reading that a player accepted for a file. It is kept in a hidden file beside it, which stays as it was."""

import json
from dataclasses import asdict
from pathlib import Path

from game.core.grid import Cell
from game.formats.source import Options
from game.storage.files import write_atomically

VERSION = 1


def reading_file(path: Path) -> Path:
    return path.with_name(f".{path.name}.reading")


def keep_options(path: Path, options: Options) -> None:
    write_atomically(reading_file(path), json.dumps({"version": VERSION, **asdict(options)}) + "\n")


def options_beside(path: Path) -> Options:
    """One that is damaged counts as none, so the game asks again."""
    try:
        kept = json.loads(reading_file(path).read_bytes())
        legend = kept["legend"]
        return Options(None if legend is None else str(legend), _cell(kept["start"]), _cell(kept["exit"]))
    except (OSError, ValueError, TypeError, LookupError):
        return Options()


def _cell(pair: list[int] | None) -> Cell | None:
    return None if pair is None else (int(pair[0]), int(pair[1]))
