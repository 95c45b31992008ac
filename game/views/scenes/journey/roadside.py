"""Paints the part of a campaign that is in view, with the player's standings."""

from collections.abc import Callable
from functools import partial

from arcade import LBWH, XYWH

from game.language import _
from game.play import campaign
from game.play.campaign import Stop
from game.play.playlist import pack_name
from game.storage.progress import Progress
from game.views.scenes.journey import markers
from game.views.scenes.journey.lookout import Lookout
from game.views.scenes.journey.route import Region, Route
from game.views.theme import MARGIN
from game.views.widgets.controls import Controls
from game.views.widgets.spots import Spot

_FROM_THE_WALL = 40


class Roadside:
    def __init__(self, route: Route, lookout: Lookout, kind: str, progress: Progress) -> None:
        self._route, self._lookout = route, lookout
        self._scores = {stop: progress.best_score(stop.level.puzzle) for stop in route.stops}
        self.standings = {stop: campaign.stop_standing(stop, progress) for stop in route.stops}
        self.total = campaign.total(self.standings.values())
        self.next_stop = campaign.next_stop(kind, progress)
        self.by_spot = {_spot_name(stop): stop for stop in route.stops}
        self._totals = {
            region: campaign.total(self.standings[stop] for stop in campaign.stops_of(region.pack))
            for region in route.regions
        }

    def facts(self, stop: Stop) -> list[str]:
        facts = [pack_name(stop.pack), _("{number} of {count}", number=stop.at + 1, count=len(stop.pack.levels))]
        score = self._scores[stop]
        return [*facts, _("Best: {cost}", cost=score.cost)] if score and not score.helped else facts

    def paint(self, ui: Controls, taken: float, ringed: Stop | None, press: Callable[[Stop], None]) -> None:
        """The character stands at `taken`."""
        lookout, paces = self._lookout, self._lookout.paces
        regions = self._route.regions_among(paces)
        for region in regions:
            self._paint_sign(ui, region)
        for region in regions:
            for place, stop in enumerate(campaign.stops_of(region.pack), region.first_stop):
                if place not in paces:
                    continue
                (x, y), name = lookout.point(place), _spot_name(stop)
                ui.spots.add(Spot(name, XYWH(x, y, markers.STOP, markers.STOP), partial(press, stop)))
                is_ringed = stop == ringed or name == ui.spots.hover
                markers.paint_stop(ui.canvas, (x, y), self.standings[stop], stop == self.next_stop, is_ringed)
                if place != taken:
                    markers.paint_number(ui.canvas, (x, y), stop.at + 1)
            if region.trophy in paces:
                self._paint_trophy(ui, region)

    def _paint_trophy(self, ui: Controls, region: Region) -> None:
        """The last pack's gives way to the campaign's, once that is won."""
        is_grand = region.trophy == self._route.finish and self.total.is_finished
        standing = self.total if is_grand else self._totals[region]
        markers.paint_trophy(ui.canvas, self._lookout.point(region.trophy), standing, is_grand)

    def _paint_sign(self, ui: Controls, region: Region) -> None:
        lookout, band = self._lookout, self._lookout.band
        left = max(lookout.point(region.start)[0] + _FROM_THE_WALL, band.left + MARGIN)
        right = min(lookout.point(region.end)[0] - _FROM_THE_WALL, band.right - MARGIN)
        room = LBWH(left, band.top, right - left, markers.SIGN_HEIGHT)
        markers.paint_sign(ui.canvas, room, region.pack, self._totals[region])


def _spot_name(stop: Stop) -> str:
    return f"{stop.pack.name} {stop.at + 1}"
