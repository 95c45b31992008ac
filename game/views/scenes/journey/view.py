"""Choose a level of a campaign by walking to it."""

from functools import partial

from arcade import XYWH, Rect

from game.core.kind import Kind
from game.kinds import KINDS
from game.language import _
from game.play import campaign
from game.play.campaign import Stop
from game.play.resume import in_campaign
from game.play.story import Tale
from game.storage.library import campaign as packs_of
from game.views.actions import Action
from game.views.parts.hero import Hero
from game.views.parts.level_controls import edit_a_copy
from game.views.parts.portraits import hero_of
from game.views.parts.preview import paint_preview
from game.views.parts.tabs import TABS, Tabs, press_or_leave_tabs
from game.views.parts.tally import paint_tally, tally_width
from game.views.scenes.journey.country import Country
from game.views.scenes.journey.lookout import Lookout
from game.views.scenes.journey.markers import SIGN_HEIGHT
from game.views.scenes.journey.outings import Outings
from game.views.scenes.journey.roadside import Roadside
from game.views.scenes.journey.route import PACE, Route
from game.views.scenes.journey.story_card import paint_story_card
from game.views.scenes.journey.traveller import Traveller
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.stage.look import load_look
from game.views.theme import FLOATING_BAR, GAP, MARGIN
from game.views.widgets import faces
from game.views.widgets.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from game.views.widgets.screen import Handlers, arrows
from game.views.widgets.spots import Spot

_ROAD = "road"
_DESK, _WIDEST_DESK, _OUTINGS = 156, 1000, 300
_BEHIND = 0.5
"""How far the companion keeps behind, in paces."""


class JourneyScene(Scene):
    def __init__(self, window: GameWindow, kind: Kind | None = None, on_tabs: bool = False) -> None:
        """With no kind, it shows the campaign that was played last."""
        super().__init__(window)
        self.kind = kind = kind or KINDS[campaign.last_campaign(window.progress)]
        self.route = Route(packs_of(kind.name))
        self.lookout = Lookout(self.route.length)
        self.stop = self._where_to_stand(self.route.stops[0])
        self.traveller, self._hero = Traveller(self.route.place_of(self.stop)), Hero(hero_of(kind.name), 100)
        self._companion = kind.companion and Hero(kind.companion, 100)
        self._country, self._tabs = Country(self.route, self.lookout), Tabs(window, kind.name)
        self._outings = kind.recipe and Outings(window, kind, kind.recipe)
        self._last_played = campaign.last_stop(kind.name, window.progress)
        self._wins = -1
        self.ui.spots.focus = TABS if on_tabs else _ROAD
        self.command_names = {
            Action.AI: (_("Watch the AI"), "ai"),
            Action.PAGE_UP: (_("Previous pack"), "left"),
            Action.PAGE_DOWN: (_("Next pack"), "right"),
        }

    def _where_to_stand(self, otherwise: Stop) -> Stop:
        name, progress = self.kind.name, self.window.progress
        return campaign.next_stop(name, progress) or campaign.last_stop(name, progress) or otherwise

    def on_show_view(self) -> None:
        """After a new win the character goes on. Otherwise it stays with the level that was played last."""
        super().on_show_view()
        progress = self.window.progress
        self.roadside = Roadside(self.route, self.lookout, self.kind.name, progress)
        played = campaign.last_stop(self.kind.name, progress)
        if self.roadside.total.finished != self._wins:
            self.stop = self._where_to_stand(self.stop)
        elif played and played != self._last_played:
            self.stop = played
        self._wins, self._last_played, self.ui.spots.hover = self.roadside.total.finished, played, None
        self._go_to(self.stop)
        if self._outings:
            self._outings.refresh()

    def handlers(self) -> Handlers:
        route, stop, spots = self.route, self.stop, self.ui.spots
        return {
            **super().handlers(),
            **arrows(spots.move_focus),
            Action.ACCEPT: partial(press_or_leave_tabs, spots),
            Action.AI: partial(self._open, "watch", stop),
            Action.EDIT: partial(edit_a_copy, self.window, stop.pack, stop.level),
            Action.PAGE_UP: partial(self._turn_page, -1),
            Action.PAGE_DOWN: partial(self._turn_page, 1),
            Action.FIRST: partial(self._go_to, route.stops[0]),
            Action.LAST: partial(self._go_to, route.stops[-1]),
        }

    def _go_to(self, stop: Stop) -> None:
        self.stop, self.ui.spots.hover = stop, None
        self.traveller.goal = self.route.place_of(stop)
        self.lookout.show(self.traveller.goal)

    def _walk(self, by: int) -> None:
        self.window.sounds.play("step")
        self._go_to(self.route.moved(self.stop, by))

    def _turn_page(self, by: int) -> None:
        self._go_to(self.route.pack_moved(self.stop, by))

    def _open(self, scene: str, stop: Stop) -> None:
        self.stop = stop
        self.window.scenes.push(scene, in_campaign(*stop, self.kind.name))

    def scroll(self, clicks: float) -> None:
        self._slide(-clicks)

    def drag(self, button: int, right: float, up: float) -> None:
        self._slide(-right / PACE, at_once=True)

    def _slide(self, paces: float, at_once: bool = False) -> None:
        """The character is never left behind."""
        lookout = self.lookout
        lookout.slide(paces, at_once)
        reach = lookout.span / 2 - 1
        self.stop = self.route.nearest(min(max(self.traveller.goal, lookout.middle - reach), lookout.middle + reach))
        self.traveller.goal = self.route.place_of(self.stop)

    def update(self, seconds: float) -> bool:
        is_lively, is_calm = self.window.is_lively, self.window.settings.reduced_motion
        changes = [
            self.lookout.glide(1 if is_calm else seconds),
            self.traveller.live(seconds, is_lively, is_calm),
            self._country.live(seconds, is_lively),
            self._outings and self._outings.notice_midnight(),
        ]
        return any(changes)

    def paint(self) -> None:
        ui, canvas = self.ui, self.canvas
        ui.palette = load_look(self.stop.pack.look).palette
        desk, self.toast_area = cut_bottom(canvas.area, _DESK + 2 * MARGIN)
        band = cut_top(self.toast_area, FLOATING_BAR + SIGN_HEIGHT + GAP)[1]
        self.lookout.frame(band, canvas.scale)
        canvas.stage(self._country.draw)
        # It has no width, so that a drag reaches the scene.
        road = band.resize(width=0)
        ui.spots.add(Spot(_ROAD, road, partial(self._open, "play", self.stop), focusable=True, adjust=self._walk))
        self.roadside.paint(
            ui, self.traveller.place, self.stop if ui.spots.focus == _ROAD else None, partial(self._open, "play")
        )
        self._paint_travellers()
        self._paint_top()
        self._paint_page_turners(band)
        desk = desk.resize(min(desk.width - 2 * MARGIN, _WIDEST_DESK), _DESK)
        if self._outings:
            side, desk = cut_right(desk, _OUTINGS, MARGIN)
            self._outings.paint(ui, side)
        elif self.stop.pack.story:
            side, desk = cut_right(desk, _OUTINGS, MARGIN)
            tale, scenes = Tale(self.stop.pack, self.stop.pack.story), self.window.scenes
            paint_story_card(ui, side, tale, partial(scenes.push, "story", tale, scenes.pop))
        self._paint_level(desk, self.roadside.by_spot.get(ui.spots.hover or "", self.stop))

    def _paint_travellers(self) -> None:
        """The companion joins at the first pack of the journey's own kind."""
        traveller = self.traveller
        if self._companion and self.kind.name in self.route.region_at(traveller.place).pack.kinds:
            self._companion.paint(self.canvas, self.lookout.point(traveller.place - _BEHIND), traveller.moment)
        x, y = self.lookout.point(traveller.place)
        self._hero.paint(self.canvas, (x, y - 2), traveller.moment)

    def _paint_top(self) -> None:
        bars, total = self.bars(floating=True), self.roadside.total
        bars.heading("")
        self._tabs.paint(self.ui, bars.top)
        place = cut_right(cut_right(inset(bars.top, 11), 64)[1], tally_width(self.canvas, total) + 24)[0]
        self.ui.card(place, self.ui.palette.bar)
        paint_tally(self.canvas, place, total)

    def _paint_page_turners(self, band: Rect) -> None:
        y = band.bottom + 22
        if self.stop != self.route.stops[0]:
            self.ui.icon_button(XYWH(band.left + 39, y, 56, 52), "left", partial(self._turn_page, -1))
        if self.stop != self.route.stops[-1]:
            self.ui.icon_button(XYWH(band.right - 39, y, 56, 52), "right", partial(self._turn_page, 1))

    def _paint_level(self, card: Rect, stop: Stop) -> None:
        ui, standing = self.ui, self.roadside.standings[stop]
        ui.card(card)
        row = cut_bottom(paint_preview(self.canvas, card, stop, self.roadside.facts(stop), ui.palette), 52)[0]
        button, rest = cut_right(row, 160)
        ui.button(button, _("Play"), partial(self._open, "play", stop), "play", primary=True, focusable=False)
        faces.stars(self.canvas, cut_left(rest.resize(height=40), 124)[0], standing.stars)
