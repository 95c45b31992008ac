"""Turns the events of any gamepads into actions. `Action` says which button does what."""

import contextlib
import sys
from collections import deque
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import arcade
from pyglet.input import Controller, ControllerManager
from pyglet.math import Vec2

from game.views.actions import Action
from game.views.keymap import Keymap
from game.views.shell.held import Held
from game.views.shell.keyboard import Keyboard

_BUTTONS = {
    "a": "A",
    "b": "B",
    "x": "X",
    "y": "Y",
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "L3",
    "rightstick": "R3",
    "back": "Select",
    "start": "Start",
}
_ARROWS = {"↑": Vec2(0, 1), "↓": Vec2(0, -1), "←": Vec2(-1, 0), "→": Vec2(1, 0)}
# A stick or a trigger goes down at the first and up at the second. The gap keeps a trembling thumb from tapping.
_DOWN_AT, _UP_AT = 0.6, 0.4
_TURN_MARGIN = 0.25


@cache
def find_manager() -> ControllerManager | None:
    """pyglet's watcher of gamepads, or None where the system cannot give one."""
    # Without these pyglet fails half way, and prints an error as it clears up.
    if sys.platform == "linux" and not (Path("/dev/input").is_dir() and Path("/proc/bus/input/devices").exists()):
        return None
    return arcade.ControllerManager()


class Gamepad:
    """Push it on the window as a handler of events, and call `tick` in every frame.

    Some systems send a gamepad's events from another thread. So they wait in a queue for the next frame.
    """

    def __init__(
        self, window: arcade.Window, keymap: Keymap, held: Held, keyboard: Keyboard, used: Callable[[], object]
    ) -> None:
        """`used` is called whenever a button is pressed."""
        self._window = window
        self._keymap = keymap
        self._held = held
        self._keyboard = keyboard
        self._used = used
        self._ticks = 0
        self._has_focus = True
        self._manager: ControllerManager | None = None
        self._pads: list[Controller] = []
        self._waiting: deque[Callable[[], None]] = deque()
        self._sticks: dict[tuple[Controller, str], Vec2] = {}
        """Where each has got to since the last frame. Its axes are reported one by one, so only the last counts."""
        self._down: dict[tuple[Controller, str], str] = {}
        """For each control that is not at rest, the name of the button that it counts as."""

    def tick(self) -> None:
        self._ticks += 1
        # Looking for gamepads can be slow, so the first frame is drawn before it.
        if self._ticks == 2:
            self._look_for_pads()
        while self._sticks:
            (pad, stick), vector = self._sticks.popitem()
            self._tilt(pad, f"tilt of {stick}", "RS" if stick == "rightstick" else "", vector)
        while self._waiting:
            self._waiting.popleft()()

    def close(self) -> None:
        if self._manager:
            self._manager.remove_handlers(self)
        for pad in list(self._pads):
            self._unplug(pad)

    # Plugging in. Each system fails in ways of its own, and the game can always do without a gamepad.

    def _look_for_pads(self) -> None:
        with contextlib.suppress(Exception):
            self._manager = find_manager()
            if self._manager:
                self._manager.push_handlers(self)
                for pad in self._manager.get_controllers():
                    self._plug(pad)

    def _plug(self, pad: Controller) -> None:
        if pad not in self._pads:
            with contextlib.suppress(Exception):
                pad.open(self._window)
                pad.push_handlers(self)
                self._pads.append(pad)

    def _unplug(self, pad: Controller) -> None:
        for owner, control in list(self._down):
            if owner is pad:
                self._set(pad, control, None)
        if pad in self._pads:
            self._pads.remove(pad)
            pad.remove_handlers(self)
            with contextlib.suppress(Exception):
                pad.close()
        if not self._pads:
            self._keymap.show_gamepad(False)

    # The events of the manager, the gamepads and the window.

    def on_connect(self, pad: Controller) -> None:
        self._waiting.append(partial(self._plug, pad))

    def on_disconnect(self, pad: Controller) -> None:
        self._waiting.append(partial(self._unplug, pad))

    def on_button_press(self, pad: Controller, button: str) -> None:
        self._waiting.append(partial(self._set, pad, button, _BUTTONS.get(button)))

    def on_button_release(self, pad: Controller, button: str) -> None:
        self._waiting.append(partial(self._set, pad, button, None))

    def on_trigger_motion(self, pad: Controller, trigger: str, value: float) -> None:
        self._waiting.append(partial(self._pull, pad, trigger, value))

    def on_dpad_motion(self, pad: Controller, vector: Vec2) -> None:
        self._waiting.append(partial(self._tilt, pad, "dpad", "", vector))

    def on_stick_motion(self, pad: Controller, stick: str, vector: Vec2) -> None:
        self._sticks[pad, stick] = vector

    def on_activate(self) -> None:
        self._has_focus = True

    def on_deactivate(self) -> None:
        self._has_focus = False

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._keymap.show_gamepad(False)

    # Every control counts as a button that is down or up.

    def _pull(self, pad: Controller, trigger: str, value: float) -> None:
        if value >= _DOWN_AT:
            self._set(pad, trigger, _BUTTONS.get(trigger))
        elif value < _UP_AT:
            self._set(pad, trigger, None)

    def _tilt(self, pad: Controller, control: str, prefix: str, vector: Vec2) -> None:
        """Near a diagonal a stick keeps the direction that it had, so that it takes no stray step."""
        tilts = {prefix + arrow: vector.dot(way) for arrow, way in _ARROWS.items()}
        strongest = max(tilts, key=lambda name: tilts[name])
        before = self._down.get((pad, control))
        if before and tilts[before] >= max(_UP_AT, tilts[strongest] - _TURN_MARGIN):
            return
        self._set(pad, control, strongest if tilts[strongest] >= _DOWN_AT else None)

    def _set(self, pad: Controller, control: str, button: str | None) -> None:
        source = pad, control
        if button == self._down.get(source):
            return
        self._held.release(source)
        if button is None:
            del self._down[source]
            return
        self._down[source] = button
        if self._has_focus:
            self._press(source, button)

    def _press(self, source: tuple[Controller, str], button: str) -> None:
        self._used()
        self._keymap.show_gamepad(True)
        if self._keyboard.is_capturing:
            if button == Action.BACK.value.button:
                self._keyboard.finish_capture(None)
            return
        # The left trigger is the gamepad's Shift.
        if "LT" in self._down.values():
            button = f"LT+{button}"
        self._held.press(source, [action for action in Action if action.value.button == button])
