"""All that stands still on a board, and the marks that cover many of its cells."""

import zlib
from functools import lru_cache
from typing import NamedTuple

import arcade
from arcade import Rect
from PIL import Image, ImageChops

from game.art.mosaic import mosaic
from game.art.tiles import as_image
from game.core.terrain import NOTHING, Terrain
from game.core.view import Spread
from game.views import images
from game.views.stage.camera import BoardCamera
from game.views.stage.land import Land
from game.views.stage.look import Look
from game.views.stage.overview import Overview
from game.views.stage.places import Block
from game.views.stage.search_marks import SearchMarks, SearchMoment
from game.views.stage.tile_art import extent_of
from game.views.stage.tiles import NO_COVER, Cover, Tiles, cover_of, sort_by_depth
from game.views.stamps import Stamp, Stamps

SMALLEST_TILE = 6
"""In pixels. A smaller sprite would show nothing that a flat colour does not."""
MOST_CELLS = 12_000
"""In view. More sprites than that would take too long to make."""
_SMALLEST_WALL = 12
"""Under this, the characters are enlarged and in front of all. A board that is wholly in view is then one sprite."""
_SMALLEST_SPREAD_TILE = 18


class _View(NamedTuple):
    """The cells that have sprites, and the pixels of one."""

    block: Block
    pixels: int


class Ground:
    def __init__(self, terrain: Terrain, look: Look, standing: arcade.SpriteList[arcade.Sprite], seed: str) -> None:
        """Its walls go into `standing`, to be sorted among the actors."""
        self.terrain, self.look = terrain, look
        self.extent = extent_of(terrain).rect
        self.search: SearchMoment | None = None
        self.spread: Spread | None = None
        self._lying: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._picture = arcade.Sprite(images.solid(), scale=0)
        self._lying.append(self._picture)
        self._is_edited = False
        self._floors, self._search_tiles = Tiles(self._lying, terrain.width, 0), Tiles(self._lying, terrain.width, 1)
        self._spread_sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._spread_tiles = Tiles(self._spread_sprites, terrain.width, 2)
        self._walls, self._trims = (Tiles(standing, terrain.width, depth, stands=True) for depth in (0, 0.001))
        self._seed = zlib.crc32(seed.encode())
        self.land = Land(look, seed, self._lying, self._is_free)
        self._clearing: Rect | None = None
        self._is_solid = NOTHING not in as_image(terrain).crop(extent_of(terrain)).tobytes()
        self._overview = Overview(terrain, look)
        self._tint = Stamps()
        self._view: _View | None = None
        self._search_marks: SearchMarks | None = None
        self._shown_spread: object = None
        self.has_new_walls = False

    def lay(self, terrain: Terrain) -> None:
        """Change some tiles of a board whose size and extent stay the same."""
        changed = ImageChops.difference(as_image(terrain), as_image(self.terrain)).getbbox()
        self.terrain, self._overview = terrain, Overview(terrain, self.look)
        if not self._is_edited:
            self._is_edited = True
            self.land.clear()
            self._cover(self._view)
        elif changed and self._view:
            left, top, right, bottom = changed
            # A cell's picture depends on its neighbours.
            touched = Block(left - 1, top - 1, right + 1, bottom + 1).rect.intersection(self._view.block.rect)
            if touched:
                self._cover_part(Block.under(touched, terrain), self._view.pixels)

    def keep_clear(self, rect: Rect) -> None:
        """No scenery stands in these cells, where a menu would hide it."""
        if rect != self._clearing:
            self._clearing = rect
            self.land.clear()

    def _is_free(self, rect: Rect) -> bool:
        if self._clearing and rect.overlaps(self._clearing):
            return False
        if not rect.overlaps(self.extent):
            return True
        if self._is_solid or self._is_edited:
            return False
        return as_image(self.terrain).crop(Block.under(rect, self.terrain)).getbbox() is None

    def _is_one_picture(self, view: _View) -> bool:
        return view.pixels < _SMALLEST_WALL and view.block.rect == self.extent and not self._is_edited

    def _change_view(self, view: _View | None) -> None:
        before, self._view = self._view, view
        if before and view and self._is_a_slide(before, view):
            self._slide(before.block, view)
        else:
            self._search_marks = None
            self._cover(view)

    def _is_a_slide(self, before: _View, view: _View) -> bool:
        if self._is_one_picture(before) or self._is_one_picture(view):
            return False
        return before.pixels == view.pixels and before.block.rect.overlaps(view.block.rect)

    def _slide(self, before: Block, view: _View) -> None:
        """The sprites of the cells that have left the view go to those that have come into it."""
        width, strips = self.terrain.width, view.block.without(before)
        gone = [cell for strip in before.without(view.block) for cell in strip.cells(width)]
        self._show(NO_COVER, gone)
        for strip in strips:
            self._cover_part(strip, view.pixels)
        if self._search_marks:
            self._search_marks.slide(gone, [cell for strip in strips for cell in strip.cells(width)])

    def _cover(self, view: _View | None) -> None:
        self._picture.size = 0, 0
        if not view:
            self._show(NO_COVER)
        elif self._is_one_picture(view):
            self._picture.texture, self._picture.size = _mosaic(self.terrain, self.look, view), self.extent.size
            self._picture.position = self.extent.center
            self._show(NO_COVER)
        else:
            self._show(cover_of(self.terrain, self.look, *view, self._seed))

    def _cover_part(self, block: Block, pixels: int) -> None:
        self._show(cover_of(self.terrain, self.look, block, pixels, self._seed), block.cells(self.terrain.width))

    def _show(self, cover: Cover, among: list[int] | None = None) -> None:
        count = len(self._lying)
        self._floors.show(cover.floors, among)
        if len(self._lying) > count:
            sort_by_depth(self._lying)
        self._walls.show(cover.walls, among)
        self._trims.show(cover.trims, among)
        self.has_new_walls = True

    def draw(self, camera: BoardCamera) -> None:
        block = Block.under(camera.in_sight.intersection(self.extent) or self.extent, self.terrain)
        is_far = camera.zoom < SMALLEST_TILE or block.rect.area > MOST_CELLS
        view = None if is_far else _View(block, int(camera.zoom))
        if view != self._view:
            self._change_view(view)
        self._mark_search(view)
        self._mark_spread(view if camera.zoom >= _SMALLEST_SPREAD_TILE else None)
        if not (self._is_solid and _holds(self.extent, camera.in_sight)):
            self.land.draw(camera.in_sight)
        self._lying.draw(pixelated=True)
        if is_far:
            self._overview.draw(camera.zoom, self.search)
        self._spread_sprites.draw(pixelated=True)
        self._tint.draw()

    def _mark_search(self, view: _View | None) -> None:
        if not (view and self.search):
            self._search_marks = None
            self._search_tiles.show({})
            return
        if not self._search_marks or self._search_marks.timeline is not self.search.timeline:
            cells = view.block.cells(self.terrain.width)
            self._search_marks = SearchMarks(self.search.timeline, self.look, cells, view.pixels, self._search_tiles)
        self._search_marks.show(self.search)

    def _mark_spread(self, view: _View | None) -> None:
        """From afar there can be tens of thousands, so they are a tint."""
        if (view, self.spread) == self._shown_spread:
            return
        self._shown_spread = view, self.spread
        marks, tints, width = {}, [], self.terrain.width
        if self.spread:
            art, flags = self.look.marks[self.spread.mark], self.spread.flags
            if view:
                texture = images.texture(self.look.art[art.art], view.pixels)
                marks = {cell: texture for cell in view.block.cells(width) if flags[cell]}
                self._spread_sprites.color = art.colour
            else:
                whole = Block(0, 0, width, self.terrain.height).rect
                tints = [Stamp(_shape_of(flags, width), whole.center, whole.size, art.from_afar)]
        self._spread_tiles.show(marks)
        self._tint.show(tints)


def _holds(outer: Rect, inner: Rect) -> bool:
    return outer.point_in_rect(inner.bottom_left) and outer.point_in_rect(inner.top_right)


@lru_cache(1)
def _mosaic(terrain: Terrain, look: Look, view: _View) -> arcade.Texture:
    return images.as_texture(mosaic(terrain, look, *view))


@lru_cache(1)
def _shape_of(flags: bytes, width: int) -> arcade.Texture:
    cells = Image.frombuffer("L", (width, len(flags) // width), flags)
    return images.white_shape(cells.point(lambda flag: 255 if flag else 0))
