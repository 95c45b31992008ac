"""Take off what a mail or a chat puts around a level: `>` marks and code fences. Every line keeps its number."""

import re
from collections import Counter

_FENCED = re.compile(r"^[ \t]*+```[\w+-]*+[ \t]*+\n([^`]*+)(?<=\n)```[ \t]*+$", re.MULTILINE)
_QUOTED = re.compile(r"(?>^>[^\n]*+\n){2,}+", re.MULTILINE)
_MARKS = re.compile(r"^>(?: ?>)*+", re.MULTILINE)
_DEEPEST = 4


def unquoted(text: str) -> str:
    if text.startswith(">") or "\n>" in text:
        text = _QUOTED.sub(_without_marks, text)
    return _FENCED.sub(r"\n\1", text) if "```" in text else text


def _without_marks(quoted: re.Match[str]) -> str:
    depths = [marks.count(">") for marks in _MARKS.findall(quoted.group())]
    lines = quoted.group().split("\n")
    # It is a wall where it fills a row, or ends most of them.
    if max(depths) > _DEEPEST or sum(len(line) > 3 and line.endswith(">") for line in lines) * 2 > len(lines):
        return quoted.group()
    # And it is a cell where the rows go on above or below without it.
    above = quoted.string[max(quoted.start() - 2 * len(lines[0]), 0) : quoted.start()].split("\n")[-2:-1]
    below = quoted.string[quoted.end() : quoted.end() + 2 * len(lines[0])].split("\n")[:1]
    if any(len(line) == len(lines[0]) == len(lines[1]) for line in above + below):
        return quoted.group()
    marks = re.compile(f">(?: ?>){{0,{Counter(depths).most_common(1)[0][0] - 1}}}")
    lines = [marks.sub("", line, count=1) for line in lines]
    is_spaced = all(line[:1] in ("", " ") for line in lines)
    return "\n".join(line[1:] if is_spaced else line for line in lines)
