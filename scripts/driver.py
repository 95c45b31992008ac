"""Work the real window through its own events. The tests, the benchmarks and the screenshots all use it."""

import contextlib
import multiprocessing
import time
from collections.abc import Callable
from typing import Any

import arcade
import psutil
from PIL import Image

from game.caper.moves import DIRECTION_OF
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow

Point = tuple[float, float]
_ARROWS = {"u": "UP", "d": "DOWN", "l": "LEFT", "r": "RIGHT"}


def _is_a_worker_busy() -> bool:
    for worker in multiprocessing.active_children():
        with contextlib.suppress(psutil.Error):
            if psutil.Process(worker.pid).status() == psutil.STATUS_RUNNING:
                return True
    return False


class Driver:
    def __init__(self, window: GameWindow) -> None:
        self.window = window
        self.rest()

    def rest(self) -> None:
        """The scenery rests and scenes change at once, so that every run is quick and the same."""
        self.window.liveliness.forced = False

    def wake(self) -> None:
        """Turn on ambient motion and transitions, however slow the machine is. Reduced motion still stills them."""
        self.window.liveliness.forced = True
        self.window.redraw()

    @property
    def scene(self) -> Any:
        """Whichever is showing."""
        assert isinstance(self.window.scene, Scene)
        return self.window.scene

    def send(self, event: str, *arguments: object) -> None:
        self.window.dispatch_event(event, *arguments)
        self.window.dispatch_events()

    def frames(self, count: int = 1, seconds: float = 1 / 60) -> None:
        for _ in range(count):
            self.window.dispatch_events()
            # Outside its own loop, pyglet would queue the drawing until after the flip.
            self.window._enable_event_queue = False
            self.window.frame(seconds)

    def let_pass(self, seconds: float) -> None:
        """Quicker than frames, since only the end is drawn."""
        for _ in range(round(seconds * 10)):
            self.scene.tick(0.1)
        self.frames()

    def until(self, condition: Callable[[], object], timeout: float = 30) -> None:
        """The game's clock runs fast. The timeout is only for a failure."""
        end = time.monotonic() + timeout
        while not condition():
            assert time.monotonic() < end, f"still waiting, and the screen says {self.texts()}"
            self.frames(1, 0.1)
            # A worker gives way to the window, so frames without a pause would starve it on a busy machine.
            time.sleep(0.03 if _is_a_worker_busy() else 0.002)

    def keys(self, *chords: str) -> None:
        """Each like `ENTER` or `CTRL+SHIFT+C`."""
        for chord in chords:
            *held, name = chord.split("+")
            event = (getattr(arcade.key, name), sum(getattr(arcade.key, f"MOD_{modifier}") for modifier in held))
            if "CTRL" in held and arcade.key.MOD_ACCEL != arcade.key.MOD_CTRL:
                event = event[0], event[1] ^ arcade.key.MOD_CTRL ^ arcade.key.MOD_ACCEL
            self.send("on_key_press", *event)
            self.send("on_key_release", *event)

    def walk(self, moves: str) -> None:
        """By the arrows. In a level with a crew, Space first gives them to whoever makes the move."""
        for move in moves.lower():
            direction = DIRECTION_OF[move]
            view = self.scene.session.view if hasattr(self.scene, "session") else None
            if view and view.crew() and view.move_for(direction) != move:
                self.keys("SPACE")
            self.keys(_ARROWS[direction])

    def type(self, text: str) -> None:
        for letter in text:
            self.send("on_key_press", ord(letter.lower()), 0)
            self.send("on_text", letter)
            self.send("on_key_release", ord(letter.lower()), 0)

    def cell(self, row: int, column: int) -> Point:
        """The pixel in its middle."""
        self.frames()
        x, y = self.scene.stage.camera.pixel_of((column + 1.5, -row - 1.5))
        return x, y

    def widget(self, name: str) -> Point:
        spots = {spot.name: spot for spot in reversed(self.scene.front().ui.spots.all)}
        x, y = self.window.easel.pixels(spots[name].rect.move(dy=spots[name].lift)).center
        return x, y

    def drag(self, *points: Point, button: int = arcade.MOUSE_BUTTON_LEFT) -> None:
        self.send("on_mouse_press", *points[0], button, 0)
        for point in points[1:]:
            self.send("on_mouse_drag", *point, 0, 0, button, 0)
        self.send("on_mouse_release", *points[-1], button, 0)

    def click(self, *targets: str | Point) -> None:
        for target in targets:
            self.drag(self.widget(target) if isinstance(target, str) else target)

    def texts(self) -> list[str]:
        self.frames()
        self.scene.front()
        return self.window.easel.texts

    def says(self, words: str) -> bool:
        return words in " ".join(self.texts())

    def picture(self, advance: bool = True) -> Image.Image:
        """Once all its words have had their turn."""
        if advance:
            self.frames()
        self.scene.on_draw()
        while self.window.easel.painter.is_behind:
            self.scene.on_draw()
        return arcade.get_image(components=3)
