"""What the arrows do in the picker. The focus is on the tabs, on the list of packs, or on the grid of levels."""

from collections.abc import Callable

from game.storage.library import Pack
from game.views.parts.tabs import TABS, Tabs
from game.views.scenes.picker.gallery import Gallery
from game.views.scenes.picker.shelf import Shelf
from game.views.widgets.spots import Spots

PACKS, LEVELS = "packs", "levels"


class Cursor:
    def __init__(
        self, spots: Spots, tabs: Tabs | None, shelf: Shelf, gallery: Gallery, choose: Callable[[Pack], None]
    ) -> None:
        self._spots, self._tabs, self._shelf, self._gallery, self._choose = spots, tabs, shelf, gallery, choose

    def enter(self) -> None:
        """Go on to the levels, if there are any."""
        self._spots.focus = LEVELS if self._shelf.levels else PACKS

    def move(self, right: int, down: int) -> None:
        if self._tabs and self._spots.focus == TABS:
            if right:
                self._tabs.shift(right)
            elif down > 0:
                self.enter()
        elif self._spots.focus == PACKS or not self._shelf.levels:
            self._move_among_packs(right, down)
        else:
            self._move_among_levels(right, down)

    def _move_among_packs(self, right: int, down: int) -> None:
        self._spots.focus = PACKS
        if right > 0:
            self.enter()
        elif self._tabs and down < 0 and self._shelf.pack is self._shelf.packs[0]:
            self._spots.focus = TABS
        elif down:
            self._choose(self._shelf.neighbour(down))

    def _move_among_levels(self, right: int, down: int) -> None:
        index, columns = self._gallery.index, self._gallery.columns
        if right < 0 and index % columns == 0 and not self._shelf.is_one_pack:
            self._spots.focus = PACKS
        elif index + down * columns >= 0:
            self._gallery.select(index + right + down * columns)
        elif self._tabs:
            self._spots.focus = TABS
