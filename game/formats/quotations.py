"""Take off what a mail or a chat puts around a level: `>` marks and code fences. Every line keeps its number."""

import re
from collections import Counter

from game.formats.limits import MAX_LINES

_FENCED = re.compile(r"^[ \t]*+```[\w+-]*+[ \t]*+\n([^`]*+)(?<=\n)```[ \t]*+$", re.MULTILINE)
_QUOTED = re.compile(r"(?>^>[^\n]*+\n){2,}+", re.MULTILINE)
_MARKS = re.compile(r"^>(?: ?>)*+", re.MULTILINE)
_DEEPEST = 4
_SAMPLE = 20_000


def unquoted(text: str) -> str:
    if (text.startswith(">") or "\n>" in text) and text.count("\n") <= MAX_LINES:
        text = _QUOTED.sub(_without_marks, text)
    return _FENCED.sub(r"\n\1", text) if "```" in text else text


def _without_marks(quoted: re.Match[str]) -> str:
    text, sample = quoted.group(), quoted.group()[:_SAMPLE]
    depths = Counter(marks.count(">") for marks in _MARKS.findall(sample))
    if max(depths) > _DEEPEST or _is_drawn_with_it(quoted, sample.split("\n")):
        return text
    marks = f"^>(?: ?>){{0,{depths.most_common(1)[0][0] - 1}}}+"
    # The space after them goes too, unless some line has none.
    space = "" if re.search(f"{marks}[^ \n]", sample, re.MULTILINE) else " ?"
    return re.sub(marks + space, "", text, flags=re.MULTILINE)


def _is_drawn_with_it(quoted: re.Match[str], lines: list[str]) -> bool:
    """`>` is a cell where it ends most rows too, or where the rows go on above or below without it."""
    if len(lines) < 2 or sum(len(line) > 3 and line.endswith(">") for line in lines) * 2 > len(lines):
        return True
    width = len(lines[0])
    above = quoted.string[max(quoted.start() - 2 * width, 0) : quoted.start()].split("\n")[-2:-1]
    below = quoted.string[quoted.end() : quoted.end() + 2 * width].split("\n")[:1]
    return any(len(line) == width == len(lines[1]) for line in above + below)
