"""A look's place with no board in it, to stand behind a menu."""

from collections.abc import Sequence

import arcade
from arcade import LBWH, Rect

from game.views.stage.camera import ALL_DEPTHS
from game.views.stage.land import Land
from game.views.stage.light import Light
from game.views.stage.look import Look
from game.views.stage.motes import Motes

_CELL = 48
"""In units."""


class Backdrop:
    def __init__(self, look: Look, seed: str = "") -> None:
        self.look = look
        self._camera = arcade.Camera2D(LBWH(0, 0, 1, 1), near=-ALL_DEPTHS, far=ALL_DEPTHS)
        self._scenery: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._land = Land(look, seed, self._scenery, self._is_free)
        self._light, self._motes = Light(look), Motes(look)
        self._clear: list[Rect] = []
        self._in_sight, self._scale = LBWH(0, 0, 1, 1), 1.0

    def frame(self, viewport: Rect, scale: float, clear: Sequence[Rect] = (), shift: float = 0) -> None:
        """Lengths are the window's pixels. The land is scrolled left by `shift`, and no scenery stands in `clear`."""
        tile, camera, viewport = round(_CELL * scale), self._camera, viewport.min_size(1, 1)
        if camera.viewport != viewport:
            camera.update_values(viewport)
        self._scale, self._in_sight = scale, viewport.move(dx=round(shift)) / tile
        camera.zoom, camera.position = tile, self._in_sight.center
        self._land.resize(tile, tile)
        on_the_land = [rect.move(dx=round(shift)) / tile for rect in clear]
        if on_the_land != self._clear:
            self._clear = on_the_land
            self._land.clear()

    def _is_free(self, rect: Rect) -> bool:
        return not any(rect.overlaps(clear) for clear in self._clear)

    def live(self, seconds: float, is_lively: bool) -> bool:
        """Returns whether the picture has changed."""
        if is_lively:
            self._light.clock += seconds
        return self._motes.live(seconds, is_lively)

    def draw(self) -> None:
        self._camera.use()
        self._land.draw(self._in_sight)
        self._scenery.draw(pixelated=True)
        self._light.draw(self._in_sight, (0, 0), 1)
        self._motes.draw(self._in_sight, self._camera.zoom, self._scale)
