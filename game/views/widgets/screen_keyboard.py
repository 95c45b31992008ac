"""A keyboard on the screen, with which a pointer or a gamepad types into a field."""

from functools import partial

from arcade import LBWH, Rect, key

from game.language import _
from game.views import theme
from game.views.actions import Action
from game.views.keymap import Keymap
from game.views.theme import BODY, GAP, HEADING, MARGIN, SMALL
from game.views.widgets.canvas import CENTRE
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_bottom, cut_top, grid, inset
from game.views.widgets.screen import Handlers, Screen, arrows
from game.views.widgets.spots import Spot
from game.views.widgets.text_field import TextField

_PLAIN = ("1234567890-_/\\", "qwertyuiopáàâã", "asdfghjklçéêíñ", "zxcvbnm,.óôõúü")
_SHIFTED = ("!?¡¿#&()'\"+=:~", *(row.upper().replace(",.", ";@") for row in _PLAIN[1:]))
_COLUMNS, _ROWS = len(_PLAIN[0]), len(_PLAIN) + 1
_WIDTH, _HEIGHT = 860, 320
_FIRST_KEY = "key 1 0"


class ScreenKeyboard(Screen):
    def __init__(self, ui: Controls, keymap: Keymap, field: TextField) -> None:
        self.ui, self._keymap, self._field = ui, keymap, field
        self._is_shifted = False
        ui.spots.focus = _FIRST_KEY

    @property
    def text_field(self) -> TextField:
        """So the real keyboard goes on typing too."""
        return self._field

    def handlers(self) -> Handlers:
        field = self._field
        if not self._keymap.shows_gamepad:
            return {Action.ACCEPT: field.finish, Action.BACK: field.hide_keyboard}
        return arrows(self._move) | {
            Action.ACCEPT: self.ui.spots.press_focused,
            Action.BACK: field.hide_keyboard,
            Action.UNDO: partial(field.move_caret, key.MOTION_BACKSPACE, False),
            Action.REMOVE: partial(field.type, " "),
            Action.PAGE_UP: partial(field.move_caret, key.MOTION_LEFT, False),
            Action.PAGE_DOWN: partial(field.move_caret, key.MOTION_RIGHT, False),
            Action.FOLLOW: self._shift,
            Action.MENU: field.finish,
        }

    def _move(self, right: int, down: int) -> None:
        """Off one end of a row, and in at the other."""
        spots = self.ui.spots
        before = spots.focus
        spots.move_focus(right, down)
        if right and spots.focus == before:
            for _column in range(_COLUMNS):
                spots.move_focus(-right, 0)

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _type(self, character: str) -> None:
        self._field.type(character)
        self._is_shifted = False

    def paint(self) -> None:
        ui, box = self.ui, self._box()
        ui.canvas.new_layer()
        ui.spots.add(Spot("outside", ui.canvas.area, self._field.hide_keyboard))
        ui.spots.add(self._field.spot("field"))
        ui.card(box, ui.palette.bar)
        ui.spots.add(Spot("screen keyboard", box))
        places = grid(inset(box, MARGIN), _COLUMNS, _ROWS, GAP)
        for index, character in enumerate("".join(_SHIFTED if self._is_shifted else _PLAIN)):
            name = "key {} {}".format(*divmod(index, _COLUMNS))
            top = ui.key_cap(Spot(name, places[index], partial(self._type, character), focusable=True))
            ui.canvas.text(character, top, HEADING, bold=True, align=CENTRE)
        self._paint_last_row(list(places[-_COLUMNS:]))

    def _box(self) -> Rect:
        """At the bottom of the window, unless that would hide the field."""
        room = inset(self.ui.canvas.area, GAP).resize(width=_WIDTH)
        low, high = cut_bottom(room, _HEIGHT)[0], cut_top(room, _HEIGHT)[0]
        return low if self._field.rect.bottom > low.top + GAP else high

    def _paint_last_row(self, places: list[Rect]) -> None:
        field, canvas = self._field, self.ui.canvas
        for name, words, span, action, press in (
            ("shift", "", 2, Action.FOLLOW, self._shift),
            ("left", "", 1, Action.PAGE_UP, partial(field.move_caret, key.MOTION_LEFT, False)),
            ("right", "", 1, Action.PAGE_DOWN, partial(field.move_caret, key.MOTION_RIGHT, False)),
            ("space", _("Space"), 5, Action.REMOVE, partial(field.type, " ")),
            ("erase", "", 2, Action.UNDO, partial(field.move_caret, key.MOTION_BACKSPACE, False)),
            ("done", _("Done"), 3, Action.MENU, field.finish),
        ):
            first, last, places = places[0], places[span - 1], places[span:]
            place = LBWH(first.left, first.bottom, last.right - first.left, first.height)
            is_lit = name == "done" or (name == "shift" and self._is_shifted)
            ink = theme.INK if is_lit else theme.TEXT
            place = self.ui.key_cap(Spot(f"key {name}", place, press, focusable=True), primary=is_lit)
            if self._keymap.shows_gamepad:
                caption, place = cut_bottom(inset(place, 0, 4), 14)
                canvas.text(self._keymap.label(action), caption, SMALL, theme.faded(ink, 0.7), align=CENTRE)
            if words:
                canvas.text(words, place, BODY, ink, bold=True, align=CENTRE)
            else:
                canvas.icon(name, place.resize(22, 22), ink)
