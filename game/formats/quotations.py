"""Take off what a mail or a chat puts around a level: `>` marks and code fences. Every line keeps its number."""

import re

_FENCED = re.compile(r"^[ \t]*+```[\w+-]*+[ \t]*+\n([^`]*+)(?<=\n)```[ \t]*+$", re.MULTILINE)
_QUOTED = re.compile(r"(?>^>[^\n]*+\n){2,}+", re.MULTILINE)
_MARKS = re.compile(r"^>(?: ?>)*+", re.MULTILINE)
_WORD = re.compile(r"[^\W\d_]{2} ")


def unquoted(text: str) -> str:
    if text.startswith(">") or "\n>" in text:
        text = _QUOTED.sub(_without_marks, text)
    return _FENCED.sub(r"\n\1", text) if "```" in text else text


def _without_marks(quoted: re.Match[str]) -> str:
    lines = _MARKS.sub("", quoted.group()).split("\n")
    # Where it stands further along a row too, `>` is a wall.
    if any(">" in line and not _WORD.search(line) for line in lines):
        return quoted.group()
    is_spaced = all(line[:1] in ("", " ") for line in lines)
    return "\n".join(line[1:] if is_spaced else line for line in lines)
