"""The help overlay: every key that the scene answers to at this moment."""

from collections.abc import Container, Sequence

from game.core.errors import Message
from game.language import _, translate
from game.render import theme
from game.render.box import Box
from game.render.widgets import Widgets
from game.views.dialog import Button, Dialog
from game.views.keys import Action

_LINE = 27


def help_dialog(actions: Container[Action], gestures: Sequence[tuple[Message, Message]]) -> Dialog:
    lines = [(translate(gesture), translate(meaning)) for gesture, meaning in gestures]
    lines += [(a.keys, translate(a.value.meaning)) for a in Action if a in actions and a.value.meaning]
    rows = (len(lines) + 1) // 2

    def paint(ui: Widgets, box: Box) -> None:
        places = [place for column in box.grid(2, gap=theme.GAP) for place in column.grid(1, rows)]
        for (keys, meaning), place in zip(lines, places, strict=False):
            left, right = place.cut_left(175, 12)
            ui.canvas.text(keys, left, 15, theme.ACCENT, bold=True, align=1)
            ui.canvas.text(meaning, right, 15)

    buttons = [Button(_("Close"))]
    return Dialog(_("Help"), "", (), buttons, paint, rows * _LINE, 930, {Action.HELP: lambda: None})
