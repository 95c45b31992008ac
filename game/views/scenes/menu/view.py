"""The menu view: a card for each kind of level, and a button for all else."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

import arcade
from arcade import Rect
from PIL import Image

from game.core.errors import Message
from game.core.kind import Kind
from game.core.level import Collection, Level
from game.core.recipe import Recipe
from game.kinds import KINDS
from game.language import _, translate
from game.play.playlist import Playlist, tour
from game.play.reading import slow_file_of
from game.play.resume import has_place, in_campaign, last_pack, last_place
from game.resources import __version__
from game.storage.library import Pack, bundled_packs
from game.views import images, theme
from game.views.actions import Action
from game.views.parts.forms import Use, racers_form, random_form
from game.views.shell import opening
from game.views.shell.scene import Scene
from game.views.stage.look import load_look
from game.views.stage.thumbnails import thumbnail
from game.views.theme import MARGIN
from game.views.widgets.bars import joined
from game.views.widgets.canvas import CENTRE
from game.views.widgets.layout import cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.views.widgets.screen import Handlers, arrows
from game.views.widgets.spots import Callback, Spot

_USUAL_RACERS = ["dfs", "bfs", "astar"]
_NAME, _NAME_SIZE = "Cheese & Crates", 58


@lru_cache(4)
def _showpiece(kind_name: str, width: int, height: int) -> arcade.Texture:
    kind = KINDS[kind_name]
    return images.as_texture(thumbnail(kind.showpiece, load_look(kind.look), width, height))


@lru_cache(1)
def _tilted(file: Path, pixels: int) -> arcade.Texture:
    return images.as_texture(images.resampled(file, pixels).rotate(-8, Image.Resampling.BICUBIC, expand=True))


class MenuScene(Scene):
    def on_show_view(self) -> None:
        super().on_show_view()
        self._has_place = has_place(self.window.progress)
        if not self.ui.spots.focus:
            self.ui.spots.focus = _("Continue") if self._has_place else next(iter(KINDS))

    def handlers(self) -> Handlers:
        spots = self.ui.spots
        return super().handlers() | arrows(spots.move_focus) | {Action.ACCEPT: spots.press_focused}

    def back(self) -> None:
        """One Esc too many on the way out of a level should not end the game."""
        if self.ui.spots.focus == _("Quit"):
            self.window.quit()
        self.ui.spots.focus = _("Quit")

    def _continue(self) -> None:
        pack = last_pack(self.window.progress)

        def go(read: list[Collection | Message]) -> None:
            if read:
                pack.take(read[0])
            playlist = last_place(self.window.progress, pack) or in_campaign(bundled_packs()[0], 0)
            self.window.scenes.push("play", playlist)

        file = slow_file_of(pack)
        opening.read_then(self.window, [file] if file else [], go)

    def _random(self, kind: Kind, recipe: Recipe) -> None:
        def start(scene: str, level: Level, *racers: list[str]) -> None:
            self.window.scenes.push(scene, Playlist(Pack.of(_("Random"), [level])), *racers)

        uses = [Use(_("Play"), "play", partial(start, "play")), Use(_("Watch"), "ai", partial(start, "watch"))]
        if kind.has_lab:
            uses.append(Use(_("Race"), "race", lambda level: self._choose_racers(kind, partial(start, "watch", level))))
        self.ask(random_form(self.window, recipe, uses))

    def _race(self) -> None:
        kind = next(kind for kind in KINDS.values() if kind.has_lab)
        self._choose_racers(kind, partial(self.window.scenes.push, "picker", kind))

    def _choose_racers(self, kind: Kind, then: Callable[[list[str]], None]) -> None:
        self.ask(racers_form(kind, _USUAL_RACERS, then))

    def _buttons(self) -> list[tuple[str, str, Callback]]:
        push = self.window.scenes.push
        return [
            (_("Continue") if self._has_place else _("Start"), "play", self._continue),
            (_("AI demo"), "ai", lambda: push("watch", tour())),
            (_("Race"), "race", self._race),
            *(
                (translate(kind.recipe.title), "dice", partial(self._random, kind, kind.recipe))
                for kind in KINDS.values()
                if kind.recipe
            ),
            (_("Editor"), "edit", partial(push, "editor")),
            (_("My levels"), "levels", partial(push, "picker")),
            (_("Open"), "folder", partial(opening.browse, self.window)),
            (_("Settings"), "settings", self.handlers()[Action.SETTINGS]),
        ]

    def paint(self) -> None:
        footer, page = cut_bottom(self.canvas.area, 40)
        title, rest = cut_top(page.resize(880, 630), 110, MARGIN)
        self._paint_title(title)
        cards, rest = cut_top(rest, 280, 24)
        for kind, place in zip(KINDS.values(), grid(cards, len(KINDS), gap=24), strict=True):
            self._paint_card(kind, place)
        buttons = self._buttons()
        places = grid(cut_top(rest, 186)[0], 3, (len(buttons) + 2) // 3, 12)
        for (label, icon, press), place in zip(buttons, places, strict=False):
            self.ui.button(place, label, press, icon, primary=press == self._continue and self._has_place)
        place, footer = cut_right(inset(footer, MARGIN, 0).move(dy=10), 130, MARGIN)
        self.ui.button(place, _("Quit"), self.window.quit, "power")
        help_key = self.window.keymap.label(Action.HELP)
        keys = _(
            "Arrows move, {accept} chooses, {help} helps", accept=self.window.keymap.label(Action.ACCEPT), help=help_key
        )
        self.ui.caption(footer, joined([keys, __version__]))

    def _paint_title(self, area: Rect) -> None:
        canvas, art = self.canvas, load_look().art
        left, rest = cut_left(area.resize(width=canvas.text_width(_NAME, _NAME_SIZE, bold=True) + 220), 110)
        right, middle = cut_right(rest, 110)
        canvas.art(art["cheese"], inset(left, 8))
        canvas.picture(_tilted(art["crate"], round(78 * canvas.scale)), right)
        upper, lower = cut_top(middle, 78)
        canvas.text(_NAME, upper, _NAME_SIZE, theme.ACCENT, bold=True, align=CENTRE)
        canvas.text(_("Solve it yourself, or watch the AI think"), lower, colour=self.ui.palette.muted, align=CENTRE)

    def _paint_card(self, kind: Kind, card: Rect) -> None:
        canvas, palette = self.canvas, load_look(kind.look).palette
        spot = Spot(kind.name, card, partial(self.window.scenes.push, "picker", kind), focusable=True)
        self.ui.surface(spot, palette.panel, palette.raised)
        words, picture = cut_bottom(inset(card, 20, MARGIN), 58, 8)
        pixels = canvas.pixels(picture)
        canvas.picture(_showpiece(kind.name, int(pixels.width), int(pixels.height)), picture)
        upper, lower = cut_top(words, 34)
        canvas.text(translate(kind.words.title), upper, theme.TITLE, bold=True)
        canvas.text(translate(kind.words.aim), lower, colour=palette.muted)
        canvas.icon("play", cut_right(words, 36)[0], theme.ACCENT)
