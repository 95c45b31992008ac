"""A line of a form that is either on or off."""

from collections.abc import Callable
from dataclasses import dataclass

from arcade import Rect

from game.language import _
from game.views import theme
from game.views.theme import GAP
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_left, cut_right, inset
from game.views.widgets.spots import Spot


@dataclass
class Switch:
    label: str
    is_on: bool
    changed: Callable[[bool], object]

    def flip(self) -> None:
        self.is_on = not self.is_on
        self.changed(self.is_on)

    def paint(self, ui: Controls, line: Rect) -> None:
        label, control = cut_left(line, line.width * 0.46, GAP)
        ui.canvas.text(self.label, label)
        top = ui.key_cap(Spot(self.label, control, self.flip, focusable=True, adjust=lambda _by: self.flip()))
        track, words = cut_right(inset(top, 14, 7), 48, GAP)
        knob = (cut_right if self.is_on else cut_left)(track, track.height)[0]
        ui.canvas.rectangle(track, theme.ACCENT if self.is_on else ui.palette.bar, track.height / 2)
        ui.canvas.rectangle(inset(knob, 3), theme.INK if self.is_on else ui.palette.muted, track.height / 2)
        ui.canvas.text(_("On") if self.is_on else _("Off"), words, bold=True)
