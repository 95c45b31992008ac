"""Choose a pack on the left, and one of its levels on the right."""

import math
from collections.abc import Sequence
from functools import partial

from arcade import Rect

from game.core.errors import Message
from game.core.kind import Kind
from game.core.level import Level
from game.language import _, sentence, translate
from game.play.playlist import pack_name
from game.play.reading import PackReader
from game.play.resume import in_campaign
from game.storage.library import Pack, bundled_packs
from game.views import theme
from game.views.actions import Action
from game.views.parts.level_controls import edit_a_copy
from game.views.scenes.picker.cards import LevelCards
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.stage.look import load_look
from game.views.theme import GAP, MARGIN
from game.views.widgets.canvas import RIGHT
from game.views.widgets.dialog import Button, Dialog
from game.views.widgets.layout import cut_left, cut_right, cut_top, grid, inset
from game.views.widgets.screen import Handlers, arrows
from game.views.widgets.scroller import Scroller
from game.views.widgets.spots import Spot

_SIDEBAR, _CARD_WIDTH, _CARD_HEIGHT = 236, 176, 184
_PICTURES_A_STILL_FRAME = 3


class PickerScene(Scene):
    def __init__(
        self, window: GameWindow, kind: Kind | None = None, racers: Sequence[str] = (), first: Pack | None = None
    ) -> None:
        """With no kind, it shows "My levels". With racers, a level opens as their race."""
        super().__init__(window, load_look(kind.look).palette if kind else None)
        self._kind, self._racers = kind, racers
        self.packs = self._list_packs(first)
        self._pack_list, self._grid = Scroller(56), Scroller(_CARD_HEIGHT)
        self._cards = LevelCards(window.progress)
        self._reader = PackReader()
        self._solved: dict[Pack, int] = {}
        self._columns, self._on_packs, self._reveal = 1, False, False
        self.pack, self.index = Pack.of("", []), 0
        self.levels: list[Level] = []
        if self.packs:
            unfinished = (pack for pack in self.packs if pack.is_bundled and not self._is_finished(pack))
            self._choose(first or next(unfinished, self.packs[0]))

    def _list_packs(self, first: Pack | None) -> list[Pack]:
        packs = [pack for pack in bundled_packs() if self._kind and self._kind.name in pack.kinds]
        if self._kind is None or self._racers:
            packs += self.window.my_levels.packs()
        if first:
            # It has been read already, so it takes the place of its own entry.
            packs = [first if pack.files == first.files else pack for pack in packs]
            if first not in packs:
                packs.insert(0, first)
        return packs

    def _levels_of(self, pack: Pack) -> list[Level]:
        return [level for level in pack.levels if self._kind is None or level.kind == self._kind.name]

    def _is_solved(self, level: Level) -> bool:
        return not level.error and self.window.progress.is_finished(level.puzzle)

    def _solved_in(self, pack: Pack) -> int:
        if pack not in self._solved:
            self._solved[pack] = sum(map(self._is_solved, self._levels_of(pack)))
        return self._solved[pack]

    def _is_finished(self, pack: Pack) -> bool:
        return self._solved_in(pack) == len(self._levels_of(pack))

    def on_show_view(self) -> None:
        super().on_show_view()
        self._cards, self._solved = LevelCards(self.window.progress), {}
        self._select_unsolved(self.index)

    def _select_unsolved(self, first: int) -> None:
        later = range(first, len(self.levels))
        self._select(next((at for at in later if not self._is_solved(self.levels[at])), first))

    def _choose(self, pack: Pack) -> None:
        self._reader.begin(pack)
        self.pack = pack
        self.levels = [] if self._reader.is_busy else self._levels_of(pack)
        self._pack_list.reveal(self.packs.index(pack))
        self._grid.jump_to(0)
        self._select_unsolved(0)

    def _select(self, index: int) -> None:
        self.index = min(max(index, 0), max(len(self.levels) - 1, 0))
        self._reveal = True

    def handlers(self) -> Handlers:
        handlers = super().handlers() | arrows(self._move)
        if self.pack.files and self.pack.files[0].parent == self.window.my_levels.folder:
            handlers[Action.REMOVE] = self._ask_to_remove
        if not self.levels:
            return handlers
        page = self._grid.page * self._columns
        return handlers | {
            Action.ACCEPT: self._accept,
            Action.AI: partial(self._open, self.index, "watch"),
            Action.EDIT: partial(edit_a_copy, self.window, self.pack, self.levels[self.index]),
            Action.PAGE_UP: partial(self._select, self.index - page),
            Action.PAGE_DOWN: partial(self._select, self.index + page),
            Action.FIRST: partial(self._select, 0),
            Action.LAST: partial(self._select, len(self.levels)),
        }

    def _move(self, right: int, down: int) -> None:
        if not self.packs:
            return
        if self._on_packs or not self.levels:
            self._on_packs = right <= 0
            if down:
                self._choose(self.packs[(self.packs.index(self.pack) + down) % len(self.packs)])
        elif right < 0 and self.index % self._columns == 0:
            self._on_packs = True
        elif self.index + down * self._columns >= 0:
            self._select(self.index + right + down * self._columns)

    def _accept(self) -> None:
        if self._on_packs:
            self._on_packs = False
        else:
            self._start(self.index)

    def _start(self, index: int) -> None:
        if self._racers:
            self._open(index, "watch", self._racers)
        else:
            self._open(index, "play")

    def _open(self, index: int, scene: str, *arguments: object) -> None:
        self.index, self._on_packs = index, False
        level = self.levels[index]
        if isinstance(level.content, Message):
            self.ask(Dialog(_("Invalid level"), sentence(level.content), buttons=[Button(_("Close"))]))
        else:
            self.window.scenes.push(scene, in_campaign(self.pack, level.number - 1), *arguments)

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            kept = self.window.my_levels.remove(self.pack.files[0])
            self.window.scenes.replace("picker", self._kind, self._racers)
            self.window.tell(Message("the file was moved to {file}", file=kept))

        text = _("Take {name} off this list? Your solutions are kept.", name=self.pack.name)
        self.ask(Dialog(_("Remove"), text, buttons=[Button(_("Cancel")), Button(_("Remove"), remove)]))

    def scroll(self, clicks: float) -> None:
        scroller = self._pack_list if self._pack_list.area.point_in_rect(self.pointer) else self._grid
        scroller.scroll(clicks)

    def update(self, seconds: float) -> bool:
        if was_read := self._reader.poll():
            self._choose(self.pack)
        if self.window.settings.reduced_motion:
            seconds = 1
        rows_before = self._grid.rows_in_view
        changes = [was_read, self._grid.glide(seconds), self._pack_list.glide(seconds)]
        # A new picture in the same frame as new words would make the scrolling stutter.
        if self._grid.rows_in_view == rows_before and not self.canvas.painter.is_behind:
            changes.append(self._cards.catch_up(1 if any(changes) else _PICTURES_A_STILL_FRAME))
        return any(changes)

    def close(self) -> None:
        self._reader.close()

    def paint(self) -> None:
        area, muted = self._paint_bars(), self.ui.palette.muted
        self._cards.begin_frame()
        if not self.packs:
            text = _(
                "Nothing here yet. Open a file, drop one on this window, paste a level, or draw one in the editor."
            )
            self.canvas.paragraph(text, area.resize(560, 100), theme.HEADING, muted, centred=True)
            return
        sidebar, rest = cut_left(area, _SIDEBAR)
        about, cards = cut_top(rest, 44)
        text = translate(self.pack.about) or _("Levels: {count}", count=len(self.levels))
        self.canvas.text(
            _("Reading the file…") if self._reader.is_busy else text, inset(about, MARGIN, 0), colour=muted
        )
        if self.pack.problem:
            self.canvas.paragraph(sentence(self.pack.problem), inset(cards, MARGIN), colour=theme.BAD)
        self._paint_packs(sidebar)
        self._paint_levels(cut_left(cards, GAP)[1])

    def _paint_bars(self) -> Rect:
        bars = self.bars()
        if self._racers:
            bars.heading(_("Choose a maze for the race"), ", ".join(self._racers))
            bars.tool(Action.ACCEPT, "play", _("Race"))
        else:
            bars.heading(translate(self._kind.words.title) if self._kind else _("My levels"))
            bars.tool(Action.ACCEPT, "play", _("Play"))
        bars.tool(Action.AI, "ai", _("Watch the AI"))
        bars.tool(Action.EDIT, "edit", _("Edit a copy"))
        bars.tool(Action.OPEN, "folder", _("Open"), right=True)
        if self._kind is None:
            bars.tool(Action.PASTE, "copy", _("Paste"), right=True)
            bars.tool(Action.REMOVE, "close", _("Remove"), right=True)
        return bars.between

    def _paint_packs(self, area: Rect) -> None:
        ui, palette = self.ui, self.ui.palette
        ui.panel(area)
        with self._pack_list.rows(ui, cut_left(inset(area, 0, GAP), 6)[1], len(self.packs)) as rows:
            for at, row in rows:
                pack, entry = self.packs[at], inset(row, 4)
                spot, is_open = Spot(f"pack {at}", entry, partial(self._choose, pack)), pack is self.pack
                ui.surface(spot, palette.lit if is_open else palette.panel, chosen=is_open and self._on_packs)
                words = inset(entry, 10, 0)
                if pack.is_bundled:
                    count, words = cut_right(words, 44, 4)
                    ui.caption(count, f"{self._solved_in(pack)}/{len(self._levels_of(pack))}", RIGHT)
                self.canvas.text(pack_name(pack), words, bold=True)

    def _paint_levels(self, area: Rect) -> None:
        columns = self._columns = max(int(area.width // _CARD_WIDTH), 1)
        if self._reveal:
            self._reveal = False
            self._grid.reveal(self.index // columns)
        with self._grid.rows(self.ui, area, math.ceil(len(self.levels) / columns)) as rows:
            for at, row in rows:
                for index, place in zip(range(at * columns, len(self.levels)), grid(row, columns), strict=False):
                    self._paint_card(index, inset(place, 7))

    def _paint_card(self, index: int, card: Rect) -> None:
        ui, spot = self.ui, Spot(f"level {index + 1}", card, partial(self._start, index))
        if index == self.index or spot.name == ui.spots.hover:
            ui.surface(spot, ui.palette.panel, ui.palette.raised, chosen=index == self.index and not self._on_packs)
        else:
            ui.spots.add(spot)
        self._cards.paint(ui, card, self.pack, self.levels[index])
