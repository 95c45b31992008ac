"""Which part of the road is in the window, and where on it a place is."""

from arcade import LBWH, Rect
from arcade.types import Point2

from game.views.scenes.journey.route import PACE, rise

_SLACK = 0.12
"""How far a place that is shown may be from the middle, as a share of the width."""


class Lookout:
    def __init__(self, length: int) -> None:
        self._length = length
        self._left = self._target = 0.0
        """In paces."""
        self._wanted: float | None = None
        self.scale, self.band = 1.0, LBWH(0, 0, 0, 0)

    def frame(self, band: Rect, scale: float) -> None:
        """The road runs along the middle of the band."""
        is_first = not self.band.width
        self.band, self.scale = band, scale
        if self._wanted is not None:
            centred, slack = self._wanted - self.span / 2, 0 if is_first else self.span * _SLACK
            self._target, self._wanted = min(max(self._target, centred - slack), centred + slack), None
        self._target = self._on_the_road(self._target)
        self._left = self._target if is_first else self._on_the_road(self._left)

    @property
    def pace(self) -> int:
        """In whole pixels, so that all on the road moves as one."""
        return round(PACE * self.scale)

    @property
    def shift(self) -> int:
        """The pixels that are scrolled off to the left."""
        return round(self._left * self.pace)

    @property
    def span(self) -> float:
        return self.band.width * self.scale / self.pace

    @property
    def paces(self) -> range:
        """Those of which anything may show."""
        return range(int(self._left) - 1, int(self._left + self.span) + 2)

    @property
    def middle(self) -> float:
        """The place that is in the middle of the window, once it has stopped."""
        return self._target + self.span / 2

    def point(self, place: float) -> Point2:
        """In units."""
        return (place * self.pace - self.shift) / self.scale, self.band.y + rise(place)

    def show(self, place: float) -> None:
        self._wanted = place

    def slide(self, paces: float, at_once: bool = False) -> None:
        self._target = self._on_the_road(self._target + paces)
        if at_once:
            self._left = self._target

    def glide(self, seconds: float) -> bool:
        """Returns whether it moved. A long way is skipped, but for its last part."""
        gap = self._target - self._left
        rest = min(max(gap, -self.span), self.span) * max(1 - seconds * 9, 0)
        self._left = self._target - (rest if abs(rest) * self.pace > 1 else 0)
        return gap != 0

    def _on_the_road(self, left: float) -> float:
        return max(min(left, self._length - self.span), 0)
