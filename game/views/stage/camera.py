"""Arcade's camera, kept on the board and on whole pixels. Its `zoom` is the size of a cell in pixels."""

import math

import arcade
from arcade import LBWH, XYWH, Rect
from arcade.types import Point2

from game.views.stage.places import Place

_LARGEST_TILE = 320
_MARGIN = 0.2
"""Around the board, in cells."""
ALL_DEPTHS = 20_000
# As shares of the view: how far its subject may stray from the middle before it follows, and at the very most.
_SLACK, _SIGHT = 0.15, 0.42


def _snapped(tile: float) -> float:
    """Tiles of whole pixels have no seams, and cells of whole pixels no moiré."""
    return min(math.floor(tile), _LARGEST_TILE) if tile >= 2 else tile


def _near(value: float, middle: float, reach: float) -> float:
    return min(max(value, middle - reach), middle + reach)


class BoardCamera(arcade.Camera2D):
    def __init__(self) -> None:
        super().__init__(LBWH(0, 0, 1, 1), near=-ALL_DEPTHS, far=ALL_DEPTHS)
        self.following = True
        self.area = LBWH(0, 0, 1, 1)
        """The part of the viewport that is the board's. The rest is for the land around it."""
        self._board = LBWH(0, 0, 1, 1)
        self._framed: object = None
        self.in_sight = LBWH(0, 0, 1, 1)
        self._fitting_tile = 1.0
        self._wanted_tile = 0.0
        self._wanted_centre = 0.0, 0.0

    @property
    def is_zoomed(self) -> bool:
        return self.zoom > self._fitting_tile

    @property
    def centre(self) -> Place:
        """The place in the middle of the board's area."""
        return self._wanted_centre

    def frame(self, viewport: Rect, area: Rect, extent: Rect, largest_tile: float) -> None:
        """Show a board of this extent in these pixels."""
        if (viewport, area, extent, largest_tile) == self._framed:
            return
        self._framed = viewport, area, extent, largest_tile
        self.update_values(viewport.min_size(1, 1))
        self.area = area.min_size(1, 1)
        self._board = extent.resize(extent.width + 2 * _MARGIN, extent.height + 2 * _MARGIN)
        fitting = min(area.width / self._board.width, area.height / self._board.height, largest_tile)
        self._fitting_tile = _snapped(max(fitting, 0.01))
        self._settle()

    def fit(self) -> None:
        self._wanted_tile, self.following = 0, True
        self._settle()

    def close_in(self, tile: float, place: Place) -> None:
        self._wanted_tile, self._wanted_centre = tile, place
        self._settle()

    def copy_view(self, other: "BoardCamera") -> None:
        if (self._wanted_tile, self._wanted_centre) != (other._wanted_tile, other._wanted_centre):
            self.close_in(other._wanted_tile, other._wanted_centre)

    def zoom_by(self, factor: float, pixel: Point2) -> None:
        """Keep the place under a pixel where it is."""
        x, y = self.place_at(pixel)
        self._wanted_tile = min(max((self._wanted_tile or self.zoom) * factor, self._fitting_tile), _LARGEST_TILE)
        self._settle()
        right, up = pixel[0] - self.area.x, pixel[1] - self.area.y
        self._wanted_centre = x - right / self.zoom, y - up / self.zoom
        self._settle()

    def pan(self, right: float, up: float) -> None:
        """Drag the board by some pixels."""
        x, y = self._wanted_centre
        self._wanted_centre, self.following = (x - right / self.zoom, y - up / self.zoom), False
        self._settle()

    def follow(self, place: Place, seconds: float) -> bool:
        """Glide until a place is in the middle part of the view. Returns whether the view moved."""
        if not (self.following and self.is_zoomed):
            return False

        def glide(now: float, subject: float, length: float) -> float:
            goal = _near(now, subject, length * _SLACK)
            return _near(now + (goal - now) * min(seconds * 9, 1), subject, length * _SIGHT)

        before, (width, height), (x, y) = self.position, self.area.size / self.zoom, self._wanted_centre
        self._wanted_centre = glide(x, place[0], width), glide(y, place[1], height)
        self._settle()
        return self.position != before

    def pixel_of(self, place: Point2) -> tuple[float, float]:
        """What `project` gives, without its matrices: a board can have hundreds of labels."""
        x, y = self.position
        return self.viewport.x + (place[0] - x) * self.zoom, self.viewport.y + (place[1] - y) * self.zoom

    def place_at(self, pixel: Point2) -> Place:
        x, y = self.position
        return x + (pixel[0] - self.viewport.x) / self.zoom, y + (pixel[1] - self.viewport.y) / self.zoom

    def _settle(self) -> None:
        tile = self.zoom = max(_snapped(self._wanted_tile), self._fitting_tile)
        view, area, board = self.viewport, self.area, self._board
        x = _near(self._wanted_centre[0], board.x, max(board.width - area.width / tile, 0) / 2)
        y = _near(self._wanted_centre[1], board.y, max(board.height - area.height / tile, 0) / 2)
        self._wanted_centre = x, y
        # The corners of cells must fall on whole pixels.
        origin_x, origin_y = round(area.x - x * tile), round(area.y - y * tile)
        self.position = (view.x - origin_x) / tile, (view.y - origin_y) / tile
        self.in_sight = XYWH(*self.position, view.width / tile, view.height / tile)
