"""Buttons and their kin. Painting one also lists it as a spot."""

from collections.abc import Callable
from typing import NamedTuple

from arcade import LBWH, XYWH, Rect
from arcade.types import Color, Point2

from game.views import theme
from game.views.theme import ACCENT, BODY, GAP, LABEL, MARGIN, SMALL, TEXT
from game.views.widgets import faces
from game.views.widgets.canvas import CENTRE, LEFT, Canvas
from game.views.widgets.layout import cut_bottom, cut_left, cut_right, inset
from game.views.widgets.spots import Callback, Spot, Spots

_DIMMED = 0.35


class Notice(NamedTuple):
    text: str
    colour: Color
    icon: str
    button: tuple[str, Callback] | None = None


class Controls:
    """Those of one scene, or of one dialog."""

    def __init__(self, canvas: Canvas, palette: theme.Palette) -> None:
        self.canvas, self.palette = canvas, palette
        self.spots = Spots()

    def panel(self, rect: Rect) -> None:
        """A plain area that clicks do not pass through."""
        self.canvas.rectangle(rect, self.palette.panel, 0)
        self.spots.add(Spot("panel", rect))

    def surface(self, spot: Spot, colour: Color, lit: Color | None = None, chosen: bool = False) -> None:
        """A spot's background, with a ring when it has the focus."""
        self.spots.add(spot)
        if chosen or (spot.focusable and spot.name == self.spots.focus):
            self.canvas.rectangle(inset(spot.rect, -3), TEXT if colour == ACCENT else ACCENT, theme.RADIUS + 3)
        if spot.name == self.spots.hover:
            colour = lit or self.palette.lit
        self.canvas.rectangle(spot.rect, colour)

    def button(
        self, rect: Rect, label: str, press: Callback, icon: str = "", primary: bool = False, focusable: bool = True
    ) -> None:
        spot = Spot(label, rect, press, focusable)
        if primary:
            self.surface(spot, ACCENT, theme.ACCENT_LIT)
        else:
            self.surface(spot, self.palette.raised)
        faces.button(self.canvas, rect, label, icon, primary)

    def icon_button(self, rect: Rect, icon: str, press: Callback | None, key: str = "", name: str = "") -> None:
        """With the name of its key under the icon."""
        self.surface(Spot(name or icon, rect, press), self.palette.panel, None if press else self.palette.panel)
        faces.icon_button(self.canvas, rect, icon, key, self.palette.muted, 1 if press else _DIMMED)

    def tool_width(self, label: str, key: str) -> float:
        return 54 + max(self.canvas.text_width(label, LABEL, bold=True), self.canvas.text_width(key, SMALL))

    def tool(self, rect: Rect, icon: str, label: str, key: str, press: Callback | None, on: bool = False) -> None:
        """A button beside the board. It shows its key and takes no focus, since the arrows are for playing."""
        colour = self.palette.raised if on else self.palette.panel
        self.surface(Spot(label, rect, press), colour, None if press else colour)
        faces.tool(self.canvas, rect, icon, label, key, self.palette.muted, 1 if press else _DIMMED)

    def stepper(self, rect: Rect, name: str, value: str, adjust: Callable[[int], object], keys: str = "") -> None:
        """A value between two arrows. One that has keys of its own shows them, and takes no focus."""
        self.surface(Spot(name, rect, lambda: adjust(1), not keys, adjust), self.palette.raised)
        self.spots.add(Spot(name, cut_left(rect, faces.ARROW_WIDTH)[0], lambda: adjust(-1)))
        faces.stepper(self.canvas, rect, value, keys, self.palette.muted)

    def slider(self, rect: Rect, share: float, seek: Callable[[float], object]) -> None:
        track = inset(rect, 10, 0).resize(height=6)

        def slide(point: Point2) -> None:
            seek(min(max((point[0] - track.left) / track.width, 0), 1))

        self.spots.add(Spot("slider", rect, grab=slide, drag=slide))
        filled = LBWH(track.left, track.bottom, track.width * share, track.height)
        self.canvas.rectangle(track, self.palette.lit, 3)
        self.canvas.rectangle(filled, ACCENT, 3)
        self.canvas.rectangle(XYWH(filled.right, track.y, 18, 18), TEXT, 9)

    def counter(self, rect: Rect, label: str, count: int) -> None:
        faces.counter(self.canvas, rect, label, count, self.palette.muted)

    def notice(self, area: Rect, notice: Notice, close: Callback | None = None) -> None:
        """A line of news at the bottom of an area, with a button if there is something to do about it."""
        canvas = self.canvas
        button_width = canvas.text_width(notice.button[0], BODY, bold=True) + 44 if notice.button else 0
        around = 64 + button_width
        width = min(canvas.text_width(notice.text) + 2, min(area.width, 940) - 2 * MARGIN - around)
        height = canvas.paragraph_height(notice.text, width)
        strip, _above = cut_bottom(inset(area, 0, GAP), max(height, 24) + 22)
        rect = strip.resize(width=width + around)
        canvas.new_layer()
        canvas.rectangle(inset(rect, -2), notice.colour, theme.RADIUS + 2)
        canvas.rectangle(rect, self.palette.bar)
        if close:
            self.spots.add(Spot("notice", rect, close))
        picture, rest = cut_left(inset(rect, MARGIN, 0), 22, 10)
        canvas.icon(notice.icon, picture, notice.colour)
        words, _rest = cut_left(rest, width)
        if canvas.text_width(notice.text) <= width:
            canvas.text(notice.text, words)
        else:
            canvas.paragraph(notice.text, words.resize(height=height))
        if notice.button:
            place, _rest = cut_right(inset(rect, 6), button_width - 10)
            self.button(place.resize(height=34), *notice.button, focusable=False)

    def caption(self, rect: Rect, text: str, align: float = LEFT) -> None:
        self.canvas.text(text, rect, SMALL, self.palette.muted, align=align)

    def remark(self, area: Rect, text: str, colour: Color) -> None:
        """One or two lines in the middle of an area."""
        room = inset(area, MARGIN, 0)
        if self.canvas.text_width(text) <= room.width:
            self.canvas.text(text, room, BODY, colour, align=CENTRE)
        else:
            height = min(self.canvas.paragraph_height(text, room.width, LABEL), room.height)
            self.canvas.paragraph(text, room.resize(height=height), LABEL, colour, centred=True)
