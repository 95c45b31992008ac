"""The list of every key and gesture that a scene answers to at this moment."""

from collections.abc import Container, Sequence

from arcade import Rect

from game.core.view import Gesture
from game.language import _, translate
from game.views import theme
from game.views.actions import Action
from game.views.keymap import Keymap
from game.views.shell.commands import Names
from game.views.theme import GAP, LABEL, MARGIN
from game.views.widgets import key_caps
from game.views.widgets.controls import Controls
from game.views.widgets.dialog import WIDEST, Button, Dialog
from game.views.widgets.layout import cut_right, grid, inset

_LINE, _TALLEST = 34, 520


def help_dialog(keymap: Keymap, actions: Container[Action], gestures: Sequence[Gesture], names: Names) -> Dialog:
    lines = [(translate(gesture), translate(meaning)) for gesture, meaning in gestures]
    for action in Action:
        if action in actions and action in names:
            lines.append((keymap.own_labels(action), names[action][0]))
        elif action in actions and action.meaning:
            lines.append((keymap.labels(action), translate(action.meaning)))
    rows = (len(lines) + 1) // 2

    def paint(ui: Controls, area: Rect) -> None:
        places = [place for column in grid(area, 2, gap=MARGIN) for place in grid(column, 1, rows)]
        for index, (line, place) in enumerate(zip(lines, places, strict=False)):
            if index % rows % 2 == 0:
                ui.canvas.rectangle(place, theme.faded(ui.palette.bar, 0.45), 7)
            _paint_line(ui, inset(place, 8, 0), *line)

    return Dialog(
        _("Help"),
        buttons=[Button(_("Close"))],
        body=paint,
        body_height=min(rows * _LINE, _TALLEST),
        width=WIDEST,
        shortcuts={Action.HELP: lambda: None},
    )


def _paint_line(ui: Controls, place: Rect, keys: str, meaning: str) -> None:
    right, left = cut_right(place, min(key_caps.width(ui.canvas, keys), place.width * 0.7), GAP)
    ui.canvas.text(meaning, left, LABEL)
    key_caps.paint(ui.canvas, right, keys, ui.palette)
