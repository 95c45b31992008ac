"""The one door to the lab: searches of mazes and over states, races and the Classics."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from arcade import Rect

from game.core.level import Level
from game.core.recipe import Recipe
from game.kinds import KINDS
from game.lab.tree_timeline import searches_of
from game.language import _, translate
from game.play.playlist import Playlist
from game.storage.library import Pack, bundled_packs
from game.views import images, theme
from game.views.actions import Action
from game.views.parts.forms import Use, racers_form, random_form
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.stage.backdrop import Backdrop
from game.views.stage.look import load_look
from game.views.theme import MARGIN
from game.views.widgets.canvas import CENTRE
from game.views.widgets.dialog import Button, Dialog
from game.views.widgets.layout import cut_bottom, cut_top, grid, inset
from game.views.widgets.screen import Handlers, arrows
from game.views.widgets.spots import Callback, Spot

_USUAL_RACERS = ["dfs", "bfs", "astar"]
_PAGE = 930, 456


class Door(NamedTuple):
    picture: str
    title: str
    about: str
    enter: Callback


class LabDoorScene(Scene):
    def __init__(self, window: GameWindow) -> None:
        self._kind = next(kind for kind in KINDS.values() if kind.has_lab)
        look = load_look(self._kind.look)
        super().__init__(window, look.palette)
        self._backdrop = Backdrop(look)
        self.ui.spots.focus = "searches"

    def handlers(self) -> Handlers:
        spots = self.ui.spots
        return super().handlers() | arrows(spots.move_focus) | {Action.ACCEPT: spots.press_focused}

    def update(self, seconds: float) -> bool:
        return self._backdrop.live(seconds, self.window.is_lively)

    def _doors(self) -> list[Door]:
        picker = partial(self.window.scenes.push, "picker")
        classics = next(pack for pack in bundled_packs() if not pack.look)
        return [
            Door(
                "searches",
                _("Searches"),
                _("Choose a maze, and follow one search step by step: bfs, dfs, A* and more."),
                partial(picker, self._kind, [self._kind.default_solver]),
            ),
            Door(
                "races",
                _("Races"),
                _("Set two to four searches on the same maze, side by side."),
                partial(self._choose_racers, partial(picker, self._kind)),
            ),
            Door(
                "states",
                _("States"),
                _("Watch the android plan: states, operators and the search tree."),
                partial(self._choose_kind, classics),
            ),
            Door("classics", translate(classics.name), translate(classics.about), partial(picker, first=classics)),
        ]

    def _choose_kind(self, classics: Pack) -> None:
        push, buttons = self.window.scenes.push, []
        for kind in KINDS.values():
            if searches := searches_of(kind)[:1]:
                buttons.append(Button(translate(kind.words.title), partial(push, "picker", kind, searches)))
                for level in (level for level in classics.levels if level.kind == kind.name):
                    exercise = partial(push, "watch", Playlist(classics, level.number - 1), searches)
                    buttons.insert(0, Button(_("The exercise"), exercise))
        text = _("The whole search of the classic exercise fits on the screen. Or choose any other level.")
        self.ask(Dialog(_("States"), text, buttons=buttons, width=640))

    def _choose_racers(self, then: Callable[[list[str]], None]) -> None:
        self.ask(racers_form(self._kind, _USUAL_RACERS, then))

    def _random(self, recipe: Recipe) -> None:
        def watch(level: Level, *racers: list[str]) -> None:
            self.window.scenes.push("watch", Playlist(Pack.of(_("Random"), [level])), *racers)

        race = Use(_("Race"), "race", lambda level: self._choose_racers(partial(watch, level)))
        self.ask(random_form(self.window, recipe, [Use(_("Watch"), "ai", watch), race]))

    def paint(self) -> None:
        canvas = self.canvas
        bars = self.bars(floating=True)
        page = canvas.area.resize(*_PAGE).move(dy=-MARGIN)
        self._backdrop.frame(canvas.pixels(canvas.area), canvas.scale, clear=[canvas.pixels(page)])
        canvas.stage(self._backdrop.draw)
        bars.heading(_("Lab"), _("See how the AI finds its way"))
        row, cards = cut_bottom(page, 52, 28)
        for door, place in zip(self._doors(), grid(cards, 4, gap=14), strict=True):
            self._paint_door(door, place)
        left, right = grid(row.resize(width=592), 2, gap=24)
        if recipe := self._kind.recipe:
            self.ui.button(left, translate(recipe.title), partial(self._random, recipe), "dice")
        self.ui.button(right, _("Open a file"), self.handlers()[Action.OPEN], "folder")

    def _paint_door(self, door: Door, place: Rect) -> None:
        canvas, palette = self.canvas, self.ui.palette
        self.ui.surface(Spot(door.picture, place, door.enter, focusable=True), palette.panel, palette.raised)
        inner = inset(place, 12)
        picture, rest = cut_top(inner, inner.width, 10)
        canvas.art(images.icon(door.picture), picture)
        title, about = cut_top(rest, 44, 2)
        canvas.text(door.title, title, theme.HEADING + 4, bold=True, align=CENTRE)
        canvas.paragraph(door.about, inset(about, 4, 0), theme.LABEL, palette.muted, centred=True)
