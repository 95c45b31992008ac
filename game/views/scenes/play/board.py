"""A game on its stage: the pieces follow the moves, with their sounds, and celebrate a win."""

from collections.abc import Callable

from arcade.particles import Emitter
from arcade.types import Point2

from game.core.puzzle import Step
from game.play.ai import Ai
from game.play.history import UNDO
from game.play.session import Session
from game.storage.progress import level_key
from game.views.shell.window import GameWindow
from game.views.stage import confetti
from game.views.stage.camera import BoardCamera
from game.views.stage.look import Look
from game.views.stage.motion import Motion
from game.views.stage.stage import Stage

_UNDO_SHARE = 0.7
_SECONDS_A_SINGLE_STEP = 0.11


class Board:
    def __init__(self, window: GameWindow, session: Session, ai: Ai, look: Look, camera: BoardCamera) -> None:
        self._window, self._session, self._ai = window, session, ai
        self.stage = Stage(session.puzzle.terrain(), look, session.fog, camera, seed=level_key(session.puzzle))
        self.motion = Motion(self.stage.cast, session.puzzle, session.now.position)
        self.cheering = 0.0
        """The seconds since the picture reached a win."""
        self.confetti: Emitter | None = None
        self._alarms: dict[int, str] | None = None
        self._light_up()

    @property
    def player_cell(self) -> int:
        """As shown."""
        return self._session.puzzle.player_cell(self.motion.position)

    @property
    def resting_place(self) -> Point2 | None:
        """The player's, in units. None until the picture has caught up."""
        return None if self.motion.step else self.stage.rect_of(self.motion.player.place).center

    def show(self, steps: list[Step]) -> None:
        self.motion.show(steps, self._session.now.position)
        self.cheering, self.confetti, self._alarms = 0.0, None, None
        self.stage.camera.following = True
        self._light_up()

    def update(self, seconds: float, runs_on: bool, go_on: Callable[[], None]) -> bool:
        """`go_on` is called whenever the picture has caught up, and may make another move."""

        def arrived(step: Step) -> None:
            self._window.sounds.play(self.stage.look.sounds[step.event])
            self._light_up()
            self._alarms = None
            if not self.motion.step:
                go_on()

        if not self.motion.step:
            go_on()
        was_moving = self.motion.is_moving
        self.motion.advance(seconds, self._duration, runs_on, arrived)
        is_cheering = self._cheer(seconds)
        self.stage.cast.cheer(self.cheering, self._window.settings.reduced_motion)
        is_alive = self.stage.live(seconds, self._window.is_lively)
        return any([was_moving, is_cheering, is_alive, self.stage.cast.animate(seconds)])

    def _duration(self, step: Step) -> float:
        if pilot := self._ai.pilot:
            return min(1 / pilot.speed, _SECONDS_A_SINGLE_STEP) if pilot.paused else 1 / pilot.speed
        seconds = max(self._window.settings.step_ms, 10) / 1000
        return seconds * (_UNDO_SHARE if step.event == UNDO else step.cost)

    def _light_up(self) -> None:
        if self._session.fog:
            self._session.fog.light(self.player_cell)

    def _cheer(self, seconds: float) -> bool:
        if not self._session.is_won or self.motion.step:
            return False
        if not self.cheering:
            self._window.sounds.play("win")
            if not self._window.settings.reduced_motion:
                origin = self.stage.camera.pixel_of(self.motion.player.place)
                self.confetti = confetti.confetti(origin, self.stage.look.effects.confetti, self._window.easel.scale)
        is_lively = self.cheering < confetti.SECONDS
        self.cheering += seconds
        if self.confetti:
            self.confetti.update(seconds)
        return is_lively

    def dress(self, pointer: Point2) -> None:
        """Put on the stage all that the kind's view and the AI have to show."""
        stage, cast, view = self.stage, self.stage.cast, self._session.view
        stage.marks = view.marks(stage.cell_at(pointer))
        if self._ai.hint:
            stage.marks += view.hint_marks(self._ai.hint)
        stage.ground.spread = view.spread()
        stage.lantern = self.motion.player.place
        for extra in view.extras():
            actor = cast.extra(extra.name)
            cast.glide(actor, extra.before, extra.after, extra.share)
            cast.make_way(self.motion.player, actor)
        if (alarms := view.alarms()) != self._alarms:
            self._alarms = alarms
            cast.alarm(alarms)
