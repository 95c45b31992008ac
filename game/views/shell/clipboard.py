"""Selecting, copying and pasting in a text field."""

import arcade

from game.views.actions import Action
from game.views.widgets.screen import Handlers
from game.views.widgets.text_field import TextField


def clipboard_handlers(window: arcade.Window, field: TextField) -> Handlers:
    def copy() -> None:
        if field.selection:
            window.set_clipboard_text(field.selection)

    def cut() -> None:
        copy()
        field.type("")

    return {
        Action.SELECT_ALL: field.select_all,
        Action.COPY: copy,
        Action.CUT: cut,
        Action.PASTE: lambda: field.type(window.get_clipboard_text().strip()),
    }
