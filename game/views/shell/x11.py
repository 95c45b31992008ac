"""Mends pyglet's X11 window: keys on other layouts, the clipboard and dropped files."""

from collections import defaultdict
from ctypes import byref, create_string_buffer
from typing import Any

import arcade
from pyglet.libs.x11 import xlib
from pyglet.window import key
from pyglet.window.xlib import XlibEventHandler

from game.views.bindings import Layout

# A keycode is a key's place on the keyboard, whatever is printed on it. Each row is counted from its first key.
_ROWS = {10: "1234567890", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm,."}
_QWERTY = {first + index: ord(sign) for first, row in _ROWS.items() for index, sign in enumerate(row)}
_DIGIT_KEYCODES = range(10, 20)
_MOVE_KEYCODES = (25, 39, 38, 40)
_ZOOM_SIGNS = (key.PLUS, key.MINUS, key.EQUAL)
# A user may have four layouts to switch between. Two bits of an event's state say which is in use.
_GROUPS, _GROUP_SHIFT = 4, 13


class X11Window(arcade.Window):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._group = 0
        self._symbols_down: defaultdict[int, set[int]] = defaultdict(set)
        """By keycode."""
        super().__init__(*args, **kwargs)

    def read_layout(self) -> Layout:
        return tuple(self._symbol_at(keycode) for keycode in _MOVE_KEYCODES)

    def _event_text_symbol(self: Any, event: Any) -> tuple[str | None, int]:
        text, symbol = super()._event_text_symbol(event)
        keycode = event.xkey.keycode
        if keycode in _QWERTY:
            self._group = (event.xkey.state >> _GROUP_SHIFT) % _GROUPS
            if keycode in _DIGIT_KEYCODES and symbol not in _ZOOM_SIGNS:
                # On AZERTY these keys type digits only with Shift.
                symbol = _QWERTY[keycode]
            elif symbol == key.user_key(keycode):
                symbol = self._symbol_at(keycode)
        # A key can go down as + and come up as =. pyglet would think + still down, and drop its next press.
        if event.type == xlib.KeyRelease:
            self.pressed_keys -= self._symbols_down.pop(keycode, set())
        else:
            self._symbols_down[keycode].add(symbol)
        return text, symbol

    def _symbol_at(self, keycode: int) -> int:
        """What the key types if that is ASCII, or else its letter in the user's other layouts, or else in QWERTY."""
        symbol = self._look_up(keycode, self._group)
        if key.SPACE < symbol <= key.ASCIITILDE:
            return symbol
        others = (self._look_up(keycode, group) for group in range(_GROUPS))
        return next((other for other in others if key.A <= other <= key.Z), _QWERTY[keycode])

    def _look_up(self: Any, keycode: int, group: int) -> int:
        press = xlib.XKeyEvent(type=xlib.KeyPress, display=self._x_display, keycode=keycode)
        press.state = group << _GROUP_SHIFT
        symbol, text = xlib.KeySym(), create_string_buffer(16)
        xlib.XLookupString(press, text, len(text), byref(symbol), None)
        return symbol.value

    def get_clipboard_text(self) -> str:
        try:
            return str(super().get_clipboard_text())
        except UnicodeDecodeError:
            # Some programs hand over a picture's bytes when they are asked for text.
            return ""

    @XlibEventHandler(xlib.SelectionRequest)
    def _event_selection_request(self: Any, event: Any) -> None:
        # pyglet sends as many bytes as the text has characters, and an accented letter takes two.
        # So for this call the text is padded, and what gets cut off is the padding.
        text = self._clipboard_str
        self._clipboard_str = (text or "").ljust(len((text or "").encode()))
        try:
            super()._event_selection_request(event)
        finally:
            self._clipboard_str = text

    def _event_drag_enter(self: Any, event: Any) -> None:
        # pyglet's own fails when the dragged file comes in three forms or fewer.
        self._xdnd_source, self._xdnd_version = event.xclient.data.l[0], event.xclient.data.l[1] >> 24
        self._xdnd_format = self._xdnd_atoms["text/uri-list"]
