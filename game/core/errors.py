"""Messages and errors that keep their values apart from their wording, so the window can translate them."""

import errno
import os
import re
from collections.abc import Callable

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Return a user's text with nothing left in it that a terminal would obey."""
    return _CONTROLS.sub("\ufffd", text.replace("\t", " "))


def shortened(path: str | os.PathLike[str]) -> str:
    """A path for a message. A very long one would push the cause off the screen."""
    text = os.fspath(path)
    return text if len(text) <= 200 else f"{text[:40]}…{text[-20:]}"


def excerpt(value: object) -> str:
    """A value from a user's code, for a message."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:39]}…"


class Message:
    """An English template and the values that fill it. A value may itself be a message."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str]) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Message) else printable(str(value))
            for name, value in self.values.items()
        }
        return translate(self.template).format(**values)

    def has_value(self, name: str) -> bool:
        """Whether it, or a message in it, has a value of this name, such as a `limit`."""
        inner = (value for value in self.values.values() if isinstance(value, Message))
        return name in self.values or any(message.has_value(name) for message in inner)

    def __str__(self) -> str:
        return self.render(str)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


class GameError(Exception):
    """A mistake in a file or a call. `str()` of it names the cause."""

    def __init__(self, template: str | Message, /, **values: object) -> None:
        self.message = template if isinstance(template, Message) else Message(template, **values)
        super().__init__(self.message)


class LevelError(GameError):
    """Why a board is not a valid level, and which (row, column) cells are to blame."""

    cells: tuple[tuple[int, int], ...] = ()

    def at(self, *cells: tuple[int, int]) -> "LevelError":
        self.cells = cells
        return self


_COMMON_CAUSES = {
    errno.EACCES: Message("Permission denied"),
    errno.ENAMETOOLONG: Message("File name too long"),
    errno.ENOENT: Message("No such file or directory"),
    errno.ENOSPC: Message("No space left on device"),
    errno.EROFS: Message("Read-only file system"),
}


def cause_of(error: Exception) -> Message | str:
    """Why the system refused, without its number or the file's name. The common causes can be translated."""
    return _COMMON_CAUSES.get(getattr(error, "errno", 0)) or getattr(error, "strerror", None) or str(error)


def refusal(error: OSError) -> Message:
    """For a refusal by the system that no nearer code has put into words."""
    if error.filename:
        return Message("{file}: {cause}", file=error.filename, cause=cause_of(error))
    return Message("the system refused: {cause}", cause=cause_of(error))
