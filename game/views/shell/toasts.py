"""Lines of news that show for a few seconds, whatever the scene."""

from collections import deque

from game.views import theme
from game.views.widgets.controls import Notice

_LETTERS_A_SECOND = 14


class Toasts:
    def __init__(self) -> None:
        self._waiting: deque[Notice] = deque(maxlen=4)
        self._age = 0.0

    @property
    def shown(self) -> Notice | None:
        return self._waiting[0] if self._waiting else None

    def add(self, text: str, bad: bool) -> None:
        """Bad news is never cut short by later news."""
        if self.shown and self.shown.colour != theme.BAD:
            self.dismiss()
        notice = Notice(text, theme.BAD, "warning") if bad else Notice(text, theme.GOOD, "check")
        if notice not in self._waiting:
            self._waiting.append(notice)

    def dismiss(self) -> None:
        self._waiting.popleft()
        self._age = 0.0

    def clear(self) -> None:
        while self.shown:
            self.dismiss()

    def grow_older(self, seconds: float) -> bool:
        """Returns whether one has gone."""
        if not self.shown:
            return False
        self._age += seconds
        is_read = self._age > 2 + len(self.shown.text) / _LETTERS_A_SECOND
        if is_read:
            self.dismiss()
        return is_read
