"""The land that the road runs through: each pack's ground, scenery, light and weather, with a wall between packs."""

import math

import arcade
from arcade import LBWH, LRBT, XYWH, Rect

from game.views.scenes.journey import pictures
from game.views.scenes.journey.lookout import Lookout
from game.views.scenes.journey.route import PACE, PERIOD, Region, Route, rise
from game.views.stage.camera import ALL_DEPTHS
from game.views.stage.land import Land
from game.views.stage.light import Light
from game.views.stage.look import load_look
from game.views.stage.motes import Motes
from game.views.stamps import Stamp, Stamps

_CELL = 56
"""In units. Two make a pace."""
_ABOVE, _BELOW = 46, 52
"""The room that scenery leaves beside the road's middle, in units."""


class _Stretch:
    """One pack's land. Its cells are counted from the start of the road, and from the road's middle."""

    def __init__(self, region: Region, is_last: bool) -> None:
        self.look = load_look(region.pack.look)
        self.start, self.end = region.start, math.inf if is_last else region.end
        self.scenery: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self.land = Land(self.look, region.pack.name, self.scenery, self._is_free)
        self.light, self.motes = Light(self.look), Motes(self.look)

    def _is_free(self, cells: Rect) -> bool:
        rect = cells * _CELL
        if rect.left < self.start * PACE + _CELL / 2 or rect.right > self.end * PACE - _CELL / 2:
            return False
        heights = [rise(x / PACE) for x in (rect.left - _ABOVE / 2, rect.x, rect.right + _ABOVE / 2)]
        return rect.bottom > max(heights) + _ABOVE or rect.top < min(heights) - _BELOW


class Country:
    def __init__(self, route: Route, lookout: Lookout) -> None:
        self._route, self._lookout = route, lookout
        self._stretches: dict[Region, _Stretch] = {}
        """Only those in view, since scenery takes much memory."""
        self._camera = arcade.Camera2D(LBWH(0, 0, 1, 1), near=-ALL_DEPTHS, far=ALL_DEPTHS)
        self._road, self._walls = Stamps(), Stamps()

    def live(self, seconds: float, is_lively: bool) -> bool:
        """Returns whether the picture has changed."""
        for stretch in self._stretches.values():
            stretch.light.clock += seconds * is_lively
        changes = [stretch.motes.live(seconds, is_lively) for stretch in self._stretches.values()]
        return any(changes)

    def draw(self) -> None:
        lookout, route, window = self._lookout, self._route, arcade.get_window().rect.min_size(1, 1)
        self._stretches = {
            region: self._stretches.get(region) or _Stretch(region, region is route.regions[-1])
            for region in route.regions_among(lookout.paces)
        }
        in_sight = window.move(lookout.shift, -round(lookout.band.y * lookout.scale)) / self._tile
        if self._camera.viewport != window:
            self._camera.update_values(window)
        self._camera.zoom, self._camera.position = self._tile, in_sight.center
        self._camera.use()
        self._road.show(self._road_stamps())
        self._walls.show([stamp for region in self._stretches for stamp in self._wall_stamps(region, in_sight)])
        for stretch in self._stretches.values():
            left = max(stretch.start * lookout.pace - lookout.shift, 0)
            right = min(stretch.end * lookout.pace - lookout.shift, window.right)
            if left < right:
                self._draw_stretch(stretch, LRBT(left, right, 0, window.top), in_sight)
        arcade.get_window().ctx.scissor = None
        self._walls.draw()

    @property
    def _tile(self) -> int:
        return self._lookout.pace * _CELL // PACE

    def _draw_stretch(self, stretch: _Stretch, pixels: Rect, in_sight: Rect) -> None:
        arcade.get_window().ctx.scissor = pixels.lbwh_int
        stretch.land.resize(self._tile, self._tile)
        stretch.land.draw(in_sight)
        self._road.draw()
        stretch.scenery.draw(pixelated=True)
        stretch.light.draw(in_sight, (0, 0), 1)
        stretch.motes.draw(in_sight, self._tile, self._lookout.scale)

    def _stamp(self, texture: arcade.Texture, x: float, y: float) -> Stamp:
        """Its middle is given in pixels, and its corner falls on a whole one."""
        rect = XYWH(x, y, *texture.size)
        rect = LBWH(round(rect.left), round(rect.bottom), *texture.size) / self._tile
        return Stamp(texture, (rect.x, rect.y), rect.size)

    def _road_stamps(self) -> list[Stamp]:
        lookout, stamps = self._lookout, []
        for pace in lookout.paces:
            texture, y = pictures.road(pace % PERIOD, lookout.pace), pictures.road_middle(pace) * lookout.pace / PACE
            colour = load_look(self._route.region_at(pace).pack.look).tiles["floor"].from_afar
            stamps.append(self._stamp(texture, (pace + 0.5) * lookout.pace, y)._replace(colour=colour))
        return stamps

    def _wall_stamps(self, region: Region, in_sight: Rect) -> list[Stamp]:
        if not region.start or region.start not in self._lookout.paces:
            return []
        tile, (gate, cell) = self._tile, pictures.border(load_look(region.pack.look), self._tile)
        x, y = region.start * self._lookout.pace, round(rise(region.start) * self._lookout.scale)
        rows = [side * (row + 0.5) for side in (1, -1) for row in range(2, int(in_sight.height))]
        return [self._stamp(gate, x, y), *(self._stamp(cell, x, y + row * tile) for row in rows)]
