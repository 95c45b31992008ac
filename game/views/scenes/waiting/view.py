"""A wait while a worker builds a level, or reads a large file."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from game.language import _, translate
from game.views import theme
from game.views.actions import Action
from game.views.shell.page import Page
from game.views.shell.waits import Wait
from game.views.shell.window import GameWindow
from game.views.widgets.canvas import CENTRE
from game.views.widgets.layout import cut_top, inset
from game.worker import Worker


class WaitingScene(Page):
    def __init__(
        self, window: GameWindow, wait: Wait, then: Callable[[Any], None], job: Callable[..., Any], *arguments: Any
    ) -> None:
        super().__init__(window)
        self._wait, self._then, self._worker = wait, then, Worker()
        self._job = self._worker.submit(job, *arguments, limits=wait.limits)

    def update(self, seconds: float) -> bool:
        self._worker.poll()
        if self._job.done:
            self.window.scenes.pop()
            if self._job.failure:
                self.window.tell(self._job.failure, bad=True)
            else:
                self.attempt(partial(self._then, self._job.parts or self._job.result))
        return super().update(seconds) or not self.window.settings.reduced_motion

    def close(self) -> None:
        self._worker.close()

    def paint(self) -> None:
        picture, rest = cut_top(inset(self.paint_page(self.canvas.area.resize(460, 290)), 16), 96, theme.MARGIN)
        words, button = cut_top(rest, 40, theme.MARGIN)
        angle = 0 if self.window.settings.reduced_motion else 20 * math.sin(self._job.seconds * 7)
        self.canvas.icon(self._wait.icon, picture, theme.ACCENT, angle)
        self.canvas.text(translate(self._wait.words), words, theme.HEADING, bold=True, align=CENTRE)
        label = f"{_('Cancel')} ({self.window.keymap.label(Action.BACK)})"
        self.ui.button(button.resize(220, 50), label, self.back, focusable=False)
