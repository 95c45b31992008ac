"""Sound effects, at the player's volume.

Starting a sound waits a few milliseconds for the sound server. So `play` only notes it, and the window starts it
once the frame's picture is on the screen.
"""

import time
from functools import cache

import arcade

from game.resources import bundled
from game.storage.progress import Settings

_SHORTEST_GAP = 0.07
_REST_AFTER_FAILURE = 5.0


@cache
def _library() -> dict[str, arcade.Sound]:
    return {file.stem: arcade.Sound(file) for file in (bundled("assets") / "sounds").glob("*.wav")}


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._library = _library()
        self._waiting: list[arcade.Sound] = []
        self._last_played: dict[str, float] = {}
        self._silent_until = 0.0

    def play(self, name: str) -> None:
        now = time.monotonic()
        if self._settings.muted or self._settings.volume <= 0 or now < self._silent_until:
            return
        if now - self._last_played.get(name, 0) >= _SHORTEST_GAP:
            self._last_played[name] = now
            self._waiting.append(self._library[name])

    def start_waiting(self) -> None:
        waiting, self._waiting = self._waiting, []
        try:
            for sound in waiting:
                sound.play(min(self._settings.volume / 100, 1))
        except Exception:
            # The sound server or the device has gone. Each of pyglet's drivers has errors of its own for that.
            self._silent_until = time.monotonic() + _REST_AFTER_FAILURE
