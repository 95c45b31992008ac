"""The bare scene: what a plain Arcade game costs on this machine. The game's frames are measured against it."""

import random
import time
from collections.abc import Callable
from operator import attrgetter

import arcade
from PIL import Image, ImageDraw
from pyglet.graphics import Batch

SIZE = 1280, 720
_COLUMNS, _ROWS = 36, 20


def milliseconds(window: arcade.Window, frame: Callable[[], object]) -> float:
    """The work of one frame, until it is on screen. It then waits out its sixtieth of a second."""
    began = time.perf_counter()
    frame()
    window.ctx.finish()
    spent = time.perf_counter() - began
    time.sleep(max(1 / 60 - spent, 0))
    return spent * 1000


class BareScene:
    """720 floor sprites that cover the window, 300 more sorted by depth with ten of them moving, and six labels."""

    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        width, height = SIZE[0] / _COLUMNS, SIZE[1] / _ROWS
        disc = Image.new("RGBA", (36, 36))
        ImageDraw.Draw(disc).ellipse((2, 2, 34, 34), "orange")
        tile, piece = arcade.Texture(Image.new("RGBA", (36, 36), "tan")), arcade.Texture(disc)
        self._floor: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        for number in range(_COLUMNS * _ROWS):
            row, column = divmod(number, _COLUMNS)
            self._floor.append(arcade.Sprite(tile, 1, (column + 0.5) * width, (row + 0.5) * height))
        chance = random.Random(1)
        self._pieces: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        for _ in range(300):
            self._pieces.append(arcade.Sprite(piece, 1, chance.uniform(0, SIZE[0]), chance.uniform(0, SIZE[1])))
        self._moving = list(self._pieces)[:10]
        self._batch = Batch()
        self._labels = [arcade.Text(f"Label {n}", 20 + 200 * n, 680, font_size=16, batch=self._batch) for n in range(6)]

    def frame(self) -> None:
        self._window.switch_to()
        self._window.dispatch_events()
        for sprite in self._moving:
            sprite.center_y = (sprite.center_y + 2) % SIZE[1]
        self._pieces.sort(key=attrgetter("center_y"), reverse=True)
        # The game's last frame may have left a list's clip in force.
        self._window.ctx.scissor = None
        self._window.default_camera.use()
        self._window.clear()
        self._floor.draw()
        self._pieces.draw()
        self._batch.draw()
        self._window.flip()

    def times(self, count: int = 60) -> list[float]:
        return [milliseconds(self._window, self.frame) for _ in range(count)]
