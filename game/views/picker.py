"""Choose a pack on the left, and one of its levels on the right."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.errors import Message
from game.core.level import Level
from game.language import _, sentence, translate
from game.play.playlist import pack_name
from game.play.reading import PackReader
from game.play.resume import in_campaign
from game.render import theme
from game.render.box import Box
from game.render.scroller import Scroller
from game.render.theme import GAP, MARGIN
from game.render.widgets import Spot
from game.storage.library import Pack, bundled_packs
from game.views import routes
from game.views.bars import Toolbar, header
from game.views.dialog import Button, Dialog
from game.views.keys import Action
from game.views.level_cards import LevelCards
from game.views.scene import Scene
from game.views.screen import ARROWS, Handlers

if TYPE_CHECKING:
    from game.views.window import GameWindow

_SIDEBAR, _CARD = 236, (176, 184)


class Picker(Scene):
    def __init__(
        self, window: "GameWindow", kind: str | None, racers: list[str] | None = None, first: Pack | None = None
    ) -> None:
        """With no kind, it shows "My levels". With racers, a level opens as their race."""
        super().__init__(window, theme.PALETTES[kind or "warehouse"])
        self._kind, self._racers = kind, racers
        self.packs = [pack for pack in bundled_packs() if kind in pack.kinds]
        if kind is None or racers:
            self.packs += window.my_levels.packs()
        if first:
            same = [pack for pack in self.packs if pack.files == first.files]
            self.packs = [first if pack in same else pack for pack in self.packs] if same else [first, *self.packs]
        self._pack_list, self._grid = Scroller(56), Scroller(_CARD[1])
        self._cards = LevelCards(window.progress)
        self._reader = PackReader()
        self._solved: dict[Pack, int] = {}
        self._columns, self._on_packs, self._reveal = 1, False, False
        self.pack, self.index = Pack.of("", []), 0
        self.levels: list[Level] = []
        unfinished = [
            pack for pack in self.packs if pack.is_bundled and self._solved_in(pack) < len(self._levels_of(pack))
        ]
        if self.packs:
            self._choose(first or (unfinished or self.packs)[0])

    def _levels_of(self, pack: Pack) -> list[Level]:
        return [level for level in pack.levels if self._kind in (None, level.kind)]

    def _is_solved(self, level: Level) -> bool:
        return not level.error and self.window.progress.is_finished(level.puzzle)

    def _solved_in(self, pack: Pack) -> int:
        if pack not in self._solved:
            self._solved[pack] = sum(map(self._is_solved, self._levels_of(pack)))
        return self._solved[pack]

    def on_show_view(self) -> None:
        super().on_show_view()
        self._cards, self._solved = LevelCards(self.window.progress), {}
        self._select_unsolved(self.index)

    def _select_unsolved(self, first: int) -> None:
        later = range(first, len(self.levels))
        self._select(next((at for at in later if not self._is_solved(self.levels[at])), first))

    def _choose(self, pack: Pack) -> None:
        self._reader.begin(pack)
        self.pack, self.levels = pack, [] if self._reader.is_busy else self._levels_of(pack)
        self._pack_list.reveal(self.packs.index(pack))
        self._grid.rewind()
        self._select_unsolved(0)

    def _select(self, index: int) -> None:
        self.index = min(max(index, 0), max(len(self.levels) - 1, 0))
        self._reveal = True

    def handlers(self) -> Handlers:
        handlers = super().handlers() | {action: partial(self._move, *way) for action, way in ARROWS.items()}
        if self.pack.files and self.pack.files[0].parent == self.window.my_levels.folder:
            handlers[Action.REMOVE] = self._ask_to_remove
        if not self.levels:
            return handlers
        page = self._grid.page * self._columns
        return handlers | {
            Action.ACCEPT: self._accept,
            Action.AI: lambda: self._open(self.index, []),
            Action.EDIT: lambda: routes.edit(self.window, self.pack, self.levels[self.index]),
            Action.PAGE_UP: lambda: self._select(self.index - page),
            Action.PAGE_DOWN: lambda: self._select(self.index + page),
            Action.FIRST: lambda: self._select(0),
            Action.LAST: lambda: self._select(len(self.levels)),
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
            self._open(self.index, self._racers)

    def _open(self, index: int, solvers: list[str] | None) -> None:
        self.index, self._on_packs, level = index, False, self.levels[index]
        if isinstance(level.content, Message):
            self.ask(Dialog(_("Invalid level"), sentence(level.content), buttons=[Button(_("Close"))]))
        else:
            self.window.push(routes.level_scene(self.window, in_campaign(self.pack, level.number - 1), solvers))

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            kept = self.window.my_levels.remove(self.pack.files[0])
            self.window.replace(Picker(self.window, self._kind, self._racers))
            self.window.tell(Message("the file was moved to {file}", file=kept))

        text = _("Take {name} off this list? Your solutions are kept.", name=self.pack.name)
        self.ask(Dialog(_("Remove"), text, buttons=[Button(_("Cancel")), Button(_("Remove"), remove)]))

    def scroll(self, clicks: float) -> None:
        (self._pack_list if self._pack_list.area.contains(*self.pointer) else self._grid).scroll(clicks)

    def update(self, seconds: float) -> bool:
        if was_read := self._reader.poll():
            self._choose(self.pack)
        seconds = 1 if self.window.settings.reduced_motion else seconds
        return self._grid.glide(seconds) | self._pack_list.glide(seconds) | self._cards.unfinished | was_read

    def close(self) -> None:
        self._reader.close()

    def paint(self) -> None:
        names = {"maze": _("Maze"), "warehouse": _("Warehouse"), None: _("My levels")}
        title = _("Choose a maze for the race") if self._racers else names[self._kind]
        tools = Toolbar(self, header(self, title, ", ".join(self._racers or ())))
        tools.tool(Action.ACCEPT, "play", _("Race") if self._racers else _("Play"))
        tools.tool(Action.AI, "ai", _("Watch the AI"))
        tools.tool(Action.EDIT, "edit", _("Edit a copy"))
        tools.tool(Action.OPEN, "folder", _("Open"), right=True)
        if self._kind is None:
            tools.tool(Action.PASTE, "copy", _("Paste"), right=True)
            tools.tool(Action.REMOVE, "close", _("Remove"), right=True)
        if not self.packs:
            text = _(
                "Nothing here yet. Open a file, drop one on this window, paste a level, or draw one in the editor."
            )
            self.canvas.paragraph(text, tools.above.centred(520, 100), 20, self.ui.palette.muted, 0.5)
            return
        sidebar, rest = tools.above.cut_left(_SIDEBAR)
        self._paint_packs(sidebar)
        about, grid = rest.cut_top(44)
        text = translate(self.pack.about) or _("Levels: {count}", count=len(self.levels))
        text = _("Reading the file…") if self._reader.is_busy else text
        self.canvas.text(text, about.inset(MARGIN, 0), 16, self.ui.palette.muted)
        if self.pack.problem:
            self.canvas.paragraph(sentence(self.pack.problem), grid.inset(MARGIN), colour=theme.BAD)
        self._paint_levels(grid.cut_left(GAP)[1])

    def _paint_packs(self, area: Box) -> None:
        ui, palette = self.ui, self.ui.palette
        self.canvas.fill(area, palette.panel)
        with self._pack_list.rows(ui, area.inset(0, GAP).cut_left(6)[1], len(self.packs)) as rows:
            for at, row in rows:
                pack, box = self.packs[at], row.inset(4)
                spot = Spot(f"pack {at}", box, partial(self._choose, pack))
                ui.surface(
                    spot,
                    palette.lit if pack is self.pack else palette.panel,
                    chosen=pack is self.pack and self._on_packs,
                )
                words = box.inset(10, 0)
                if pack.is_bundled:
                    count, words = words.cut_right(44, 4)
                    ui.caption(count, f"{self._solved_in(pack)}/{len(self._levels_of(pack))}", 1)
                self.canvas.text(pack_name(pack), words, 16, bold=True)

    def _paint_levels(self, area: Box) -> None:
        ui, columns = self.ui, max(int(area.width // _CARD[0]), 1)
        self._columns = columns
        if self._reveal:
            self._reveal = False
            self._grid.reveal(self.index // columns)
        self._cards.begin_frame()
        with self._grid.rows(ui, area, -(-len(self.levels) // columns)) as rows:
            for at, row in rows:
                for index, place in zip(range(at * columns, len(self.levels)), row.grid(columns), strict=False):
                    spot = Spot(f"level {index + 1}", place.inset(7), partial(self._open, index, self._racers))
                    if index == self.index or spot.name == ui.hover:
                        ui.surface(
                            spot, ui.palette.panel, ui.palette.raised, index == self.index and not self._on_packs
                        )
                    else:
                        ui.spots.append(spot)
                    self._cards.paint(ui, place.inset(7), self.pack, self.levels[index])
