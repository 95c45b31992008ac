"""Moves as they are copied from a file or from `solve`: perhaps under a heading, and above their notes."""

import re

from game.formats.quotations import unquoted
from game.formats.run_length import read_moves
from game.formats.source import tidy

_HEADING = re.compile(r"[;\s]*+(?:(?:best |optimi[sz]ed )?solution\b|moves:|route:)[^\n]*+", re.IGNORECASE | re.ASCII)
_NOTE = re.compile(r"^[A-Za-z ]{1,30}:", re.MULTILINE)


def read_pasted_moves(text: str, letters: str) -> str:
    if not _HEADING.match(text, 0, 500) and "```" not in text[:500]:
        return read_moves(text, letters)
    text = unquoted(tidy(text) + "\n")
    if heading := _HEADING.match(text):
        # The moves may start on the heading's own line, after a colon.
        after_colon = heading.group().rpartition(":")[2]
        are_moves = re.fullmatch(rf"[\s0-9()]*+[{letters}][{letters}\s0-9()]*+", after_colon, re.IGNORECASE)
        text = (after_colon if are_moves else "") + text[heading.end() :]
    note = _NOTE.search(text)
    return read_moves(text[: note.start()] if note else text, letters)
