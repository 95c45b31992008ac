"""A look's ambient effect, such as rain. Each mote fades in, wanders, fades out, and starts again elsewhere."""

import math
from random import Random

import arcade
from arcade import Rect

from game.views import images
from game.views.stage.look import Look, MoteArt

_USUAL_AREA = 1280 * 720
"""In units. A look's counts are for a view of this size."""
_CELL = 48
"""In units. Motes are near the eye, so they keep their size at any zoom."""
_MOST_CROWDED = 1.5
_FADING_SHARE = 0.2
_SETTLING_SECONDS = 0.8
_UNSEEN_JUMP, _LONGEST_WAIT = 0.035, 0.06
"""In cells, and in seconds. A slow mote waits until it has that far to go, which saves most of the work."""


class _Mote(arcade.Sprite):
    def __init__(self, texture: arcade.Texture, art: MoteArt, random: Random) -> None:
        super().__init__(texture)
        self._art, self._random = art, random
        self._lifetime = art.seconds * random.uniform(0.8, 1.2)
        self._begin()
        self.age = random.uniform(0, self._lifetime)
        speed = math.hypot(*art.drift) + art.sway + art.flutter
        self._wait = min(_UNSEEN_JUMP / speed, _LONGEST_WAIT) if speed else _LONGEST_WAIT
        self._due_in = 0.0

    def _begin(self) -> None:
        random = self._random
        self.age, self._phase = 0.0, random.uniform(0, math.tau)
        self._start = random.random(), random.random()
        self._pace = random.uniform(0.8, 1.2)

    def move(self, seconds: float, view: tuple[float, ...], cell: float) -> None:
        """`view` is the left, bottom, width and height in sight. What leaves it comes back on the other side."""
        self.age += seconds
        self._due_in -= seconds
        if self._due_in > 0:
            return
        # They must not all fall due in the same frame.
        self._due_in = self._wait * self._random.uniform(0.5, 1)
        if self.age >= self._lifetime:
            self._begin()
        art, (left, bottom, width, height) = self._art, view
        time, share = self.age * self._pace, self.age / self._lifetime
        right = art.drift[0] * time + art.sway * math.sin(time * 1.3 + self._phase)
        up = art.drift[1] * time + art.sway * math.sin(time * 0.9 + 2 * self._phase)
        x, y = self._start[0] * width + right * cell, self._start[1] * height + up * cell
        self.position = left + (x - left) % width, bottom + (y - bottom) % height
        strength = min(share / _FADING_SHARE, (1 - share) / _FADING_SHARE, 1)
        if art.twinkle:
            strength *= 0.6 + 0.4 * math.sin(time * art.twinkle * math.tau + self._phase)
        self.alpha = int(255 * strength)
        if art.spin:
            self.angle = art.spin * time + math.degrees(self._phase)
        side = art.size * cell * (art.grows_from + (1 - art.grows_from) * share)
        open_share = 0.65 + 0.35 * math.sin(time * art.flutter * math.tau) if art.flutter else 1
        self.size = side * open_share, side


class Motes:
    def __init__(self, look: Look) -> None:
        self._look = look
        self._sprites: arcade.SpriteList[_Mote] = arcade.SpriteList()
        self._made_for: object = None
        self._strength = self._owed_seconds = 0.0

    def live(self, seconds: float, is_lively: bool) -> bool:
        """At rest they fade away, since rain that hung in the air would look broken. Returns whether they show."""
        before = self._strength
        self._strength = min(max(before + (seconds if is_lively else -seconds) / _SETTLING_SECONDS, 0), 1)
        self._owed_seconds = self._owed_seconds + seconds if self._strength else 0
        return bool(before or self._strength)

    def draw(self, in_sight: Rect, tile: float, scale: float) -> None:
        """A cell of the board has `tile` pixels, and a unit has `scale`."""
        if not self._strength:
            return
        crowding = round(min(in_sight.area * (tile / scale) ** 2 / _USUAL_AREA, _MOST_CROWDED), 1)
        if (crowding, scale) != self._made_for:
            self._made_for = crowding, scale
            self._make(crowding, scale)
        view, cell = in_sight.lbwh, _CELL * scale / tile
        for mote in self._sprites:
            mote.move(self._owed_seconds, view, cell)
        self._owed_seconds, self._sprites.alpha_normalized = 0, self._strength
        self._sprites.draw()

    def _make(self, crowding: float, scale: float) -> None:
        self._sprites.clear()
        random = Random(1)
        for name, art in self._look.motes.items():
            texture = images.texture(self._look.art[name], round(art.size * _CELL * scale))
            self._sprites.extend(_Mote(texture, art, random) for _ in range(round(art.count * crowding)))
