"""What lies around a board: a look's ground out to the edges of the view, and its scenery."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import arcade
from arcade import Rect
from arcade.gl import NEAREST, Texture2D

from game.views import images
from game.views.stage.look import Look
from game.views.stage.planes import Plane
from game.views.stage.scatter import Patch, Planting, patches_under, scatter
from game.views.stage.tiles import remove_all, sort_by_depth

_GROUND_CELLS = 4
_FLAT, _STANDING = -9000, -5000
"""Depths, both under the board's floor."""


@lru_cache(4)
def _ground(context: arcade.ArcadeContext, file: Path, pixels: int) -> Texture2D:
    picture = images.resampled_afresh(file, pixels)
    return context.texture(picture.size, data=picture.tobytes(), filter=(NEAREST, NEAREST))


@lru_cache(12)
def _scenery(file: Path, pixels: int) -> arcade.Texture:
    """These are large, so they are let go sooner than other art."""
    return images.as_texture(images.resampled_afresh(file, pixels))


class Land:
    """It has cells of its own. They are the board's, unless those are too small for a tree to be seen."""

    def __init__(
        self, look: Look, seed: str, sprites: arcade.SpriteList[arcade.Sprite], is_free: Callable[[Rect], bool]
    ) -> None:
        """The scenery goes into `sprites`, wherever `is_free` allows."""
        self._look, self._seed, self._sprites, self._is_free = look, seed, sprites, is_free
        self._plane = Plane("ground")
        self._patches: dict[Patch, list[arcade.Sprite]] = {}
        self._pixels, self.unit = 1, 1.0
        """The side of one of its cells: in pixels, and in the board's cells."""
        self._shown: Rect | None = None

    def resize(self, pixels: int, tile: float) -> None:
        if (pixels, pixels / tile) != (self._pixels, self.unit):
            self._pixels, self.unit = pixels, pixels / tile
            self.clear()

    def clear(self) -> None:
        """The scenery is laid out afresh when it is next drawn."""
        self._keep_only([])
        self._shown = None

    def draw(self, in_sight: Rect) -> None:
        """The ground. The scenery is drawn with the other sprites of its list."""
        picture = _ground(arcade.get_window().ctx, self._look.art[self._look.ground.art], self._pixels * _GROUND_CELLS)
        self._plane.draw(in_sight, picture, cells=_GROUND_CELLS * self.unit)
        if in_sight == self._shown:
            return
        self._shown, wanted = in_sight, patches_under(in_sight / self.unit)
        self._keep_only(wanted)
        new = [patch for patch in wanted if patch not in self._patches]
        for patch in new:
            plantings = scatter(self._look, self._seed, patch, lambda rect: self._is_free(rect * self.unit))
            self._patches[patch] = [self._plant(planting) for planting in plantings]
        if any(self._patches[patch] for patch in new):
            sort_by_depth(self._sprites)

    def _keep_only(self, patches: list[Patch]) -> None:
        gone = self._patches.keys() - set(patches)
        remove_all(self._sprites, [sprite for patch in gone for sprite in self._patches.pop(patch)])

    def _plant(self, planting: Planting) -> arcade.Sprite:
        art, tile = self._look.scenery[planting.art], self._pixels / self.unit
        texture = _scenery(self._look.art[planting.art], round(art.size * self._pixels))
        sprite = arcade.Sprite(texture, scale=1 / tile)
        # Its corner is on a whole pixel, so that it is sharp.
        left, bottom = (round(middle * self._pixels - texture.width / 2) for middle in planting.rect.center)
        sprite.position = (left + texture.width / 2) / tile, (bottom + texture.width / 2) / tile
        sprite.depth = _FLAT if art.is_flat else _STANDING - planting.rect.bottom
        self._sprites.append(sprite)
        return sprite
