"""A file's text as the readers see it, with a way back to the very bytes that it came from."""

import codecs
import gzip
import re
from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from game.core.errors import GameError
from game.formats.source import Source, tidy

_MARKS = (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE, codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")
_SHORTENED = re.compile("\r\r\n|\r\n|\ufeff")
"""What `tidy` makes shorter."""


class Edit(NamedTuple):
    """Put `text` in the place of `ExactText.text[start:end]`."""

    start: int
    end: int
    text: str = ""


class SpliceError(GameError):
    """A change cannot go into a file without harm to the rest of it. Another file can take it."""


class ExactText:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._mark = next((mark for mark in _MARKS if source.data.startswith(mark)), b"")
        body = source.data[len(self._mark) :]
        try:
            # A byte that means nothing in the encoding passes through as a stand-in character.
            whole = body.decode(source.encoding, "surrogateescape")
            is_exact = self._encode(whole) == body
        except UnicodeError:
            is_exact = False
        if not is_exact or "#\0" in whole:
            raise SpliceError("its encoding cannot be written back exactly")
        self._raw = whole.rstrip("\x1a")
        self._dos_ending = whole[len(self._raw) :]
        first_end = _LINE_END.search(self._raw)
        self._usual_end = first_end.group() if first_end else "\n"
        # The last line gets an end like any other, which is taken off again.
        self._borrowed_end = "" if self._raw.endswith(("\n", "\r")) else self._usual_end
        self._raw += self._borrowed_end
        self.text = tidy(self._raw)
        self._places, self._shifts = self._find_shifts()

    def _find_shifts(self) -> tuple[list[int], list[int]]:
        """The places in `text` past which it falls further behind the file, and by how much in all."""
        places, shifts = [], [0]
        for found in _SHORTENED.finditer(self._raw):
            is_mark = found.group() == "\ufeff"
            places.append(found.start() - shifts[-1] - (1 if is_mark else 0))
            shifts.append(shifts[-1] + (1 if is_mark else len(found.group()) - 1))
        return places, shifts

    def _in_file(self, place: int) -> int:
        return place + self._shifts[bisect_left(self._places, place)]

    def with_edits(self, edits: Iterable[Edit]) -> bytes:
        """The file's new bytes. New lines end as their neighbours do."""
        parts, copied = [], 0
        for edit in sorted(edits, key=lambda edit: edit[:2]):
            start, end = self._in_file(edit.start), self._in_file(edit.end)
            nearest = _LINE_END.search(self._raw, start)
            parts += [self._raw[copied:start], edit.text.replace("\n", nearest.group() if nearest else self._usual_end)]
            copied = end
        raw = "".join([*parts, self._raw[copied:]]).removesuffix(self._borrowed_end)
        try:
            data = self._mark + self._encode(raw + self._dos_ending)
        except UnicodeEncodeError as error:
            raise SpliceError("its encoding has no {letter}", letter=repr(error.object[error.start])) from None
        if data == self._source.data:
            return self._source.stored
        return gzip.compress(data) if self._source.is_gzipped else data

    def _encode(self, text: str) -> bytes:
        return text.encode(self._source.encoding, "surrogateescape")
