"""Draw a draft, which may not be a level yet, with the game's own board."""

import re

from game.editor.draft import Draft
from game.render.board import Board
from game.render.tiles import FLOOR, NOTHING, SPECIAL, WALL, Terrain

_GROUND = bytes.maketrans(b"0me $@~.*+1#", bytes([FLOOR] * 6 + [SPECIAL] * 4 + [WALL] * 2))
_SPRITES = {"m": "mouse", "e": "cheese", "@": "android_d", "+": "android_d", "$": "crate", "*": "crate_home"}


def terrain_of(draft: Draft) -> Terrain:
    frame, stride = bytes([WALL if draft.kind == "maze" else NOTHING]), draft.size[1] + 2
    rows = (row.encode().translate(_GROUND) for row in draft.rows)
    return Terrain(draft.kind, stride, frame * (stride + 1) + (frame * 2).join(rows) + frame * (stride + 1))


def pieces_of(draft: Draft) -> list[tuple[str, tuple[float, float]]]:
    return [
        (_SPRITES[found[0]], (found.start() + 1.5, row + 1.5))
        for row, text in enumerate(draft.rows)
        for found in re.finditer(r"[me@+$*]", text)
    ]


def draw_pieces(board: Board, pieces: list[tuple[str, tuple[float, float]]]) -> None:
    for sprite, place in pieces:
        board.draw(sprite, place, 180 * (sprite == "mouse"), keep_visible=not sprite.startswith("crate"))
