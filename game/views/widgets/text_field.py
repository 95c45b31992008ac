"""A line of text to edit, with pyglet's caret and selection: the same that `arcade.gui`'s field is made of."""

import arcade
from arcade import LBWH, XYWH, Rect, key
from arcade.types import Point2
from pyglet.text.caret import Caret
from pyglet.text.document import UnformattedDocument
from pyglet.text.layout import IncrementalTextLayout

from game.core.errors import printable
from game.views import theme
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_left, cut_right
from game.views.widgets.spots import Callback, Spot

# pyglet finds the ends of a line only in a layout at x = 0. Here they are the ends of the text.
_IN_ONE_LINE = {
    key.MOTION_BEGINNING_OF_LINE: key.MOTION_BEGINNING_OF_FILE,
    key.MOTION_END_OF_LINE: key.MOTION_END_OF_FILE,
}
_UNSEEN = (0, 0, 0, 0)
_BUTTON = 44


class _StillCaret(Caret):
    PERIOD = 0
    """To blink, it would have a still screen drawn again and again."""

    def unselect(self) -> None:
        self.mark = None  # type: ignore[assignment]


class TextField:
    def __init__(
        self, text: str = "", longest: int = 200, changed: Callback | None = None, finished: Callback | None = None
    ) -> None:
        """`finished` is called when the player presses "Done" on the screen's keyboard."""
        self._longest, self._changed, self._finished = longest, changed, finished
        self.wants_keyboard = False
        """Whether the keyboard on the screen is to be shown for it."""
        self.rect = LBWH(0, 0, 0, 0)
        self._document = UnformattedDocument(text)
        self._document.set_style(0, 0, {"font_name": theme.FONT, "color": theme.TEXT})
        self._layout = IncrementalTextLayout(self._document, width=10_000, height=100, multiline=False)
        self._layout.selection_color = theme.INK
        self._layout.selection_background_color = theme.ACCENT
        self._layout.content_valign = "center"
        # pyglet's is one pixel wide on any screen, so `paint` draws it instead.
        self._caret = _StillCaret(self._layout, color=_UNSEEN)
        self._caret.position = len(text)
        self._scale = 1.0
        self._place: Rect | None = None

    @property
    def text(self) -> str:
        return self._document.text

    @property
    def selection(self) -> str:
        return self.text[self._layout.selection_start : self._layout.selection_end]

    def clear(self) -> None:
        self.select_all()
        self.type("")

    def select_all(self) -> None:
        self._caret.position = len(self.text)
        if self.text:
            self._caret.mark = 0

    def type(self, text: str) -> None:
        """In place of the selection."""
        if self.selection:
            self._caret.on_text_motion(key.MOTION_DELETE)
        self._caret.unselect()
        if text := printable(text[: max(self._longest - len(self.text), 0)]):
            self._caret.on_text(text)
        if self._changed:
            self._changed()

    def move_caret(self, motion: int, select: bool) -> None:
        motion = _IN_ONE_LINE.get(motion, motion)
        is_erasing = motion in (key.MOTION_BACKSPACE, key.MOTION_DELETE)
        if select and not is_erasing:
            self._caret.on_text_motion_select(motion)
            return
        if not self.selection:
            self._caret.unselect()
        self._caret.on_text_motion(motion)
        if is_erasing and self._changed:
            self._changed()

    def show_keyboard(self) -> None:
        self.wants_keyboard = True

    def hide_keyboard(self) -> None:
        self.wants_keyboard = False

    def finish(self) -> None:
        self.hide_keyboard()
        if self._finished:
            self._finished()

    def spot(self, name: str, focusable: bool = False) -> Spot:
        return Spot(name, self.rect, None, focusable, grab=self._grab, drag=self._drag)

    def paint(self, ui: Controls, rect: Rect, name: str, placeholder: str = "") -> None:
        self.rect, canvas = rect, ui.canvas
        button, rest = cut_right(rect, _BUTTON)
        inner = cut_left(rest, 12)[1]
        ui.surface(self.spot(name, focusable=True), ui.palette.bar, ui.palette.bar)
        self._paint_button(ui, button, name)
        self._settle(canvas.pixels(inner), canvas.scale, canvas.style(theme.BODY).points)
        has_focus = ui.spots.focus == name
        if not has_focus:
            self._caret.unselect()
        if not self.text:
            canvas.text(placeholder, inner.move(dx=6), colour=ui.palette.muted)
        canvas.embed(self._layout.draw)
        if has_focus:
            x = self._layout.get_point_from_position(self._caret.position)[0] - self._layout.view_x
            canvas.rectangle(XYWH(inner.left + x / canvas.scale + 1, rect.y, 2, rect.height - 18), theme.ACCENT, 0)

    def _paint_button(self, ui: Controls, rect: Rect, name: str) -> None:
        def press() -> None:
            ui.spots.focus = name
            self.show_keyboard()

        spot = Spot(f"keyboard for {name}", rect, press)
        ui.spots.add(spot)
        is_lit = self.wants_keyboard or ui.spots.hover == spot.name
        ui.canvas.icon("keyboard", rect.resize(24, 24), theme.ACCENT if is_lit else ui.palette.muted)

    def _settle(self, place: Rect, scale: float, points: float) -> None:
        if place == self._place:
            return
        self._place, self._scale = place, scale
        layout = self._layout
        self._document.set_style(0, 0, {"font_size": points})
        layout.width, layout.height = int(place.width), int(place.height)
        layout.position = place.left, place.bottom, 0
        layout.view_x = int(layout.get_point_from_position(self._caret.position)[0] - layout.width)

    def _grab(self, point: Point2) -> None:
        self._caret.on_mouse_press(*self._pixel_of(point), arcade.MOUSE_BUTTON_LEFT, 0)

    def _drag(self, point: Point2) -> None:
        self._caret.on_mouse_drag(*self._pixel_of(point), 0, 0, arcade.MOUSE_BUTTON_LEFT, 0)

    def _pixel_of(self, point: Point2) -> tuple[int, int]:
        return round(point[0] * self._scale), round(point[1] * self._scale)
