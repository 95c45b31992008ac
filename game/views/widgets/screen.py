"""What scenes and dialogs share: they paint controls, and say which actions they answer to."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from game.views.actions import Action
from game.views.widgets.controls import Controls
from game.views.widgets.spots import Callback
from game.views.widgets.text_field import TextField

Handlers = dict[Action, Callback]
_ARROWS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}


def arrows(move: Callable[[int, int], object]) -> Handlers:
    """`move` is given how far right, and how far down."""
    return {action: partial(move, right, down) for action, (right, down) in _ARROWS.items()}


class Screen(ABC):
    ui: Controls

    @abstractmethod
    def paint(self) -> None: ...

    @abstractmethod
    def handlers(self) -> Handlers: ...

    @property
    def text_field(self) -> TextField | None:
        """The one that has the focus."""
        return None
