"""The text between the boards of a Sokoban file: whose title is which, authors, solutions and notes."""

import math
from dataclasses import dataclass, field
from itertools import dropwhile

from game.core.level import StoredMoves
from game.formats.sok_lines import Line, is_heading

_OUR_FIELDS = ("title", "author", "solver", "tip")


@dataclass
class Notes:
    """What belongs to one level, or to the file."""

    label: Line | None = None
    """A bare line that serves as the title."""
    fields: dict[str, Line] = field(default_factory=dict)
    lines: tuple[str, ...] = ()
    solutions: list[StoredMoves] = field(default_factory=list)
    """With their moves as written."""
    last: Line | None = None
    """The line under the board after which a new solution would go."""

    def value(self, name: str) -> str | None:
        line = self.fields.get(name)
        return line.value if line and line.value else None

    @property
    def title(self) -> str | None:
        return self.label.value if self.label else self.value("title")


def _last_paragraph(lines: list[Line]) -> int:
    """Where the last paragraph of a gap begins."""
    end = len(lines) - 1 if lines and lines[-1].kind == "blank" else len(lines)
    return next((at + 1 for at in range(end - 1, -1, -1) if lines[at].kind == "blank"), 0)


def _has(lines: list[Line], kind: str) -> bool:
    return any(line.kind == kind for line in lines)


def _fields_come_first(gaps: list[list[Line]]) -> bool:
    """Whether this file writes `Title:` above each board rather than under it."""
    return not _has(gaps[-1], "title") and all(_has(gap, "title") for gap in gaps[:-1])


def _labels_come_after(gaps: list[list[Line]]) -> bool:
    """Whether this file writes a bare title, such as `; 12`, right under each board."""
    if not all(gap and gap[0].kind == "text" for gap in gaps[1:]):
        return False
    before = [[line.value for line in gap if line.kind == "text"] for gap in gaps[:-1]]
    if not before[0] or any(len(texts) < 2 for texts in before[1:]):
        return True
    return gaps[1][0].value.isdigit() and not before[0][-1].isdigit()


def _split(gap: list[Line], is_header: bool, fields_first: bool, wants_label: bool) -> int:
    """Where the lines that introduce the next board begin."""
    if fields_first:
        title = max(at for at, line in enumerate(gap) if line.kind == "title")
        paragraph = _last_paragraph(gap[: title + 1])
        return paragraph if paragraph and not _has(gap[paragraph:title], "moves") else title
    paragraph = _last_paragraph(gap)
    if paragraph and not is_header and gap[-1].kind != "blank" and _has(gap[paragraph:], "title"):
        return paragraph
    if wants_label:
        for at in range(len(gap) - 1, -1, -1):
            if gap[at].kind == "text":
                return at
            if gap[at].kind in ("moves", "title", "heading") or at < paragraph - 3:
                break
    return len(gap)


def _gather(before: list[Line], after: list[Line], label: Line | None) -> Notes:
    notes = Notes(label)
    # The level's own lines come first, and then each solution with its own.
    parts: list[list[Line]] = [[]]
    first_blank = next((line.start for line in after if line.kind == "blank"), math.inf)
    set_apart = False
    for line in [*before, Line("blank"), *after]:
        if line is label:
            continue
        if line.kind == "moves":
            parts.append([line, *_take_title(parts[-1], line)])
            set_apart = line.start > first_blank
            continue
        # Under a solution that stands apart, `Author:` says who found it.
        set_apart = set_apart and line.kind != "title"
        if line.kind in _OUR_FIELDS and line.kind not in notes.fields and not set_apart:
            notes.fields[line.kind] = line
        else:
            parts[-1].append(line)
        if line.kind in ("copyright", "collection"):
            notes.fields.setdefault(line.kind, line)
    notes.lines = _as_text(list(dropwhile(lambda line: line.kind == "blank", parts[0])))
    for moves, title, *others in parts[1:]:
        notes.solutions.append(StoredMoves(moves.value, title.text.strip(), _as_text(others)))
    return notes


def _take_title(above: list[Line], moves: Line) -> list[Line]:
    """Remove a solution's title from the lines above it, with any notes between the two."""
    if moves.text:
        return [moves]
    paragraph = _last_paragraph(above)
    titles = [at for at in range(paragraph, len(above)) if above[at].kind == "heading" and is_heading(above[at].text)]
    if not titles and paragraph == len(above) - 1 and above[-1].kind == "text":
        titles = [paragraph]
    if not titles:
        return [Line("heading")]
    taken = above[titles[-1] :]
    del above[titles[-1] :]
    return [line for line in taken if line.kind != "blank"]


def _as_text(lines: list[Line]) -> tuple[str, ...]:
    """Blank lines are kept where they set paragraphs apart."""
    texts: list[str] = []
    for line in lines:
        if line.text or texts[-1:] != [""]:
            texts += line.text.rstrip("\n").split("\n")
    return tuple(texts[:-1] if texts[-1:] == [""] else texts)


def _last_own_line(after: list[Line], titles_come_first: bool) -> Line | None:
    """Where titles stand above the boards, loose text further down is more likely the next board's, or a footer."""
    last, is_loose = None, False
    for line in after:
        if line.kind == "blank":
            is_loose = titles_come_first
        elif not is_loose or line.kind not in ("text", "note"):
            last, is_loose = line, False
    return last


def share_out(gaps: list[list[Line]]) -> tuple[Notes, list[Notes]]:
    """Share out the lines before, between and after the boards: the file's notes, and each level's."""
    fields_first = _fields_come_first(gaps)
    labels_after = not fields_first and _labels_come_after(gaps)
    cuts = []
    for number, gap in enumerate(gaps[:-1]):
        following = gaps[number + 1]
        titled = _has(following[: _last_paragraph(following) or None], "title")
        cuts.append(_split(gap, number == 0, fields_first, not (labels_after or titled)))
    cuts.append(len(gaps[-1]))
    levels = []
    for number in range(len(gaps) - 1):
        before, after = gaps[number][cuts[number] :], gaps[number + 1][: cuts[number + 1]]
        first = (after if labels_after else before)[:1]
        label = first[0] if first and first[0].kind == "text" and not _has(before + after, "title") else None
        levels.append(_gather(before, after, label))
        levels[-1].last = _last_own_line(after, bool(before) or cuts[number + 1] < len(gaps[number + 1]))
    return _gather([], gaps[0][: cuts[0]], None), levels
