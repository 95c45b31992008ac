"""The celebration of a win on a stage: a sound, confetti, and the cast's dance."""

from collections.abc import Callable

from arcade.particles import Emitter
from arcade.types import Point2

from game.views.shell.window import GameWindow
from game.views.stage import confetti
from game.views.stage.stage import Stage
from game.views.widgets.canvas import Canvas


class Cheer:
    def __init__(self, window: GameWindow, stage: Stage, play: Callable[[str], None]) -> None:
        """`play` is given the name of the sound."""
        self._window, self._stage, self._play = window, stage, play
        self.seconds = 0.0
        """Since it began."""
        self._confetti: Emitter | None = None

    @property
    def is_over(self) -> bool:
        return self.seconds >= confetti.SECONDS

    def stop(self) -> None:
        self.seconds, self._confetti = 0.0, None
        self._stage.cast.cheer(0, self._window.settings.reduced_motion)

    def advance(self, seconds: float, winner_at: Point2) -> bool:
        """Returns whether the confetti still flies."""
        stage, is_calm, was_over = self._stage, self._window.settings.reduced_motion, self.is_over
        if not self.seconds:
            self._play("win")
            if not is_calm:
                origin = stage.camera.pixel_of(winner_at)
                self._confetti = confetti.confetti(origin, stage.look.effects.confetti, self._window.easel.scale)
        self.seconds += seconds
        stage.cast.cheer(self.seconds, is_calm)
        if self._confetti:
            self._confetti.update(seconds)
        return not was_over

    def paint(self, canvas: Canvas) -> None:
        if self._confetti and not self.is_over:
            canvas.embed(self._confetti.draw)
