"""The list of every key and gesture that a scene answers to at this moment."""

from collections.abc import Container, Sequence

from arcade import Rect

from game.core.view import Gesture
from game.language import _, translate
from game.views import theme
from game.views.actions import Action
from game.views.keymap import Keymap
from game.views.widgets.canvas import RIGHT
from game.views.widgets.controls import Controls
from game.views.widgets.dialog import Button, Dialog
from game.views.widgets.layout import cut_left, grid

_LINE = 27


def help_dialog(keymap: Keymap, actions: Container[Action], gestures: Sequence[Gesture]) -> Dialog:
    lines = [(translate(gesture), translate(meaning)) for gesture, meaning in gestures]
    for action in Action:
        if action in actions and action.meaning:
            lines.append((keymap.labels(action), translate(action.meaning)))
    rows = (len(lines) + 1) // 2

    def paint(ui: Controls, area: Rect) -> None:
        places = [place for column in grid(area, 2, gap=theme.GAP) for place in grid(column, 1, rows)]
        for (keys, meaning), place in zip(lines, places, strict=False):
            left, right = cut_left(place, 175, 12)
            ui.canvas.text(keys, left, theme.LABEL, theme.ACCENT, bold=True, align=RIGHT)
            ui.canvas.text(meaning, right, theme.LABEL)

    return Dialog(
        _("Help"),
        buttons=[Button(_("Close"))],
        body=paint,
        body_height=rows * _LINE,
        width=930,
        shortcuts={Action.HELP: lambda: None},
    )
