"""The text around each grid: its title, its size, and where it says that the start and the exit are."""

import re
from dataclasses import dataclass, field

from game.core.errors import Message
from game.formats.grids import lines as look
from game.formats.grids.finding import Layout
from game.formats.grids.numbers import Numbers
from game.formats.grids.sheet import Sheet

_TITLE_MARK = re.compile(r"^(?:title:|# |//)\s*", re.IGNORECASE)
_NO_TITLE = re.compile(r"sep=|.*(?:[\[{(]|[\w\]] =)$|[\]}),;]*$")
_PAIR = r"\w*+(?:\W|row|col\w*+|[xy]){1,20}?([0-9]{1,9})(?:\W|row|col\w*+|[xy]){1,20}?([0-9]{1,9})\b"
_NAMED_CELLS = {
    "start": rf"\b(?:start|begin|source|origi|entr|in[ií]ci){_PAIR}",
    "exit": rf"\b(?:exit|end|goal|finish|target|dest|sa[ií]da|salida|fim|meta){_PAIR}",
}
_TWO_NUMBERS = re.compile("[0-9][^0-9]++[0-9]")
_MOST_LINES_READ = 40


@dataclass
class Block:
    """One grid, as it stands in the file."""

    rows: list[str] | Sheet
    """Its lines. A picture has none, and comes cut."""
    line: int
    title: str | None = None
    numbers: Numbers = field(default_factory=Numbers)


@dataclass
class Page:
    blocks: list[Block]
    passed_over: list[str] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)


def share_out(layout: Layout) -> Page:
    """A grid has the lines above it, and the numbers under it that stand apart from the next grid."""
    lines, spans = layout.lines, layout.spans
    page = Page([Block(lines[start:end], start + 1) for start, end in spans])
    if not spans:
        return page
    page.warnings = [_left_out(at, lines[at]) for at in layout.doubtful]
    edges = [0, *(edge for span in spans for edge in span), len(lines)]
    gaps = [lines[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    titles_come_after = not _has_a_title_field(gaps[0]) and _has_a_title_field(gaps[-1])
    for number, gap in enumerate(gaps):
        if not any(gap):
            continue
        above = page.blocks[number - 1] if number else None
        below = page.blocks[number] if number < len(spans) else None
        cut = _end_of_footer(gap) if above and below else len(gap) if above else 0
        texts = []
        if above:
            texts += _take_numbers(above.numbers, gap[:cut], above.numbers.below)
        if below:
            texts += _take_numbers(below.numbers, gap[cut:], below.numbers.above)
        if titles_come_after and above and _has_a_title_field(texts):
            above.title = _title(texts.pop(next(at for at, text in enumerate(texts) if _has_a_title_field([text]))))
        elif below and texts and not titles_come_after and not _NO_TITLE.match(texts[-1]):
            below.title = _title(texts.pop())
        page.passed_over += [text for text in texts if not text.startswith("sep=") and text.strip("[]{}(),; ")]
        start, end = spans[max(number - 1, 0)]
        page.warnings += _stray_rows(gap, edges[2 * number], lines[start : min(end, start + 3)])
    return page


def _end_of_footer(gap: list[str]) -> int:
    """Numbers right under a grid are its own if a blank line follows them."""
    end = next((at for at, line in enumerate(gap) if not look.is_numbers(line)), len(gap))
    is_followed = end < len(gap) and not look.bare(gap[end])
    return end if is_followed and end > 1 else 0


def _take_numbers(numbers: Numbers, lines: list[str], into: list[str]) -> list[str]:
    """Returns the other text."""
    texts = []
    for line in filter(look.bare, lines):
        if look.is_numbers(line) and len(into) < _MOST_LINES_READ:
            into.append(look.bare(line))
        elif not look.is_rule(line):
            texts.append(look.bare(line))
    words = " ".join(texts[:_MOST_LINES_READ])[:2000]
    for name, pattern in _NAMED_CELLS.items() if _TWO_NUMBERS.search(words) else ():
        if found := re.search(pattern, words, re.IGNORECASE):
            first, second = int(found[1]), int(found[2])
            is_x_first = re.search(r"\bx\W*+$", words[found.start() : found.start(1)], re.IGNORECASE)
            numbers.named[name] = (second, first) if is_x_first else (first, second)
    return texts


def _has_a_title_field(lines: list[str]) -> bool:
    return any(line[:6].lower() == "title:" for line in lines)


def _title(text: str) -> str:
    return _TITLE_MARK.sub("", text)


def _stray_rows(gap: list[str], first: int, rows: list[str]) -> list[Message]:
    """Lines that are drawn like the grid's rows, but stand apart from it."""
    symbols = set("".join(rows)[:1000])
    strays = []
    for at, line in enumerate(gap, first):
        if len(look.bare(line)) > 2 and symbols.issuperset(line) and not look.is_numbers(line):
            strays.append(_left_out(at, line))
    return strays


def _left_out(at: int, line: str) -> Message:
    text = repr(line.strip()[:40])
    return Message("line {line}, {text}, was read as text and not as a row of the grid", line=at + 1, text=text)
