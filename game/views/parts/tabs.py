"""The tabs that lead to each campaign's journey, to the Extras, and to the player's own levels."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arcade import Rect

from game.core.errors import Message
from game.kinds import KINDS
from game.language import translate
from game.storage.library import campaign
from game.views import theme
from game.views.parts.portraits import portrait
from game.views.shell.window import GameWindow
from game.views.widgets.canvas import CENTRE, Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_left, inset
from game.views.widgets.spots import Spot, Spots

TABS = "tabs"
"""The name of their spot. They take the focus as one, and the arrows then go from tab to tab."""
EXTRAS, MY_LEVELS = "extras", "my levels"
"""The names of the tabs that are not a kind's."""
_HEIGHT, _PICTURE, _PADDING, _EDGE = 56, 38, 9, 6
_BESIDE = 250
"""What they leave free at each end of the bar."""


class _Tab(NamedTuple):
    title: Message
    picture: Path | str
    """A face, or the name of an icon."""
    open: Callable[..., object]


def press_or_leave_tabs(spots: Spots) -> None:
    if spots.focus == TABS:
        spots.move_focus(0, 1)
    else:
        spots.press_focused()


class Tabs:
    def __init__(self, window: GameWindow, shown: str) -> None:
        self._shown, go = shown, window.scenes.replace
        self._tabs = {
            kind.name: _Tab(kind.words.title, portrait(kind.name), partial(go, "journey", kind))
            for kind in KINDS.values()
            if campaign(kind.name)
        }
        self._tabs[EXTRAS] = _Tab(Message("Extras"), "star", partial(go, "picker", shows_extras=True))
        self._tabs[MY_LEVELS] = _Tab(Message("My levels"), "edit", partial(go, "picker"))

    def shift(self, by: int) -> None:
        names = list(self._tabs)
        self._open(names[(names.index(self._shown) + by) % len(names)], on_tabs=True)

    def _open(self, name: str, on_tabs: bool = False) -> None:
        if name != self._shown:
            self._tabs[name].open(on_tabs=on_tabs)

    def _widths(self, canvas: Canvas, titles: dict[str, str], room: float) -> dict[str, float]:
        """Where their titles do not all fit, only the tab that is shown keeps its own."""
        bare = _PICTURE + 2 * _PADDING
        widths = {name: bare + canvas.text_width(title, bold=True) + _PADDING for name, title in titles.items()}
        if sum(widths.values()) <= room:
            return widths
        return {name: width if name == self._shown else bare for name, width in widths.items()}

    def paint(self, ui: Controls, bar: Rect) -> None:
        titles = {name: translate(tab.title) for name, tab in self._tabs.items()}
        widths = self._widths(ui.canvas, titles, bar.width - 2 * _BESIDE)
        card = bar.resize(sum(widths.values()) + 2 * _EDGE, _HEIGHT)
        ui.card(card, ui.palette.bar)
        ui.spots.add(Spot(TABS, card, focusable=True, adjust=self.shift))
        rest = inset(card, _EDGE)
        for name, title in titles.items():
            place, rest = cut_left(rest, widths[name])
            spot = Spot(title, place, partial(self._open, name))
            if name == self._shown:
                ui.surface(spot, ui.palette.lit, chosen=ui.spots.focus == TABS)
            elif ui.spots.hover == title:
                ui.surface(spot, ui.palette.panel, ui.palette.panel)
            else:
                ui.spots.add(spot)
            _paint_face(ui.canvas, place, self._tabs[name].picture, title, name == self._shown, ui.palette)


@remembered
def _paint_face(canvas: Canvas, place: Rect, art: Path | str, title: str, is_on: bool, palette: theme.Palette) -> None:
    picture, words = cut_left(inset(place, _PADDING, 0), _PICTURE)
    if isinstance(art, Path):
        canvas.art(art, picture)
    else:
        canvas.icon(art, inset(picture, 7), theme.ACCENT)
    if words.width > _PADDING:
        canvas.text(title, words, colour=theme.TEXT if is_on else palette.muted, bold=True, align=CENTRE)
