"""The live scene behind the title: the AI plays small levels in silence."""

from random import Random

from arcade import LRBT, Rect

from game.play.show import programme
from game.views.parts.performance import Curtain, Performance
from game.views.shell.window import GameWindow
from game.views.widgets.canvas import Canvas

_OPENING_SECONDS = 1.5
_PACE = 4.0
"""In moves a second."""


class Attraction:
    """Nothing is read or made before its first `update`."""

    def __init__(self, window: GameWindow) -> None:
        self._window = window
        self._programme = programme(Random(), is_small=True)
        self._clock = 0.0
        self.strike()

    def strike(self) -> None:
        """Let go of the stage and its textures. The next `update` sets another."""
        self.performance: Performance | None = None
        self._curtain = Curtain(self._begin_act, is_down=True)

    def _begin_act(self) -> None:
        act = next(self._programme)
        self.performance, self._clock = Performance(self._window, act, is_silent=True), 0.0
        self.performance.moves = act.ready_moves()

    def update(self, seconds: float) -> bool:
        is_lively = self._window.is_lively
        has_faded = self._curtain.update(seconds, is_gentle=is_lively)
        assert self.performance
        self._clock += seconds
        if self.performance.is_over and is_lively:
            self._curtain.is_falling = True
        return self.performance.update(seconds, _PACE, not is_lively or self._clock < _OPENING_SECONDS) or has_faded

    def paint(self, canvas: Canvas, area: Rect, menu: Rect) -> None:
        if self.performance:
            self.performance.paint(canvas, area)
            stage = self.performance.stage
            (left, bottom), (right, top) = stage.point_at(menu.bottom_left), stage.point_at(menu.top_right)
            stage.ground.keep_clear(LRBT(left, right, bottom, top))
        self._curtain.paint(canvas)
