"""A board on screen: its ground, and sprites placed by cell."""

from collections.abc import Iterator
from functools import lru_cache

import arcade
from PIL import Image

from game.render import images, theme
from game.render.box import Box
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.ground import Ground, Lantern
from game.render.tiles import Terrain
from game.warehouse.bit_sets import bits

Place = tuple[float, float]

_PIECE_PIXELS = 18


@lru_cache(1)
def _tint(cells: int, width: int, height: int) -> arcade.Texture:
    digits = f"{cells:0{width * height}b}"[::-1].encode()
    image = Image.new("RGBA", (width, height), "white")
    image.putalpha(Image.frombytes("L", image.size, digits.translate(bytes.maketrans(b"01", bytes([0, 150])))))
    return images.as_texture(image)


class Board:
    def __init__(self, canvas: Canvas, terrain: Terrain, camera: Camera | None = None) -> None:
        self.canvas, self.terrain = canvas, terrain
        self.camera = camera or Camera()
        self.extent = terrain.extent
        self.ground = Ground(canvas.window.ctx, terrain, self.camera)

    def centre_of(self, cell: int) -> Place:
        row, column = divmod(cell, self.terrain.width)
        return column + 0.5, row + 0.5

    def between(self, before: int, after: int, share: float) -> Place:
        (x, y), (to_x, to_y) = self.centre_of(before), self.centre_of(after)
        return x + (to_x - x) * share, y + (to_y - y) * share

    def cell_at(self, x: float, y: float) -> int | None:
        """The cell under a point given in units."""
        x, y = x * self.canvas.scale, y * self.canvas.scale
        column, row = self.camera.place_at(x, y)
        inside = self.camera.view.contains(x, y) and 0 <= column < self.terrain.width and 0 <= row < self.terrain.height
        return int(row) * self.terrain.width + int(column) if inside else None

    def in_view(self, cells: int) -> Iterator[int]:
        """The members of a bit set that can be seen."""
        if not self.camera.is_zoomed:
            return bits(cells)
        view, width = self.camera.view.inset(-self.camera.tile), self.terrain.width
        left, top = (max(int(at), 0) for at in self.camera.place_at(view.x, view.y))
        right, bottom = (int(at) + 1 for at in self.camera.place_at(view.right, view.bottom))
        one_row = (1 << min(right, width)) - (1 << left)
        return bits(cells & sum(one_row << row * width for row in range(top, bottom)))

    def mark(self, cells: int, name: str, colour: theme.Colour) -> None:
        """A sprite on each member of a bit set. From afar there can be tens of thousands, so they are a tint."""
        width, height = self.terrain.width, self.terrain.height
        if self.camera.tile >= _PIECE_PIXELS * self.canvas.scale:
            for cell in self.in_view(cells):
                self.draw(name, self.centre_of(cell), colour=colour)
        elif cells:
            middle = self.camera.pixel_of(width / 2, height / 2)
            self.canvas.stamp(_tint(cells, width, height), *middle, theme.GOOD, zoom=self.camera.tile)

    def draw_ground(self, area: Box, beat: float = 0, glow_beats: float = 0, lantern: Lantern = (0, 0, 0)) -> None:
        canvas, camera = self.canvas, self.camera
        camera.frame(area.scaled(canvas.scale), self.extent)
        x, y = camera.pixel_of(*self.extent[:2])
        right, bottom = camera.pixel_of(*self.extent[2:])
        shown = Box(x, y, right - x, bottom - y).scaled(1).overlap(camera.view)
        canvas.patch(self.ground.patch(shown, beat, glow_beats, lantern))

    def draw(
        self,
        name: str,
        place: Place,
        angle: float = 0,
        zoom: float = 1,
        colour: theme.Colour = theme.WHITE,
        keep_visible: bool = False,
    ) -> None:
        """A sprite one tile in size. `keep_visible` stops it from shrinking away on a large board."""
        pixels = max(self.camera.tile, _PIECE_PIXELS * self.canvas.scale if keep_visible else 1)
        self.canvas.stamp(images.sprite(name, int(pixels)), *self.camera.pixel_of(*place), colour, angle, zoom)

    def box_of(self, place: Place) -> Box:
        """The square of a tile, in units."""
        x, y = self.camera.pixel_of(place[0] - 0.5, place[1] - 0.5)
        return Box(*(length / self.canvas.scale for length in (x, y, self.camera.tile, self.camera.tile)))
