"""The AI plays a level for an audience. No game is kept, so nothing of it reaches the player's progress."""

import gc
from collections.abc import Callable

from arcade import Rect

from game.core.puzzle import Step
from game.play.show import Act
from game.views import theme
from game.views.parts.cheer import Cheer
from game.views.parts.portraits import hero_of
from game.views.shell.window import GameWindow
from game.views.stage.look import load_look
from game.views.stage.motion import Motion
from game.views.stage.stage import Stage
from game.views.widgets.canvas import Canvas

_BOW_SECONDS = 2.4
_FADE_SECONDS = 0.35
_WADING = 2
"""How many times as long a costly move takes. Its true cost would try an audience's patience."""


class Performance:
    def __init__(self, window: GameWindow, act: Act, is_silent: bool) -> None:
        self._window, self._puzzle, self._is_silent = window, act.level.puzzle, is_silent
        self.stage = Stage(self._puzzle.terrain(), load_look(act.look), seed=self._puzzle.identity().hex())
        hero = hero_of(act.kind.name)
        self.performer = self.stage.cast.stand_ins[hero] = act.lines.performer or hero
        self._motion = Motion(self.stage.cast, self._puzzle, self._puzzle.initial)
        self.moves = ""
        """To be set once they are known."""
        self.made = 0
        self._cheer = Cheer(window, self.stage, self._sound)

    @property
    def is_won(self) -> bool:
        return self._puzzle.is_won(self._motion.position)

    @property
    def is_over(self) -> bool:
        return self._cheer.seconds >= _BOW_SECONDS

    def update(self, seconds: float, pace: float, is_held: bool) -> bool:
        """`pace` is in moves a second. While it is held, only the move or the cheer under way is finished."""

        def go_on() -> None:
            if not (is_held or self._motion.step) and self.made < len(self.moves):
                steps = self._puzzle.act_out(self._motion.position, self.moves[self.made].lower())
                self._motion.show(steps, steps[-1].after)

        def arrived(step: Step) -> None:
            if not self._motion.step:
                self.made += 1
            if sound := self.stage.look.sounds.get(step.event):
                self._sound(sound)
            go_on()

        go_on()
        was_moving, runs_on = self._motion.is_moving, self.made + 1 < len(self.moves) and not is_held
        self._motion.advance(seconds, lambda step: min(step.cost, _WADING) / pace, runs_on, arrived)
        is_cheering = self.is_won and self._cheer.advance(seconds, self._motion.player.place)
        is_alive = self.stage.live(seconds, self._window.is_lively)
        return any([was_moving, is_cheering, is_alive, self.stage.cast.animate(seconds)])

    def _sound(self, name: str) -> None:
        if not self._is_silent:
            self._window.sounds.play(name)

    def paint(self, canvas: Canvas, area: Rect) -> None:
        """The board keeps to an area, and its surroundings fill the window."""
        self.stage.frame(canvas.pixels(area), canvas.scale, whole=canvas.pixels(canvas.area))
        canvas.stage(self.stage.draw)
        self._cheer.paint(canvas)


class Curtain:
    """It falls when an act is over, and rises on the next."""

    def __init__(self, change_act: Callable[[], None], is_down: bool) -> None:
        """One that begins down asks for its first act."""
        self._change_act = change_act
        self._cover = float(is_down)
        self.is_falling = is_down

    def update(self, seconds: float, is_gentle: bool) -> bool:
        before, stride = self._cover, seconds / _FADE_SECONDS if is_gentle else 1
        if self.is_falling and (self._cover == 1 or not is_gentle):
            self.is_falling, self._cover = False, float(is_gentle)
            self._change_act()
            # The last act keeps its textures in Arcade's atlas until it is collected.
            gc.collect()
            return True
        self._cover = min(self._cover + stride, 1) if self.is_falling else max(self._cover - stride, 0)
        return self._cover != before

    def paint(self, canvas: Canvas) -> None:
        if self._cover:
            canvas.rectangle(canvas.area, theme.faded(load_look().palette.bar, self._cover), 0)
