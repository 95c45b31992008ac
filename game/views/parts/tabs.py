"""The tabs that lead to each campaign's journey, and to the player's own levels."""

from functools import partial

from arcade import Rect

from game.core.kind import Kind
from game.kinds import KINDS
from game.language import _, translate
from game.storage.library import campaign
from game.views import theme
from game.views.parts.hero import hero_art
from game.views.shell.window import GameWindow
from game.views.stage.look import load_look
from game.views.widgets.canvas import CENTRE, Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_left, grid, inset
from game.views.widgets.spots import Spot, Spots

TABS = "tabs"
"""The name of their spot. They take the focus as one, and the arrows then go from tab to tab."""
_WIDTH, _HEIGHT = 172, 56


def press_or_leave_tabs(spots: Spots) -> None:
    if spots.focus == TABS:
        spots.move_focus(0, 1)
    else:
        spots.press_focused()


class Tabs:
    def __init__(self, window: GameWindow, shown: Kind | None) -> None:
        """None stands for "My levels"."""
        self._window, self._shown = window, shown
        self._kinds = [*(kind for kind in KINDS.values() if campaign(kind.name)), None]

    def shift(self, by: int) -> None:
        self._open(self._kinds[(self._kinds.index(self._shown) + by) % len(self._kinds)], on_tabs=True)

    def _open(self, kind: Kind | None, on_tabs: bool = False) -> None:
        if kind is not self._shown:
            self._window.scenes.replace("journey" if kind else "picker", kind, on_tabs=on_tabs)

    def paint(self, ui: Controls, bar: Rect) -> None:
        card = bar.resize(_WIDTH * len(self._kinds), _HEIGHT)
        ui.card(card, ui.palette.bar)
        ui.spots.add(Spot(TABS, card, focusable=True, adjust=self.shift))
        for kind, place in zip(self._kinds, grid(inset(card, 6), len(self._kinds), gap=4), strict=True):
            title = translate(kind.words.title) if kind else _("My levels")
            spot = Spot(title, place, partial(self._open, kind))
            if kind is self._shown:
                ui.surface(spot, ui.palette.lit, chosen=ui.spots.focus == TABS)
            elif ui.spots.hover == title:
                ui.surface(spot, ui.palette.panel, ui.palette.panel)
            else:
                ui.spots.add(spot)
            _paint_face(ui.canvas, place, kind.name if kind else None, title, kind is self._shown, ui.palette)


@remembered
def _paint_face(canvas: Canvas, place: Rect, kind: str | None, title: str, is_on: bool, palette: theme.Palette) -> None:
    width = min(canvas.text_width(title, bold=True) + 44, place.width - 8)
    picture, words = cut_left(place.resize(width=width), 38, 6)
    if kind:
        canvas.art(load_look().art[hero_art(kind).portrait], picture)
    else:
        canvas.icon("edit", inset(picture, 7), theme.ACCENT)
    canvas.text(title, words, colour=theme.TEXT if is_on else palette.muted, bold=True, align=CENTRE)
