"""Sokoban text: XSB, SOK and Boxoban."""

import re
from itertools import islice

from game.core.errors import GameError, Message, printable
from game.core.level import Collection, Level, StoredMoves
from game.core.puzzle import Puzzle
from game.formats.limits import MAX_LEVELS, check_bytes, check_levels
from game.formats.run_length import read_moves
from game.formats.sok_board import STANDARD, find_boards, has_pieces, read_board, write_board
from game.formats.sok_lines import classify, is_heading, looks_like_a_word
from game.formats.sok_notes import Notes, share_out
from game.formats.source import Source, on_line

_PLAIN_NOTE = re.compile(r"\s*+(?:$|;|::|//|[^#]*?[^\W\d_pPbB])")
_STRANGE_ROW = re.compile(r"^(?=[^\n#W]{0,3}+[#W][^\n#W]*+[#W])[#W@+$*.pPbB _|()0-9\t-]*+[^\n]", re.MULTILINE)
"""It has walls, and a symbol that Sokoban has not."""
_MOST_COUNTED = 50
_MOVES_A_LINE = 70


def read(source: Source) -> Collection | None:
    text = source.text
    if source.options.legend or ("#" not in text and "W" not in text):
        return None
    if not any(piece in text for piece in "@+$*pPbB"):
        return None
    boards = list(islice(find_boards(text), MAX_LEVELS + 1))
    if not any(has_pieces(board.group()) or "*" in board.group() for board in boards):
        return None
    check_levels(len(boards))
    header, all_notes = read_notes(text, boards)
    author = header.value("author") or header.value("copyright")
    levels: list[Level] = []
    line, counted, expanded = 1, 0, 0
    for board, notes in zip(boards, all_notes, strict=True):
        line += text.count("\n", counted, board.start())
        counted = board.start()
        level = _level(len(levels) + 1, line, board.group(), notes, author)
        levels.append(level)
        expanded += sum(map(len, level.board or ())) + sum(len(stored.moves) for stored in level.stored_moves)
        check_bytes(expanded)
    if all(level.invalid_rows for level in levels) and not _is_meant_as_sokoban(text, boards):
        return None
    # Moves above the first board solve nothing, and are kept as text.
    remarks = (*header.lines, *(line for stored in header.solutions for line in _as_written(stored)))
    unused = tuple(header.fields[name].text for name in ("solver", "tip") if name in header.fields)
    return Collection(levels, header.title or header.value("collection"), author, remarks + unused)


def _is_meant_as_sokoban(text: str, boards: list[re.Match[str]]) -> bool:
    """For boards of which none is valid. Mazes have walls of # too, and marks such as B, P or *."""
    androids, crates, goals = _count_pieces(boards)
    first = boards[0].group().translate(STANDARD)
    if (first.count("#") < 3 and "|" not in first) or first.lstrip().startswith("# # # "):
        return False
    if androids and crates and goals:
        return goals <= 2 * crates + 2 or not _STRANGE_ROW.search(text)
    return bool(androids or "$" in boards[0].group()) and not _STRANGE_ROW.search(text)


def may_be_something_else(text: str) -> bool:
    """Whether invalid boards could be mazes, or warehouses in other symbols, and not merely have a mistake."""
    boards = list(islice(find_boards(text), _MOST_COUNTED))
    _androids, crates, goals = _count_pieces(boards)
    is_like_a_maze = crates <= len(boards) and (not crates or not goals or goals > 2 * crates + 2)
    # Others write P for the player and B for a box, where SOK has them stand on goals.
    has_capitals = any("P" in board.group() for board in boards)
    return bool(boards) and (is_like_a_maze or has_capitals or bool(_STRANGE_ROW.search(text)))


def _count_pieces(boards: list[re.Match[str]]) -> list[int]:
    rows = "".join(board.group() for board in boards[:_MOST_COUNTED]).translate(STANDARD)
    return [sum(map(rows.count, symbols)) for symbols in ("@+", "$*", ".*+")]


def read_notes(text: str, boards: list[re.Match[str]]) -> tuple[Notes, list[Notes]]:
    """The file's notes, and each board's."""
    edges = [0, *(edge for board in boards for edge in board.span()), len(text)]
    return share_out([classify(text, start, end) for start, end in zip(edges[::2], edges[1::2], strict=True)])


def _level(number: int, line: int, rows: str, notes: Notes, author: str | None) -> Level:
    content: Puzzle | Message
    stored, remarks = [], list(notes.lines)
    try:
        content = read_board(rows)
    except GameError as error:
        content = on_line(line, error)
    for written in notes.solutions:
        try:
            stored.append(StoredMoves(read_moves(written.moves), written.title, written.notes))
        except GameError as error:
            remarks += _as_written(written)
            if "limit" in error.message.values:
                content = on_line(line, error)
    return Level(
        "warehouse",
        content,
        number,
        notes.title or None,
        notes.value("author") or author,
        search=notes.value("solver"),
        tip=notes.value("tip"),
        notes=tuple(remarks),
        stored_moves=tuple(stored),
        invalid_rows=tuple(rows.splitlines()) if isinstance(content, Message) else (),
    )


def _as_written(stored: StoredMoves) -> list[str]:
    return ["", stored.title or "Solution", *stored.moves.strip().split("\n"), *stored.notes]


def write(collection: Collection) -> str:
    """Write SOK. An invalid level is written as it was read, so that its author can mend it."""
    header = [*write_fields(Title=collection.title, Author=collection.author), *_comments(collection.notes)]
    blocks = ["\n".join(header) + "\n"] if header else []
    return "\n".join(blocks + [write_level(level) for level in collection.levels])


def write_level(level: Level) -> str:
    # A title line, even an empty one, keeps the notes of the level before from being read as this one's title.
    lines = [
        *map(printable, write_board(level.board or level.invalid_rows)),
        f"Title: {printable(level.title or '')}".rstrip(),
    ]
    lines += write_fields(Author=level.author, Solver=level.search, Tip=level.tip)
    lines += _comments(level.notes)
    return "\n".join(lines) + "\n" + "".join([write_solution(stored) for stored in level.stored_moves if stored.moves])


def write_solution(stored: StoredMoves) -> str:
    """A paragraph of its own, with the blank line above it."""
    moves, title = stored.moves, stored.title or "Solution"
    rows = [moves[at : at + _MOVES_A_LINE] for at in range(0, len(moves), _MOVES_A_LINE)]
    if looks_like_a_word(rows[0]) and not is_heading(title):
        title = f"Solution {title}"
    return "\n".join(["", *_comments((title,)), *rows, *_comments(stored.notes)]) + "\n"


def write_fields(**values: str | None) -> list[str]:
    return [f"{name}: {printable(value)}" for name, value in values.items() if value]


def _comments(notes: tuple[str, ...]) -> list[str]:
    """A note that could be taken for a row of a board is set off as a comment."""
    return [note if _PLAIN_NOTE.match(note) else f":: {note}" for note in map(printable, notes)]
