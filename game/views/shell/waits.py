"""Work that may take long is done in a worker, behind the waiting scene."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from game.core.budget import Budget, Limits
from game.core.errors import Message
from game.play.reading import NO_LIMITS
from game.views.shell.window import GameWindow

T = TypeVar("T")


class Wait(NamedTuple):
    words: Message
    icon: str
    limits: Limits


BUILDING = Wait(Message("Building the level…"), "dice", Limits())
DRAWING = Wait(Message("Drawing the picture…"), "look", NO_LIMITS)
READING = Wait(Message("Reading the file…"), "file", NO_LIMITS)
SAVING = Wait(Message("Saving…"), "save", NO_LIMITS)


def now_or_after_waiting(
    window: GameWindow, is_slow: bool, wait: Wait, then: Callable[[T], None], job: Callable[..., T], *arguments: Any
) -> None:
    if is_slow:
        window.scenes.push("waiting", wait, then, job, *arguments)
    else:
        then(job(*arguments, Budget()))
