"""A wait while a worker builds a level, or reads a large file."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from game.core.budget import Budget, Limits
from game.core.errors import Message
from game.language import _, translate
from game.play.reading import NO_LIMITS
from game.render import theme
from game.views.scene import Scene
from game.worker import Worker

if TYPE_CHECKING:
    from game.views.window import GameWindow

T = TypeVar("T")


class Wait(NamedTuple):
    words: Message
    icon: str
    limits: Limits


BUILDING = Wait(Message("Building the level…"), "icon_dice", Limits())
READING = Wait(Message("Reading the file…"), "icon_file", NO_LIMITS)
SAVING = Wait(Message("Saving…"), "icon_save", NO_LIMITS)


def now_or_after_waiting(
    window: "GameWindow", is_slow: bool, wait: Wait, then: Callable[[T], None], job: Callable[..., T], *arguments: Any
) -> None:
    if is_slow:
        window.push(Waiting(window, wait, then, job, *arguments))
    else:
        then(job(*arguments, Budget()))


class Waiting(Scene):
    def __init__(
        self, window: "GameWindow", wait: Wait, then: Callable[[T], None], job: Callable[..., T], *arguments: Any
    ) -> None:
        super().__init__(window)
        self._wait, self._worker = wait, Worker()
        self._then: Callable[[Any], None] = then
        self._job = self._worker.submit(job, *arguments, limits=wait.limits)

    def update(self, seconds: float) -> bool:
        self._worker.poll()
        if self._job.done:
            self.window.pop()
            if self._job.failure:
                self.window.tell(self._job.failure, bad=True)
            else:
                self.attempt(lambda: self._then(self._job.parts or self._job.result))
        return True

    def close(self) -> None:
        self._worker.close()

    def paint(self) -> None:
        picture, rest = self.canvas.area.centred(500, 220).cut_top(96, theme.MARGIN)
        words, button = rest.cut_top(40, theme.MARGIN)
        angle = 0 if self.window.settings.reduced_motion else 20 * math.sin(self._job.seconds * 7)
        self.canvas.image(self._wait.icon, picture, theme.ACCENT, angle)
        self.canvas.text(translate(self._wait.words), words, theme.HEADING, bold=True, align=0.5)
        self.ui.button(button.centred(220, 44), _("Cancel (Esc)"), self.back, focusable=False)
