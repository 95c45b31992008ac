"""A look's light over all that is on the stage. In fog, a lantern instead, and a veil over what it never showed."""

from functools import lru_cache
from pathlib import Path

import arcade
from arcade import Rect
from arcade.gl import CLAMP_TO_EDGE, DST_COLOR, ONE_MINUS_SRC_ALPHA, SRC_ALPHA, SRC_COLOR, Texture2D
from arcade.types import Point2
from PIL import ImageStat

from game.core.fog import Fog
from game.core.terrain import Terrain
from game.views import images
from game.views.stage.look import Look
from game.views.stage.places import Block, Place
from game.views.stage.planes import Plane

_DOUBLED_PRODUCT = DST_COLOR, SRC_COLOR
_OVER = SRC_ALPHA, ONE_MINUS_SRC_ALPHA
_PATTERN_PIXELS = 128


@lru_cache(4)
def _pattern(context: arcade.ArcadeContext, file: Path) -> Texture2D:
    picture = images.resampled(file, _PATTERN_PIXELS)
    return context.texture(picture.size, data=picture.tobytes())


class Light:
    def __init__(self, look: Look) -> None:
        self._art = look.light
        self._pattern = _pattern(arcade.get_window().ctx, look.art[look.light.art])
        self._plane = Plane("light", _DOUBLED_PRODUCT)
        self.clock = 0.0

    def draw(self, in_sight: Rect, middle: Point2, unit: float) -> None:
        """The pattern is centred on `middle`. A cell of its own is `unit` of the board's."""
        art = self._art
        x = middle[0] + (art.drift[0] * self.clock % art.cells - art.cells / 2) * unit
        y = middle[1] + (art.drift[1] * self.clock % art.cells + art.cells / 2) * unit
        self._plane.draw(in_sight, self._pattern, pattern_at=(x, y, art.cells * unit), edges=art.edges.normalized[:3])


class Lantern:
    def __init__(self, fog: Fog, terrain: Terrain, look: Look) -> None:
        self._fog, self._terrain, self._colour = fog, terrain, look.effects.unseen.normalized[:3]
        self._seen = arcade.get_window().ctx.texture(
            (terrain.width, terrain.height), components=1, data=fog.seen, wrap_x=CLAMP_TO_EDGE, wrap_y=CLAMP_TO_EDGE
        )
        self._glow, self._veil = Plane("lantern", _DOUBLED_PRODUCT), Plane("veil", _OVER)
        usual = ImageStat.Stat(images.resampled(look.art[look.light.art], _PATTERN_PIXELS)).mean
        self._lit = look.effects.lantern.normalized[:3]
        self._remembered = [usual[part] / 255 * look.effects.remembered.normalized[part] for part in range(3)]
        self._shown: object = None

    def draw(self, in_sight: Rect, place: Place) -> None:
        # A maze can have millions of cells, so only the rows in view are brought up to date.
        _left, top, _right, bottom = Block.under(in_sight, self._terrain)
        if (top, bottom, self._fog.count) != self._shown:
            self._shown, width = (top, bottom, self._fog.count), self._terrain.width
            self._seen.write(self._fog.seen[top * width : bottom * width], viewport=(0, top, width, bottom - top))
        lantern = (*place, self._fog.reach)
        self._glow.draw(in_sight, None, lantern=lantern, lit=self._lit, remembered=self._remembered)
        self._veil.draw(in_sight, self._seen, board_size=self._seen.size, lantern=lantern, unseen=self._colour)
