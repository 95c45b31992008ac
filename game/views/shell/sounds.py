"""Sound effects, at the player's volume."""

import time
from functools import cache

import arcade

from game.resources import bundled
from game.storage.progress import Settings

_SHORTEST_GAP = 0.07
_REST_AFTER_FAILURE = 5.0


@cache
def _sound(name: str) -> arcade.Sound:
    return arcade.Sound(bundled("assets") / "sounds" / f"{name}.wav")


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._last_played: dict[str, float] = {}
        self._silent_until = 0.0

    def play(self, name: str) -> None:
        now = time.monotonic()
        if self._settings.muted or self._settings.volume <= 0 or now < self._silent_until:
            return
        if now - self._last_played.get(name, 0) < _SHORTEST_GAP:
            return
        self._last_played[name] = now
        sound = _sound(name)
        try:
            sound.play(min(self._settings.volume / 100, 1))
        except Exception:
            # The sound server or the device has gone. Each of pyglet's drivers has errors of its own for that.
            self._silent_until = now + _REST_AFTER_FAILURE
