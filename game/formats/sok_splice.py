"""The edits that put a change into a Sokoban text.

Files set their titles out in many ways, and a line in the wrong place can change whose title is which. So where
there is doubt, each likely way is offered in turn, for the caller to read back.
"""

import re
from collections.abc import Iterator
from itertools import product

from game.core.errors import GameError, printable
from game.core.level import Level, StoredMoves
from game.formats.changes import Change
from game.formats.drawn_rows import DrawnRow, redraw
from game.formats.exact_text import Edit
from game.formats.run_length import TooLongError, expand
from game.formats.sok import read_notes, write_fields, write_level, write_solution
from game.formats.sok_board import STANDARD, find_boards, write_board
from game.formats.sok_lines import Line
from game.formats.sok_notes import Notes
from game.warehouse.rules import MAX_SIDE

_FIELDS = {"title": "Title", "author": "Author", "search": "Solver", "tip": "Tip"}
_LINE = re.compile(r"[^\n]+")


def _layout(text: str) -> list[tuple[re.Match[str], Notes]]:
    boards = list(find_boards(text))
    return list(zip(boards, read_notes(text, boards)[1], strict=True))


def change(text: str, index: int, changes: Change) -> Iterator[list[Edit]]:
    board, notes = _layout(text)[index]
    rows = _redraw(board, changes.board) if changes.board else []
    ways = [list(_ways_to_set(_FIELDS[name], str(value or ""), board, notes)) for name, value in changes.fields.items()]
    for chosen in product(*ways):
        yield rows + [edit for edits in chosen for edit in edits]
    if notes.label and changes.fields.get("title", "unchanged") is None:
        # Where titles stand under the boards, one that is missing would shift them all. A number stands in.
        yield from change(text, index, changes._replace(fields=changes.fields | {"title": index + 1}))


def _rows_of(board: re.Match[str]) -> list[re.Match[str]]:
    """Its lines, less any rule of dashes above or below, which is read as empty floor."""
    lines = list(_LINE.finditer(board.string, *board.span()))
    filled = [at for at, line in enumerate(lines) if line.group().strip(" \t-_")]
    return lines[filled[0] : filled[-1] + 1]


def _redraw(board: re.Match[str], rows: list[str]) -> list[Edit]:
    """With the indent, the letters and the signs for floor that the board has now."""
    lines = _rows_of(board)
    texts = [line.group() for line in lines]
    margin = min(len(text) - len(text.lstrip(" \t-_")) for text in texts if text.strip(" \t-_"))
    indent = next(text[:margin] for text in texts if "#" in text or "W" in text)
    texts = [text[margin:].rstrip() for text in texts]
    letters = {STANDARD[ord(letter)]: letter for letter in "pPbBW" if any(letter in text for text in texts)}
    # Some files draw only the floor outside the walls with dashes.
    outside = _sign_for_floor("".join(text[:1] for text in texts))
    inside = _sign_for_floor("".join(text.lstrip(" -_") for text in texts))

    def spell(row: str) -> str:
        cells = row.lstrip()
        return indent + (outside * (len(row) - len(cells)) + cells.replace(" ", inside).translate(letters) or "-")

    old = [DrawnRow(_cells_in(text), *line.span()) for text, line in zip(texts, lines, strict=True)]
    return redraw(old, rows, spell)


def _sign_for_floor(text: str) -> str:
    return max(" -_", key=text.count)


def _cells_in(line: str) -> str:
    try:
        return expand(line, MAX_SIDE).translate(STANDARD).rstrip()
    except (GameError, TooLongError):
        return line


def _ways_to_set(name: str, value: str, board: re.Match[str], notes: Notes) -> Iterator[list[Edit]]:
    text, value = board.string, printable(value)
    label = notes.label if name == "Title" else None
    line = label or notes.fields.get(name.lower())
    if line and value:
        yield [_new_value(text, line, value)]
    dropped = [Edit(line.start, line.end)] if line else []
    if not value:
        yield dropped
    field = f"{name}: {value}".rstrip() + "\n"
    if line:
        yield [Edit(line.start, line.end, field)]
    places = [board.end(), board.start()]
    title = notes.fields.get("title") or notes.label
    # A field goes under the title, unless that is a bare line above the board.
    if title and title is not line and (title.kind == "title" or title.start >= board.end()):
        places.insert(0, title.end)
    for place in places:
        yield [*dropped, Edit(place, place, field)]
    if name == "Title" and value:
        yield [*dropped, Edit(board.start(), board.start(), f"; {value}\n")]


def _new_value(text: str, line: Line, value: str) -> Edit:
    end = line.start + len(line.text)
    return Edit(end - len(line.value), end, value if line.value else f" {value}")


def append(text: str, level: Level) -> Iterator[list[Edit]]:
    gap = "" if text.endswith("\n\n") else "\n"
    board = "".join(f"{row}\n" for row in write_board(level.puzzle.board()))
    title = printable(level.title or "")
    fields = "".join(f"{line}\n" for line in write_fields(Author=level.author, Solver=level.search, Tip=level.tip))
    for block in (
        write_level(level),
        f"Title: {title}\n{fields}{board}",
        f"{board}; {title or level.number}\n{fields}",
        f"; {title or level.number}\n\n{board}{fields}",
    ):
        yield [Edit(len(text), len(text), gap + block)]


def add_solutions(text: str, solutions: dict[int, str]) -> list[Edit]:
    """Each goes under all that its level has, by the level's index."""
    edits = []
    for index, (board, notes) in enumerate(_layout(text)):
        if index in solutions:
            place = notes.last.end if notes.last else board.end()
            # A title right under the moves could be read as more of them.
            gap = "" if text[place : place + 1] in ("", "\n") else "\n"
            edits.append(Edit(place, place, write_solution(StoredMoves(solutions[index])) + gap))
    return edits


def plain_boards(text: str, levels: list[Level]) -> list[Edit]:
    """Write each valid board in the usual symbols, with no run lengths."""
    edits = []
    for board, level in zip(find_boards(text), levels, strict=True):
        if level.board:
            lines = _rows_of(board)
            edits.append(Edit(lines[0].start(), lines[-1].end(), "\n".join(write_board(level.board))))
    return edits
