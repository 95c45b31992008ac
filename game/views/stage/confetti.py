"""A burst of paper for a win, made of Arcade's particles. Lengths are the window's pixels."""

import math
import random

from arcade.particles import EmitBurst, Emitter, LifetimeParticle
from arcade.types import Color, Point2

from game.views import images

SECONDS = 1.8
_PIECES = 70
_FADING_SECONDS = 0.4


class _Paper(LifetimeParticle):
    """Its speed is in pixels a sixtieth of a second, as Arcade counts."""

    def __init__(self, colour: Color, scale: float) -> None:
        direction, speed = random.uniform(0, math.tau), random.uniform(4, 19) * scale
        throw = math.cos(direction) * speed, math.sin(direction) * speed + 5 * scale
        super().__init__(images.solid(), throw, SECONDS, change_angle=random.uniform(-12, 12))
        self.size, self.color = (12 * scale, 7 * scale), colour
        self._gravity = 12 * scale

    def update(self, delta_time: float = 1 / 60) -> None:
        drag = math.exp(-3 * delta_time)
        self.velocity = self.change_x * drag, self.change_y * drag - self._gravity * delta_time
        super().update(delta_time)
        self.alpha = round(255 * min(max(SECONDS - self.lifetime_elapsed, 0) / _FADING_SECONDS, 1))


def confetti(origin: Point2, colours: list[Color], scale: float) -> Emitter:
    return Emitter(origin, EmitBurst(_PIECES), lambda emitter: _Paper(random.choice(colours), scale))
