"""Keys and buttons that are down. They repeat their action, or keep a character running."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from game.views.actions import MOVES, Action
from game.views.shell.listener import Listener

_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.06
# Longer than a tap, since one step too many can lose a warehouse.
_RUN_AFTER = 0.18


@dataclass
class _Hold:
    action: Action
    age: float = 0.0
    next_repeat: float = _REPEAT_AFTER


class Held:
    """A `source` is whatever tells one key or button from the others."""

    def __init__(self, front: Callable[[], Listener]) -> None:
        self._front = front
        self._holds: dict[Hashable, _Hold] = {}
        self._was_cleared = False

    def press(self, source: Hashable, actions: Sequence[Action]) -> Action | None:
        """Offer the actions to the scene, and hold the one that it does."""
        self.release(source)
        self._was_cleared = False
        action = self._front().act(actions)
        # An action that leads to another screen clears the holds, and must not go on there.
        if action and action.value.repeats and not self._was_cleared:
            self._holds[source] = _Hold(action)
        return action

    def release(self, source: Hashable) -> None:
        self._holds.pop(source, None)

    def release_all_but_moves(self) -> None:
        self._holds = {source: hold for source, hold in self._holds.items() if hold.action in MOVES}

    def clear(self) -> None:
        self._holds.clear()
        self._was_cleared = True

    def direction(self) -> str | None:
        """The latest move that is down, once it has been for longer than a tap."""
        moves = [hold for hold in self._holds.values() if hold.action in MOVES]
        if moves and moves[-1].age >= _RUN_AFTER:
            return MOVES[moves[-1].action]
        return None

    def tick(self, seconds: float) -> None:
        for source, hold in list(self._holds.items()):
            hold.age += seconds
            # The repeat of an earlier hold may have cleared this one.
            if hold.age > hold.next_repeat and source in self._holds:
                hold.next_repeat = hold.age + _REPEAT_EVERY
                self._repeat(hold.action)

    def _repeat(self, action: Action) -> None:
        scene = self._front()
        if not (action in MOVES and scene.paces_moves):
            scene.act([action])
