"""The list of packs. One of a campaign shows a piece of its scenery."""

from collections.abc import Callable
from functools import partial

from arcade import Rect

from game.play.playlist import pack_name
from game.storage.library import Pack
from game.views import theme
from game.views.parts.portraits import portrait
from game.views.scenes.picker.shelf import Shelf
from game.views.stage.look import load_look
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_bottom, cut_left, inset
from game.views.widgets.scroller import Scroller
from game.views.widgets.spots import Spot

WIDTH = 236


class Sidebar:
    def __init__(self, shelf: Shelf, choose: Callable[[Pack], None]) -> None:
        self._shelf, self._choose = shelf, choose
        self.scroller = Scroller(56)

    def paint(self, ui: Controls, card: Rect, has_focus: bool) -> None:
        shelf = self._shelf
        ui.card(card)
        with self.scroller.rows(ui, cut_left(inset(card, 2, theme.GAP), 8)[1], len(shelf.packs)) as rows:
            for at, row in rows:
                pack, entry = shelf.packs[at], inset(row, 4)
                spot, is_open = Spot(f"pack {at}", entry, partial(self._choose, pack)), pack is shelf.pack
                ui.surface(spot, ui.palette.lit if is_open else ui.palette.panel, chosen=is_open and has_focus)
                picture, words = cut_left(inset(entry, 6, 0), 34, 8)
                if pack.is_extra:
                    ui.canvas.art(portrait(pack.kinds[0]), picture)
                elif pack.look:
                    look = load_look(pack.look)
                    ui.canvas.art(look.art[next(iter(look.scenery))], picture)
                else:
                    ui.canvas.icon("file", inset(picture, 6), theme.ACCENT)
                if pack in shelf.counts:
                    count, words = cut_bottom(inset(words, 0, 4), 18)
                    ui.caption(count, shelf.counts[pack])
                ui.canvas.text(pack_name(pack), words, theme.LABEL, bold=True)
