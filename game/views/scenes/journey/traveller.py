"""The character on the road. It runs to the stop that is chosen, and fidgets there."""

import math

from game.views.stage import acting
from game.views.stage.costumes import Frame

_SLOWEST, _HURRY = 4.5, 7
"""Paces a second, and how many more for each that it is behind."""
_FARTHEST_RUN = 4
_STRIDES_A_SECOND = 9


class Traveller:
    def __init__(self, place: int) -> None:
        self.place: float = place
        self.goal = place
        self.moment: acting.Moment = Frame("d"), acting.UPRIGHT
        self._clock = 0.0

    def live(self, seconds: float, is_lively: bool, is_calm: bool) -> bool:
        """With `is_calm`, it is at its goal at once. Returns whether the picture has changed."""
        before, gap = (self.place, self.moment), self.goal - self.place
        self._clock += seconds
        way = min(abs(gap), _FARTHEST_RUN)
        rest = 0 if is_calm else max(way - max(_SLOWEST, _HURRY * way) * seconds, 0)
        self.place = self.goal - math.copysign(rest, gap)
        if rest:
            self.moment = acting.walking("r" if gap > 0 else "l", self._clock * _STRIDES_A_SECOND)
        else:
            self.moment = acting.resting("d", self._clock) if is_lively else Frame("d"), acting.UPRIGHT
        return (self.place, self.moment) != before
