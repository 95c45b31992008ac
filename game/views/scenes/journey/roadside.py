"""Paints the part of a campaign that is in view, with the player's standings."""

from collections.abc import Callable
from functools import partial

from arcade import LBWH, XYWH

from game.play import campaign
from game.play.campaign import Stop
from game.storage.progress import Progress
from game.views import theme
from game.views.scenes.journey import markers
from game.views.scenes.journey.lookout import Lookout
from game.views.scenes.journey.route import Region, Route
from game.views.widgets.controls import Controls
from game.views.widgets.spots import Spot

_FROM_THE_WALL = 48


class Roadside:
    def __init__(self, route: Route, lookout: Lookout, kind: str, progress: Progress) -> None:
        self._route, self._lookout = route, lookout
        self.standings = {stop: campaign.stop_standing(stop, progress) for stop in route.stops}
        self.total = campaign.total(self.standings.values())
        self.next_stop = campaign.next_stop(kind, progress)
        self.by_spot = {_spot_name(stop): stop for stop in route.stops}
        self._totals = {
            region: campaign.total(self.standings[stop] for stop in campaign.stops_of(region.pack))
            for region in route.regions
        }

    def paint(self, ui: Controls, ringed: Stop | None, press: Callable[[Stop], None]) -> None:
        lookout = self._lookout
        for region in self._route.regions_among(lookout.paces):
            for place, stop in enumerate(campaign.stops_of(region.pack), region.first_stop):
                if place not in lookout.paces:
                    continue
                at, name = lookout.point(place), _spot_name(stop)
                ui.spots.add(Spot(name, XYWH(at[0], at[1], markers.STOP, markers.STOP), partial(press, stop)))
                ring = theme.WHITE if stop == ringed or name == ui.spots.hover else None
                markers.paint_stop(ui.canvas, at, stop.at + 1, self.standings[stop], stop == self.next_stop, ring)
            if region.trophy in lookout.paces:
                markers.paint_trophy(ui.canvas, lookout.point(region.trophy), self._totals[region])
            self._paint_sign(ui, region)

    def _paint_sign(self, ui: Controls, region: Region) -> None:
        """It keeps to the middle of the window for as long as its pack's land allows."""
        lookout, standing = self._lookout, self._totals[region]
        width = markers.sign_width(ui.canvas, region.pack, standing)
        start, end = lookout.point(region.start)[0] + _FROM_THE_WALL, lookout.point(region.end)[0] - _FROM_THE_WALL
        left = min(max(lookout.band.x - width / 2, start), end - width)
        sign = LBWH(left, lookout.band.top, width, markers.SIGN_HEIGHT)
        markers.paint_sign(ui.canvas, sign, region.pack, standing)


def _spot_name(stop: Stop) -> str:
    return f"{stop.pack.name} {stop.at + 1}"
