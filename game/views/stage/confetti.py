"""A burst of paper for a win, made of Arcade's particles. Lengths are the window's pixels."""

import math
import random
from functools import cache

import arcade
from arcade.particles import EmitBurst, Emitter, LifetimeParticle
from arcade.types import Color, Point2
from PIL import Image, ImageDraw

from game.views import images

SECONDS = 1.8
_GROWING_SECONDS, _FADING_SECONDS = 0.15, 0.4
_SIDE = 128


@cache
def _shapes() -> list[arcade.Texture]:
    """A strip, a dot, a curl and a star. They are drawn large and shrunk, for smooth edges."""
    strip, dot, curl, star = pictures = [Image.new("L", (_SIDE, _SIDE)) for _ in range(4)]
    ImageDraw.Draw(strip).rounded_rectangle((16, 38, 112, 90), 12, fill=255)
    ImageDraw.Draw(dot).ellipse((32, 32, 96, 96), fill=255)
    ImageDraw.Draw(curl).line([(x, 64 + 22 * math.sin(x / 14)) for x in range(12, 117, 4)], 255, 24, "curve")
    points = [(60 if n % 2 else 28, n * math.tau / 10) for n in range(10)]
    ImageDraw.Draw(star).polygon([(64 + far * math.sin(turn), 64 + far * math.cos(turn)) for far, turn in points], 255)
    return [images.white_shape(picture.reduce(4)) for picture in pictures]


class _Paper(LifetimeParticle):
    """Its speed is in pixels a sixtieth of a second, as Arcade counts."""

    def __init__(self, colour: Color, scale: float) -> None:
        direction, speed = random.uniform(0, math.tau), random.uniform(7, 19) * scale
        throw = math.cos(direction) * speed, math.sin(direction) * speed + 5 * scale
        super().__init__(random.choice(_shapes()), throw, SECONDS, change_angle=random.uniform(-7, 7))
        self._side = random.uniform(14, 22) * scale
        self._gravity, self._tumble = 12 * scale, random.uniform(5, 13)
        self.size, self.color = (1, 1), colour

    def update(self, delta_time: float = 1 / 60) -> None:
        drag = math.exp(-3 * delta_time)
        self.velocity = self.change_x * drag, self.change_y * drag - self._gravity * delta_time
        super().update(delta_time)
        # It starts small, or the burst would hide the winner.
        side = self._side * min(self.lifetime_elapsed / _GROWING_SECONDS, 1)
        self.size = side, side * (0.65 + 0.35 * math.cos(self._tumble * self.lifetime_elapsed))
        if (left := SECONDS - self.lifetime_elapsed) < _FADING_SECONDS:
            self.alpha = round(255 * max(left, 0) / _FADING_SECONDS)


def confetti(origin: Point2, colours: list[Color], scale: float, pieces: int = 70) -> Emitter:
    return Emitter(origin, EmitBurst(pieces), lambda emitter: _Paper(random.choice(colours), scale))
