"""The land that the road runs through: each pack's ground, scenery, light and weather, with a wall between packs."""

import arcade
from arcade import LBWH, LRBT, Rect
from arcade.types import Color

from game.views import images
from game.views.scenes.journey import pictures
from game.views.scenes.journey.lookout import Lookout
from game.views.scenes.journey.planting import CELL, plantings
from game.views.scenes.journey.route import PACE, PERIOD, Region, Route, rise
from game.views.stage.land import Land
from game.views.stage.light import Light
from game.views.stage.look import load_look
from game.views.stage.motes import Motes
from game.views.stamps import Stamp, Stamps

_GATE_CELLS = 4


def _stamp(texture: arcade.Texture, x: float, y: float, tile: int) -> Stamp:
    """Its middle is given in pixels, and its corner falls on a whole one."""
    rect = LBWH(round(x) - texture.width // 2, round(y) - texture.height // 2, texture.width, texture.height) / tile
    return Stamp(texture, (rect.x, rect.y), rect.size)


class _Stretch:
    """One pack's land, at one size. Its cells are counted from the start of the road, and from the road's middle."""

    def __init__(self, region: Region, scale: float, tile: int) -> None:
        self._scale, self._tile = scale, tile
        look = load_look(region.pack.look)
        self._bare_land = Land(look, "", arcade.SpriteList(), lambda rect: False)
        self._bare_land.resize(tile, tile)
        self._scenery, self._light, self._motes = Stamps(), Light(look), Motes(look)
        textures = {
            name: images.as_texture(images.resampled(look.art[name], round(art.size * tile)))
            for name, art in look.scenery.items()
        }
        self._scenery.show(
            [_stamp(textures[name], rect.x * scale, rect.y * scale, tile) for name, rect in plantings(region)]
        )

    def live(self, seconds: float, is_lively: bool) -> bool:
        self._light.clock += seconds * is_lively
        return self._motes.live(seconds, is_lively)

    def draw(self, in_sight: Rect, road: Stamps) -> None:
        self._bare_land.draw(in_sight)
        road.draw()
        self._scenery.draw()
        self._light.draw(in_sight, (0, 0), 1)
        self._motes.draw(in_sight, self._tile, self._scale)


class Country:
    def __init__(self, route: Route, lookout: Lookout) -> None:
        self._route, self._lookout = route, lookout
        self._stretches: dict[tuple[Region, int], _Stretch] = {}
        """By their pixels in a pace. Only those in view are kept, since scenery takes much memory."""
        self._camera = arcade.Camera2D(LBWH(0, 0, 1, 1))
        self._road, self._walls = Stamps(), Stamps()
        self._laid_for: object = None

    def live(self, seconds: float, is_lively: bool) -> bool:
        """Returns whether the picture has changed."""
        changes = [stretch.live(seconds, is_lively) for stretch in self._stretches.values()]
        return any(changes)

    def draw(self) -> None:
        lookout, window = self._lookout, arcade.get_window()
        whole, scale = window.rect.min_size(1, 1), lookout.pace / PACE
        tile, regions = round(CELL * scale), self._route.regions_among(lookout.paces)
        keys = [(region, lookout.pace) for region in regions]
        self._stretches = {key: self._stretches.get(key) or _Stretch(key[0], scale, tile) for key in keys}
        in_sight = whole.move(lookout.shift, -round(lookout.band.y * lookout.scale)) / tile
        if self._camera.viewport != whole:
            self._camera.update_values(whole)
        self._camera.zoom, self._camera.position = tile, in_sight.center
        self._camera.use()
        if (keys, whole) != self._laid_for:
            self._laid_for = keys, whole
            self._lay_road(regions, in_sight, tile)
        borders = [min(max(region.start * lookout.pace - lookout.shift, 0), whole.right) for region in regions[1:]]
        for stretch, left, right in zip(self._stretches.values(), [0, *borders], [*borders, whole.right], strict=True):
            if left < right:
                window.ctx.scissor = LRBT(left, right, 0, whole.top).lbwh_int
                stretch.draw(in_sight, self._road)
        window.ctx.scissor = None
        self._walls.draw()

    def _lay_road(self, regions: list[Region], in_sight: Rect, tile: int) -> None:
        paces = range(regions[0].start - 1, min(regions[-1].end, self._route.finish))
        self._road.show([self._road_stamp(pace, tile) for pace in paces])
        self._walls.show([stamp for region in regions[1:] for stamp in self._wall_stamps(region, in_sight, tile)])

    def _road_stamp(self, pace: int, tile: int) -> Stamp:
        width, look = self._lookout.pace, load_look(self._route.region_at(pace).pack.look)
        x, y = pace * width + width // 2, pictures.road_middle(pace) * width / PACE
        colour = Color(*look.tiles["floor"].from_afar)
        return _stamp(pictures.road(pace % PERIOD, width), x, y, tile)._replace(colour=colour)

    def _wall_stamps(self, region: Region, in_sight: Rect, tile: int) -> list[Stamp]:
        wall = pictures.wall(load_look(region.pack.look), tile)
        gate = images.texture(load_look("journey").art["gate"], _GATE_CELLS * tile)
        x, y = region.start * self._lookout.pace, round(rise(region.start) * self._lookout.scale)
        heights = [y + side * row * tile for side in (1, -1) for row in range(2, int(in_sight.height))]
        return [*(_stamp(wall, x, height, tile) for height in heights), _stamp(gate, x, y, tile)]
