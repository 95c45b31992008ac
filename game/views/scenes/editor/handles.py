"""The buttons at each side of a draft, which add a line there or take one away."""

from functools import partial

from arcade import XYWH, Rect

from game.editor.editing import Editing
from game.views.widgets.controls import Controls
from game.views.widgets.layout import inset

_SIDE = 28
ROOM = _SIDE + 10


def paint_handles(ui: Controls, board: Rect, editing: Editing) -> None:
    def resize(side: str, by: int) -> None:
        editing.change(editing.draft.resized(**{side: by}))

    around = inset(board, -_SIDE / 2 - 8)
    for by, icon in ((-1, "minus"), (1, "plus")):
        middles = {
            "top": (around.x + by * 17, around.top),
            "bottom": (around.x + by * 17, around.bottom),
            "left": (around.left, around.y - by * 17),
            "right": (around.right, around.y - by * 17),
        }
        for side, middle in middles.items():
            ui.icon_button(XYWH(*middle, _SIDE, _SIDE), icon, partial(resize, side, by), name=f"{side} {icon}")
