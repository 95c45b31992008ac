"""The bar at the top of a scene and the row of tools at its bottom."""

from collections.abc import Callable, Iterable, Sequence

from arcade import Rect

from game.language import _
from game.views import theme
from game.views.actions import Action
from game.views.keymap import Keymap
from game.views.theme import BAR, GAP, MARGIN
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from game.views.widgets.screen import Handlers

_ICON, _COUNTER = 48, 84


def joined(facts: Iterable[str | None]) -> str:
    return "  ·  ".join(fact for fact in facts if fact)


class Bars:
    """Tools are added from the left, or from the right. One whose action has no handler is dimmed."""

    def __init__(self, ui: Controls, keymap: Keymap, handlers: Handlers) -> None:
        self._ui, self._keymap, self._handlers = ui, keymap, handlers
        self._top, rest = cut_top(ui.canvas.area, BAR)
        bottom, self.between = cut_bottom(rest, BAR)
        self._free = inset(bottom, GAP)
        for bar in (self._top, bottom):
            ui.canvas.rectangle(bar, ui.palette.bar, 0)

    def heading(self, title: str, subtitle: str = "", counters: Sequence[tuple[str, int]] = ()) -> None:
        ui = self._ui
        place, strip = cut_left(inset(self._top, GAP), _ICON, MARGIN)
        self.icon_at(place, Action.BACK, "back")
        for action, icon in ((Action.HELP, "help"), (Action.SETTINGS, "settings")):
            place, strip = cut_right(strip, _ICON, GAP)
            self.icon_at(place, action, icon)
        for label, count in reversed(counters):
            width = max(_COUNTER, ui.canvas.text_width("0" * len(str(count)), theme.HEADING, bold=True) + GAP)
            place, strip = cut_right(strip, width, GAP)
            ui.counter(place.resize(height=BAR), label, count)
        if subtitle:
            strip, lower = cut_top(strip, 28)
            ui.caption(lower, subtitle)
        ui.canvas.text(title, strip, theme.HEADING, bold=True)

    def take(self, width: float, right: bool = False) -> Rect:
        cut = cut_right if right else cut_left
        place, self._free = cut(self._free, width, GAP)
        return place

    def tool(
        self, action: Action, icon: str, label: str, enabled: bool = True, on: bool = False, right: bool = False
    ) -> None:
        place = self.take(self._ui.tool_width(label, self._keymap.label(action)), right)
        self.tool_at(place, action, icon, label, enabled, on)

    def tool_at(
        self, place: Rect, action: Action, icon: str, label: str, enabled: bool = True, on: bool = False
    ) -> None:
        press = self._handlers.get(action) if enabled else None
        self._ui.tool(place, icon, label, self._keymap.label(action), press, on)

    def icon(self, action: Action, icon: str, enabled: bool = True, right: bool = False) -> None:
        self.icon_at(self.take(_ICON, right), action, icon, enabled)

    def icon_at(self, place: Rect, action: Action, icon: str, enabled: bool = True) -> None:
        press = self._handlers.get(action) if enabled else None
        self._ui.icon_button(place, icon, press, self._keymap.label(action), action.name)

    def transport(self, is_playing: bool, speed: int, shift: Callable[[int], object]) -> None:
        self.icon(Action.FIRST, "first")
        self.icon(Action.STEP_BACK, "left")
        self.icon(Action.PAUSE, "pause" if is_playing else "play")
        self.icon(Action.STEP_ON, "right")
        self.icon(Action.LAST, "last")
        keys = f"{self._keymap.label(Action.SLOWER)}, {self._keymap.label(Action.FASTER)}"
        self._ui.stepper(self.take(200), "speed", _("{speed} a second", speed=speed), shift, keys)
