"""Step 2 for a maze of rooms with lines between them. n rooms become 2n + 1 cells, and a line becomes a wall."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.formats.grids.lines import extent
from game.formats.grids.sheet import Sheet
from game.maze.rules import check_size

LINE = "line"
"""What a legend calls the walls."""
_ACROSS, _UPRIGHT = "-─═━", "|│║┃"
_CORNERS = "+┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋╴╵╶╷╭╮╯╰"
_OTHER_POSTS = "oO*"
STROKES = _ACROSS + _UPRIGHT + _CORNERS
_AN_UPRIGHT = re.compile(f"[{_UPRIGHT}]")
_A_POST = re.compile(f"[{_UPRIGHT}{_CORNERS}]")
_A_LINE_ACROSS = re.compile(f"[{_ACROSS}{_CORNERS}]")


def cut(lines: list[str], symbols: set[str]) -> Sheet | None:
    """None if the lines are not drawn so, or not at even distances."""
    if symbols.isdisjoint(_UPRIGHT) or symbols.isdisjoint(_ACROSS + "_") or len(lines) < 2:
        return None
    indent, end = extent(lines)
    width = end - indent
    check_size(len(lines) // 2, width // 4)
    lines = [line[indent:].ljust(width) for line in lines]
    across = math.gcd(width - 1, *{post.start() for line in lines[:200] for post in _A_POST.finditer(line)})
    if lines[0][0] in _OTHER_POSTS:
        across = math.gcd(across, *(at for at, symbol in enumerate(lines[0]) if symbol == lines[0][0]))
    if not 1 < across < width:
        return None
    posts = range(0, width, across)
    if symbols.isdisjoint(_ACROSS):
        return _sheet(_underscored(lines, posts), width // across) if not lines[0].strip("_ .") else None
    with_posts = (at for at, line in enumerate(lines) if _A_LINE_ACROSS.search(line) or line[0] == lines[0][0] != " ")
    down = math.gcd(len(lines) - 1, *with_posts)
    is_framed = sum(map(lines[0].count, _ACROSS)) * 6 > width and "#" not in lines[0]
    return _sheet(_boxed(lines, posts, down), width // across) if down > 1 and is_framed else None


def _sheet(rows: Iterable[list[str]], rooms_across: int) -> Sheet:
    check_size(1, 2 * rooms_across + 1)
    return replace(Sheet.of_cells(rows), has_rooms=True)


def _boxed(lines: list[str], posts: range, down: int) -> Iterator[list[str]]:
    """As in `+--+`, where a post stands at every corner."""
    across = posts.step
    for top in range(0, len(lines), down):
        yield _in_turn([LINE] * len(posts), [_content(lines[top][at + 1 : at + across]) for at in posts[:-1]])
        if inside := lines[top + 1 : top + down]:
            sides = [_content("".join(line[at] for line in inside)) for at in posts]
            rooms = [_content("".join(line[at + 1 : at + across] for line in inside)) for at in posts[:-1]]
            yield _in_turn(sides, rooms)


def _underscored(lines: list[str], posts: range) -> Iterator[list[str]]:
    """As in `|_ _|`, where one line of text holds both its rooms and the walls under them."""
    across = posts.step
    for number, line in enumerate(lines):
        rooms = [line[at + 1 : at + across] for at in posts[:-1]]
        if number:
            sides = [LINE if _AN_UPRIGHT.match(line, at) else "" for at in posts]
            yield _in_turn(sides, [room.strip("_ ") for room in rooms])
        yield _in_turn([LINE] * len(posts), [LINE if "_" in room else "" for room in rooms])


def _content(drawn: str) -> str:
    """A wall, or nothing, or a mark such as `S`. A mark in a wall opens it."""
    return drawn.strip(STROKES + " ") or (LINE if drawn.strip() else "")


def _in_turn(outer: list[str], inner: list[str]) -> list[str]:
    row = outer + inner
    row[::2], row[1::2] = outer, inner
    return row
