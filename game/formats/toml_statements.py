"""Where the statements and the comments of a well-formed TOML text are. `tomllib` gives values, but no places."""

import re
import tomllib
from collections.abc import Iterator
from typing import NamedTuple

_STRING = (
    r"'''(?>[^']++|'(?!''))*+'{3,5}"
    r'|"""(?>[^"\\]++|\\[\s\S]|"(?!""))*+"{3,5}'
    r"|'[^'\n]*+'"
    r'|"(?>[^"\\\n]++|\\.)*+"'
)
# Strings are matched too, so that a wall in a grid is never taken for a comment.
_TOKEN = re.compile(rf"{_STRING}|#[^\n]*+|[\[\]{{}}=\n]|[^\s#'\"\[\]{{}}=]++")
_STRING_OR_COMMENT = re.compile(rf"{_STRING}|(#[^\n]*+)")


class Statement(NamedTuple):
    """`key = value`, or a table's header, whose value is empty."""

    key: str
    """In lower case."""
    start: int
    value_start: int
    value_end: int
    end: int
    """After its line end, and so after any comment on its line."""

    @property
    def is_header(self) -> bool:
        return self.value_start == self.value_end


def statements(text: str) -> Iterator[Statement]:
    start, depth = 0, 0
    tokens: list[re.Match[str]] = []
    for token in _TOKEN.finditer(text):
        symbol = text[token.start()]
        if symbol in "[{":
            depth += 1
        elif symbol in "]}":
            depth -= 1
        if symbol == "\n" and not depth:
            if tokens:
                yield _statement(text, start, tokens, token.end())
            start, tokens = token.end(), []
        elif symbol not in "#\n":
            tokens.append(token)


def _statement(text: str, start: int, tokens: list[re.Match[str]], end: int) -> Statement:
    last = tokens[-1].end()
    if tokens[0].group() == "[":
        return Statement(_first_key(text[start:last]), start, last, last, end)
    equals = next(at for at, token in enumerate(tokens) if token.group() == "=")
    key = _first_key(text[start : tokens[equals].end()] + "0")
    return Statement(key, start, tokens[equals + 1].start(), last, end)


def _first_key(toml: str) -> str:
    """A key may be in quotes, and have escapes."""
    return next(iter(tomllib.loads(toml))).lower()


def comments(text: str) -> list[str]:
    return [found[1] for found in _STRING_OR_COMMENT.finditer(text) if found[1]] if "#" in text else []
