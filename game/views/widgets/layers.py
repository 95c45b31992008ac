"""A frame as a pile of layers, and the drawing of it with Arcade's sprites and texts. Lengths are pixels."""

from collections.abc import Callable
from dataclasses import dataclass, field

import arcade
from arcade import LBWH, Rect
from arcade.types import Color

from game.views.stamps import Stamp, Stamps
from game.views.widgets.labels import Label, Labels

_NEW_WORDS_A_FRAME, _NEW_WORDS_IN_A_LIST = 1, 2


@dataclass
class Layer:
    """Its pictures come first, then its words, and then whatever draws itself."""

    clip: Rect | None = None
    lift: int = 0
    """How far it is scrolled up."""
    stamps: list[Stamp] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    """All that it says, whether in labels or in digits."""
    draw: Callable[[], None] | None = None


class LayerPainter:
    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self._camera = arcade.Camera2D(window=window)
        self._kept: list[tuple[Stamps, Labels]] = []
        self.is_behind = False
        """Whether some words are still waiting for their turn, and so need another frame."""

    def forget(self) -> None:
        """An error may have left the kept sprites and texts half changed."""
        self._kept.clear()

    def draw(self, backdrop: Color, stages: list[Callable[[], None]], layers: list[Layer]) -> None:
        window, whole = self._window, LBWH(0, 0, *self._window.get_size()).min_size(1, 1)
        window.ctx.scissor = None
        window.clear(backdrop)
        for draw_stage in stages:
            draw_stage()
        if self._camera.viewport != whole:
            self._camera.update_values(whole)
        layers = [layer for layer in layers if layer.stamps or layer.labels or layer.draw]
        while len(self._kept) < len(layers):
            self._kept.append((Stamps(), Labels()))
        lift, self.is_behind = None, False
        for layer, (stamps, labels) in zip(layers, self._kept, strict=False):
            if layer.lift != lift:
                lift = layer.lift
                self._camera.position = whole.x, whole.y - lift
                self._camera.use()
            window.ctx.scissor = layer.clip.lbwh_int if layer.clip else None
            stamps.show(layer.stamps)
            stamps.draw()
            labels.show(layer.labels, _NEW_WORDS_IN_A_LIST if layer.clip else _NEW_WORDS_A_FRAME)
            labels.draw()
            self.is_behind |= labels.is_behind
            if layer.draw:
                layer.draw()
