"""Tell what each line between the boards of a Sokoban file is."""

import re
from dataclasses import dataclass

_FIELD = re.compile(
    r"[;\s]*+(title|author|authors|collection|set|id|date(?: [a-z ]{1,20})?|e-?mail|web ?site|homepage|url"
    r"|blog|copyright|description|comment|comment[-_ ]end|notes?|licen[cs]e|difficulty|solver|tip|moves|pushes)"
    r"\s*+:(.*)",
    re.IGNORECASE,
)
_COMMENT_END = re.compile("comment[-_ ]end", re.IGNORECASE)
_SOLUTION = re.compile(r"[;\s]*+(?:best |optimi[sz]ed |)solution\b", re.IGNORECASE)
_ABOUT_A_SOLUTION = re.compile(r"[;\s]*+solution (?:name|comment|comment end)\s*+:", re.IGNORECASE)
"""What JSoko writes under a solution."""
_SNAPSHOT = re.compile(r"\s*+(?:snapshot|save ?game)\b", re.IGNORECASE)
_MOVES = re.compile(r"[0-9() \t]*+[udlrUDLR][udlrUDLR0-9() \t]*+")
# Before Python 3.11.5, a group under `*+` must be atomic, or the match takes in the part that failed.
_MORE_MOVES = re.compile(rf"(?>{_MOVES.pattern}[^\S\n]*+\n)*+")
_WORDLIKE = re.compile(r"[A-Z]?[a-z]{0,7} ?[0-9]*+|[A-Z]{1,7}")
_NOT_A_TITLE = re.compile(r"\s*+(?:::|//|[\W_]*+$)")
_KEY = re.compile(r"[A-Za-z ]{1,30}:")
"""Under a solution, a line such as `Optimizer: none` is about it, and is not the next board's title."""


@dataclass(slots=True)
class Line:
    """A line, or all the lines of one wrapped solution."""

    kind: str
    """`blank`, `text` (may be a title), `note` (may not), `heading`, `moves`, or the name of a field."""
    text: str = ""
    """As written. For moves, the heading that stands before them on their line, if any."""
    value: str = ""
    start: int = 0
    end: int = 0
    """Where it is in the file's text, with its line end."""


def classify(text: str, start: int, end: int) -> list[Line]:
    lines: list[Line] = []
    announced = in_comment = under_moves = False
    comments_end = bool(_COMMENT_END.search(text, start, end))
    while start < end:
        stop = text.index("\n", start) + 1
        words = text[start:stop].rstrip()
        line = Line("note", words, "", start, stop)
        field = _FIELD.match(words)
        name = field[1].lower() if field else ""
        if in_comment or (name == "comment" and comments_end):
            in_comment = not name.endswith("end")
        elif not words:
            line.kind = "blank"
        elif field:
            line.kind, line.value = name, field[2].strip()
        elif _SOLUTION.match(words):
            heading, _, rest = words.partition(":")
            announced = not _MOVES.fullmatch(rest.strip()) or is_about_a_solution(words)
            if announced:
                line.kind = "heading"
            else:
                line.kind, line.text, line.value = "moves", heading, rest
        elif _SNAPSHOT.match(words):
            line.text += "\n" + _take_more_moves(text, line, end)
        elif _MOVES.fullmatch(words) and (announced or not looks_like_a_word(words)):
            announced = False
            line.kind, line.text, line.value = "moves", "", words
        elif not (_NOT_A_TITLE.match(words) or (under_moves and stop < end and _KEY.match(words))):
            line.kind, line.value = "text", words.strip().lstrip("; \t")
        if line.kind == "moves":
            line.value += "\n" + _take_more_moves(text, line, end)
        under_moves = line.kind == "moves" or (under_moves and line.kind != "blank")
        if line.kind != "blank" or not lines or lines[-1].kind != "blank":
            lines.append(line)
        start = line.end
    return lines


def _take_more_moves(text: str, line: Line, end: int) -> str:
    """Extend a line over the lines of moves under it. One match takes them all, however many there are."""
    more = _MORE_MOVES.match(text, line.end, end)
    assert more
    line.end = more.end()
    return more.group()


def is_heading(words: str) -> bool:
    """Whether a line says that a solution follows."""
    return bool(_SOLUTION.match(words)) and not is_about_a_solution(words)


def is_about_a_solution(words: str) -> bool:
    return bool(_ABOUT_A_SOLUTION.match(words))


def looks_like_a_word(moves: str) -> bool:
    """`Dull` and `RRR` are moves only under a heading."""
    return bool(_WORDLIKE.fullmatch(moves.strip()))
