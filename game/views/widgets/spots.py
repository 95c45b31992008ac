"""The places on a screen that the pointer and the arrows can reach."""

from collections.abc import Callable
from dataclasses import dataclass

from arcade import Rect
from arcade.types import Point2

Callback = Callable[[], object]


@dataclass(slots=True)
class Spot:
    name: str
    rect: Rect
    press: Callback | None = None
    focusable: bool = False
    adjust: Callable[[int], object] | None = None
    """Left and right arrows, while it has the focus."""
    grab: Callable[[Point2], object] | None = None
    """Given the pointer's place when its button goes down."""
    drag: Callable[[Point2], object] | None = None
    """Given the pointer's place from then until the release."""
    lift: float = 0
    clip: Rect | None = None
    """For a spot in a list: how far that is scrolled, and where it shows."""

    def covers(self, point: Point2) -> bool:
        if self.clip and not self.clip.point_in_rect(point):
            return False
        return self.rect.point_in_rect((point[0], point[1] - self.lift))


class Spots:
    """They are listed afresh in each frame, so the focus and the hover are kept by name."""

    def __init__(self) -> None:
        self.all: list[Spot] = []
        self.focus: str | None = None
        self.hover: str | None = None

    def add(self, spot: Spot) -> None:
        self.all.append(spot)

    def at(self, point: Point2) -> Spot | None:
        return next((spot for spot in reversed(self.all) if spot.covers(point)), None)

    def focused(self) -> Spot | None:
        return next((spot for spot in self.all if spot.focusable and spot.name == self.focus), None)

    def press_focused(self) -> None:
        spot = self.focused()
        if spot and spot.press:
            spot.press()

    def move_focus(self, right: int, down: int) -> None:
        """Go to the nearest spot in a direction."""
        current, others = self.focused(), [spot for spot in self.all if spot.focusable]
        if current is None:
            self.focus = others[0].name if others else None
        elif right and current.adjust:
            current.adjust(right)
        else:
            ahead = [spot for spot in others if _is_ahead(current.rect, spot.rect, right, down)]
            self.focus = min(ahead, key=lambda spot: _distance(current.rect, spot.rect), default=current).name


def _is_ahead(here: Rect, there: Rect, right: int, down: int) -> bool:
    if down > 0:
        return there.top <= here.bottom + 1
    if down < 0:
        return there.bottom >= here.top - 1
    is_level = there.bottom < here.top and here.bottom < there.top
    return is_level and (there.x - here.x) * right > 0


def _distance(here: Rect, there: Rect) -> float:
    """The next row counts as nearer than the next column. Among equals, the left edges should line up."""
    across = max(there.left - here.right, here.left - there.right, 0)
    along = max(there.bottom - here.top, here.bottom - there.top, 0)
    return along + across / 4 + abs(there.left - here.left) / 100
