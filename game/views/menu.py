"""The first screen."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

import arcade

from game import __version__
from game.core.errors import Message
from game.core.level import Collection, Level
from game.core.puzzle import Puzzle
from game.language import _
from game.maze.rules import Maze
from game.play.playlist import Playlist, tour
from game.play.reading import slow_file_of
from game.play.resume import has_place, in_campaign, last_pack, last_place
from game.render import images, theme
from game.render.box import Box
from game.render.theme import MARGIN
from game.render.thumbnails import thumbnail
from game.render.widgets import Callback, Spot
from game.storage.library import Pack, bundled_packs
from game.views import forms, routes
from game.views.editor import open_editor
from game.views.keys import Action
from game.views.picker import Picker
from game.views.scene import Scene
from game.views.screen import Handlers, Screen
from game.warehouse.rules import Warehouse

if TYPE_CHECKING:
    from game.views.window import GameWindow

_SHOWPIECES: dict[str, Puzzle] = {
    "maze": Maze(["11111111111", "1m00100~0e1", "11101010111", "10000010001", "11111111111"]),
    "warehouse": Warehouse(["###########", "#   #   ..#", "# @$  $ # #", "#   #    *#", "###########"]),
}


@lru_cache(2)
def _picture(kind: str, width: int, height: int) -> arcade.Texture:
    return images.as_texture(thumbnail(_SHOWPIECES[kind], width, height))


class Menu(Scene):
    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)

    def on_show_view(self) -> None:
        super().on_show_view()
        self.ui.focus = self.ui.focus or (_("Continue") if has_place(self.window.progress) else "maze")

    def handlers(self) -> Handlers:
        return super().handlers() | Screen.handlers(self)

    def back(self) -> None:
        """One Esc too many on the way out of a level should not end the game."""
        if self.ui.focus == _("Quit"):
            self.window.quit()
        self.ui.focus = _("Quit")

    def _continue(self) -> None:
        pack = last_pack(self.window.progress)

        def go(read: list[Collection | Message]) -> None:
            if read:
                pack.take(read[0])
            playlist = last_place(self.window.progress, pack) or in_campaign(bundled_packs()[0], 0)
            self.window.push(routes.level_scene(self.window, playlist))

        file = slow_file_of(pack)
        routes.read_then(self.window, [file] if file else [], go)

    def _start(self, solvers: list[str] | None, level: Level) -> None:
        self.window.push(routes.level_scene(self.window, Playlist(Pack.of(_("Random"), [level])), solvers))

    def _random(self, kind: str) -> None:
        uses: list[tuple[str, str, forms.Then]] = [
            (_("Play"), "play", partial(self._start, None)),
            (_("Watch"), "ai", partial(self._start, [])),
        ]
        if kind == "maze":
            uses.append((_("Race"), "race", lambda level: self._race(partial(self._start, level=level))))
        self.ask((forms.maze_form if kind == "maze" else forms.warehouse_form)(self.window, uses))

    def _race(self, then: Callable[[list[str]], None]) -> None:
        self.ask(forms.racers_form(["dfs", "bfs", "astar"], then))

    def _pick(self, kind: str | None, solvers: list[str] | None = None) -> None:
        self.window.push(Picker(self.window, kind, solvers))

    def paint(self) -> None:
        ui, canvas, window = self.ui, self.canvas, self.window
        footer, page = canvas.area.cut_bottom(40)
        title, rest = page.centred(880, 630).cut_top(110, MARGIN)
        self._paint_title(title)
        cards, rest = rest.cut_top(280, 24)
        for kind, place in zip(_SHOWPIECES, cards.grid(2, gap=24), strict=True):
            self._paint_card(kind, place)
        buttons: list[tuple[str, str, Callback]] = [
            (_("Continue") if has_place(window.progress) else _("Start"), "play", self._continue),
            (_("AI demo"), "ai", lambda: window.push(routes.level_scene(window, tour(), []))),
            (_("Race"), "race", lambda: self._race(partial(self._pick, "maze"))),
            (_("Random maze"), "dice", partial(self._random, "maze")),
            (_("Random warehouse"), "dice", partial(self._random, "warehouse")),
            (_("Editor"), "edit", partial(open_editor, window)),
            (_("My levels"), "levels", partial(self._pick, None)),
            (_("Open"), "folder", partial(routes.browse, window)),
            (_("Settings"), "settings", self.handlers()[Action.SETTINGS]),
        ]
        for (label, icon, press), place in zip(buttons, rest.cut_top(186)[0].grid(3, 3, 12), strict=True):
            ui.button(place, label, press, icon, primary=press == self._continue and has_place(window.progress))
        quit_place, footer = footer.inset(MARGIN, 0)._replace(y=footer.y - 10).cut_right(130, MARGIN)
        ui.button(quit_place, _("Quit"), window.quit, "power")
        ui.caption(footer, _("Arrows move, Enter chooses, F1 helps") + f"  ·  {__version__}")

    def _paint_title(self, box: Box) -> None:
        canvas, name = self.canvas, "Cheese & Crates"
        left, rest = box.centred(canvas.text_width(name, 58, True) + 220, box.height).cut_left(110)
        right, middle = rest.cut_right(110)
        canvas.image("cheese", left.inset(8))
        canvas.image("crate", right.inset(16), angle=8)
        upper, lower = middle.cut_top(78)
        canvas.text(name, upper, 58, theme.ACCENT, bold=True, align=0.5)
        canvas.text(_("Solve it yourself, or watch the AI think"), lower, colour=self.ui.palette.muted, align=0.5)

    def _paint_card(self, kind: str, box: Box) -> None:
        canvas, palette = self.canvas, theme.PALETTES[kind]
        self.ui.surface(Spot(kind, box, partial(self._pick, kind), True), palette.panel, palette.raised)
        words, picture = box.inset(20, MARGIN).cut_bottom(58, 8)
        pixels = picture.scaled(canvas.scale)
        canvas.stamp(_picture(kind, int(pixels.width), int(pixels.height)), *pixels.centre)
        upper, lower = words.cut_top(34)
        name, about = (_("Maze"), _("Lead the mouse to the cheese"))
        if kind == "warehouse":
            name, about = _("Warehouse"), _("Push every crate onto a goal")
        canvas.text(name, upper, theme.TITLE, bold=True)
        canvas.text(about, lower, colour=palette.muted)
        canvas.image("icon_play", words.cut_right(36)[0], theme.ACCENT)
