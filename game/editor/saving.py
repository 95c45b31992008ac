"""The editor's save as a job, since reading a large collection twice would hold up the window."""

from game.core.budget import Budget
from game.core.errors import GameError, Message
from game.core.level import Level
from game.formats.exact_text import SpliceError
from game.storage.level_files import Origin, spliced


def splice(data: bytes, origin: Origin, level: Level, budget: Budget) -> tuple[bytes, Origin] | Message:
    """The file's new bytes and the level's new origin, or why there are none. It writes nothing."""
    try:
        return spliced(data, origin, level)
    except SpliceError as error:
        name = origin.path.name
        return Message("{file} is left as it is: {cause}. Save as another file", file=name, cause=error.message)
    except GameError as error:
        return error.message
