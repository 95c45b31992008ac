"""Find the boards in a Sokoban text, and read and write their rows."""

import heapq
import re
from collections.abc import Iterable, Iterator

from game.core.errors import LevelError
from game.formats.run_length import TooLongError, expand
from game.warehouse.rules import MAX_SIDE, Warehouse, trim

_SYMBOL = r"[#@+$*.pPbB _-]"
# No program writes a count of 1, which tells "1 * #" in a student's maze from a row.
_COUNT = r"(?:[2-9]|[1-9][0-9])[0-9]*+"
_WALLED = rf"(?=[^\n#]*+#)(?>{_SYMBOL}++|[()|]|{_COUNT}(?:\(|[#@+$*.pPbB_-]| (?=[^\n(])))++"
_UNWALLED = r"(?:[ ]*+[@+$*._-][@+$*.pPbB _-]*+|[ ]*+(?>(?:[2-9][0-9]*+|1[0-9]++)?[$*._-])++)"
_ROW = rf"\t*+(?:{_WALLED}|{_UNWALLED})[ \t]*+\n"
# Between two rows, this is a row with a typing error. Read as a title, it would cut its board in two.
_MISTYPED = r"(?:[ \t_-]*+#(?![ 0-9]*+(?:[(\n]|[^\W\d]{3}))[^\n]*+|[^\s;][^\n#]?#[^\n]*#[ \t]*+|[ bB]*[bB])\n"
_BLOCK = re.compile(rf"^{_ROW}(?>{_ROW}|(?>(?!{_ROW}){_MISTYPED}){{1,3}}+{_ROW})*+", re.MULTILINE)
_BLOCK_OF_W = _BLOCK.pattern.replace("#", "W")
"""SOK allows W for a wall."""
_WALL_OF_W = re.compile("W(?:WW|(?<=[2-9]W))")
_PIECE = re.compile(r"[@+$pPbB]")
_UNKNOWN = re.compile(r"[^#@+$*. ]")
STANDARD = str.maketrans("pPbB-_W", "@+$*  #")
_MOST_SYMBOLS = 4 * MAX_SIDE * MAX_SIDE


def find_boards(text: str) -> Iterator[re.Match[str]]:
    """Every run of lines that is meant as a board, valid or not. A rule such as `#####` is not one."""
    blocks = (block for block in _BLOCK.finditer(text) if _is_a_board(block.group()))
    if not _WALL_OF_W.search(text):
        yield from blocks
        return
    of_w = (block for block in re.finditer(_BLOCK_OF_W, text, re.MULTILINE) if _is_a_board_of_w(block.group()))
    end = 0
    for block in heapq.merge(blocks, of_w, key=re.Match.start):
        if block.start() >= end:
            end = block.end()
            yield block


def _is_a_board(rows: str) -> bool:
    return "#" in rows and (rows.count("\n") > 2 or has_pieces(rows))


def _is_a_board_of_w(rows: str) -> bool:
    """Far more text has a W in it than a #."""
    return bool(_WALL_OF_W.search(rows)) and rows.count("\n") + rows.count("|") > 2 and has_pieces(rows)


def has_pieces(rows: str) -> bool:
    return bool(_PIECE.search(rows))


def standard_rows(text: str) -> list[str]:
    """Read rows in any of the spellings: other letters, run lengths, `|` for the end of a row."""
    try:
        if len(text) > _MOST_SYMBOLS:
            raise TooLongError
        text = expand(re.sub(r"\|[ \t]*+\n", "\n", text), _MOST_SYMBOLS)
    except TooLongError:
        raise LevelError("the warehouse is past the limit of {limit} x {limit}", limit=MAX_SIDE) from None
    return trim([row.rstrip() for row in text.translate(STANDARD).replace("|", "\n").split("\n")])


def read_board(text: str) -> Warehouse:
    rows = standard_rows(text)
    for number, row in enumerate(rows):
        if unknown := _UNKNOWN.search(row):
            error = LevelError("{symbol} is not one of # @ + $ * . or a space", symbol=repr(unknown.group()))
            raise error.at((number, unknown.start()))
    return Warehouse(rows)


def write_board(rows: Iterable[str]) -> list[str]:
    # An empty line would end the board.
    return [row or "-" for row in rows]
