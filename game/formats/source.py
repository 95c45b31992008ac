"""What every reader starts from: a file's bytes, its text, and the user's options."""

import copy
import gzip
import io
import logging
import re
import zlib
from dataclasses import dataclass

from game.core.errors import GameError, LevelError, Message
from game.core.grid import Cell
from game.formats import other_formats
from game.formats.limits import MAX_BYTES, check_bytes
from game.formats.quotations import unquoted

GZIP_MARK = b"\x1f\x8b"
PNG_MARK = b"\x89PNG\r\n\x1a\n"
_NUL_IN_A_LINE = re.compile(r"(?<=[^\r\n\0#])\0++[^\r\n]|[\1-\10]")
"""KSokoban ends each level with a NUL. Anywhere else, or among other control codes, it means that this is no text."""


@dataclass(frozen=True)
class Options:
    legend: str | None = None
    start: Cell | None = None
    exit: Cell | None = None


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    # Imported here because worker processes, which must start quickly, seldom read a file.
    from bs4.dammit import UnicodeDammit

    # It would log on standard error each time that it meets a byte that it cannot read.
    logging.getLogger("bs4.dammit").disabled = True
    if not data:
        return "", "utf-8"
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"])
    return decoded.unicode_markup or "", decoded.original_encoding or "utf-8"


def tidy(text: str) -> str:
    """One kind of line end. Web pages turn spaces into no-break spaces, and joined files have byte-order marks."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # A NUL between two levels stands for a blank line.
    text = text.replace("#\0", "#\n\0").replace("\0", "\n")
    return text.replace("\xa0", " ").replace("\ufeff", "")


class Source:
    def __init__(self, data: bytes, options: Options) -> None:
        check_bytes(len(data))
        self.stored, self.is_gzipped = data, data.startswith(GZIP_MARK)
        self.data = _gunzip(data) if self.is_gzipped else data
        self.options = options
        self.is_picture = self.data.startswith(PNG_MARK)
        other_formats.refuse_bytes(self.data)
        text, self.encoding = ("", "utf-8") if self.is_picture else decode(self.data)
        if "\0" in text and (_NUL_IN_A_LINE.search(text) or text.count("\0") * 5 > len(text)):
            raise GameError("this is not a text file: unpack it, or save it as plain text")
        # DOS ends a file with Ctrl+Z. The last line ends like every other, which keeps the patterns simple.
        self.text = tidy(text).rstrip("\x1a") + "\n"

    def unquoted(self) -> "Source":
        """Itself, if it has no mail's marks and no code fence."""
        is_drawn_with_them = not set(self.options.legend or "").isdisjoint(">`")
        text = self.text if is_drawn_with_them else unquoted(self.text)
        if text == self.text:
            return self
        source = copy.copy(self)
        source.text = text
        return source

    @property
    def is_encoding_guessed(self) -> bool:
        """Only Unicode can be told for sure."""
        return not self.encoding.startswith("utf") or "\ufffd" in self.text


def _gunzip(data: bytes) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            unpacked = file.read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise GameError("the gzip data is damaged: {cause}", cause=error) from None
    check_bytes(len(unpacked))
    return unpacked


def on_line(line: int, error: GameError) -> Message:
    """Place an error in its file. `line` is that of the board's first row."""
    if isinstance(error, LevelError) and error.cells:
        line += error.cells[0][0]
    return Message("line {line}: {cause}", line=line, cause=error.message)
