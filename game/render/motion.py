"""Tweens between positions that the rules have already settled. The picture lags the game, never the reverse."""

import math
from collections import deque
from collections.abc import Callable

from game.core.puzzle import State
from game.play.history import LONGEST_ANIMATION, Step

_BUMP_SECONDS = 0.18


def eased(share: float, enters_moving: bool, leaves_moving: bool) -> float:
    """A cubic from 0 to 1 that starts and ends at rest, or at full speed where one step runs into the next."""
    smooth = share * share * (3 - 2 * share)
    return smooth + enters_moving * share * (1 - share) ** 2 - leaves_moving * share * share * (1 - share)


class Motion:
    def __init__(self, position: State) -> None:
        self.position = position
        """As shown: where the step under way began."""
        self.facing = "d"
        self._queue: deque[Step] = deque()
        self._share = 0.0
        self._enters_moving = self._leaves_moving = False
        self._bump = 0.0

    @property
    def step(self) -> Step | None:
        return self._queue[0] if self._queue else None

    @property
    def share(self) -> float:
        return eased(self._share, self._enters_moving, self._leaves_moving)

    @property
    def bump(self) -> float:
        """How far the mover leans into what blocks it, in tiles."""
        return 0.14 * math.sin(math.pi * self._bump / _BUMP_SECONDS)

    @property
    def is_moving(self) -> bool:
        return bool(self._queue or self._bump)

    def show(self, steps: list[Step], position: State) -> None:
        """Animate the steps that lead to a position. With none, or too many, jump there."""
        if not steps or len(self._queue) + len(steps) > LONGEST_ANIMATION:
            self._queue.clear()
            self.position, self._share, self._enters_moving = position, 0.0, False
            self.facing = steps[-1].facing if steps else self.facing
        else:
            self._queue += steps
            self._bump = 0.0

    def refuse(self, direction: str) -> None:
        if not self._queue:
            self.facing, self._bump = direction, _BUMP_SECONDS

    def advance(
        self, seconds: float, duration: Callable[[Step], float], runs_on: bool, arrived: Callable[[Step], None]
    ) -> None:
        """`runs_on` says that another step will follow the last. `arrived` may add it, and no time is lost."""
        self._bump = max(self._bump - seconds, 0.0)
        while self._queue and seconds > 0:
            step = self._queue[0]
            if not self._share:
                self.facing, self._leaves_moving = step.facing, runs_on or len(self._queue) > 1
            # Steps that wait make all of them quicker, so the picture is never far behind the keys.
            length = duration(step) / (1 + 0.3 * (len(self._queue) - 1))
            used = min(seconds, (1 - self._share) * length)
            if used == seconds and self._share + used / length < 1:
                self._share += used / length
                return
            seconds -= used
            self._queue.popleft()
            self.position, self._share = step.after, 0.0
            arrived(step)
            self._enters_moving = self._leaves_moving and bool(self._queue)
