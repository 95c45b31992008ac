"""A batch of Arcade's texts that follows a description of them.

To move a text is quick, but to give it new words takes a sixth of a bare frame. So texts are kept and used again, and
where the words change all the time, they take turns.
"""

from collections import defaultdict
from typing import NamedTuple

import arcade
from arcade.types import Color
from pyglet.graphics import Batch

from game.views.widgets.typesetter import Style, new_text

_MOST_SPARE = 12
_MOST_WAITING = 16
"""More new words than these are a new screen, which must not appear piece by piece."""


class Label(NamedTuple):
    words: str
    style: Style
    position: tuple[int, int]
    colour: Color
    place: tuple[int, int]
    """What it is aligned to, which stays the same when its words change."""
    may_wait: bool
    """Whether its new words may come a few frames late."""


class _Shown(NamedTuple):
    label: Label
    text: arcade.Text


class Labels:
    def __init__(self) -> None:
        self._batch = Batch()
        self._wanted: list[Label] = []
        self._shown: list[_Shown] = []
        self._spare: list[_Shown] = []
        """Hidden. Each saves making a text, which is slower still."""
        self._waiting: list[tuple[int, int]] = []
        """The places that are behind, the longest so first."""

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting)

    def show(self, wanted: list[Label], turns: int) -> None:
        """`turns` is how many of those that may wait can have new words now."""
        if wanted == self._wanted and not self._waiting:
            return
        self._wanted, before, self._shown = wanted, self._shown, []
        new, unused = self._keep_same_words(wanted, before)
        if len(new) <= _MOST_WAITING and all(label.may_wait for label in new):
            new, unused = self._hold_back(new, unused, {shown.label.place for shown in before}, turns)
        else:
            self._waiting = []
        spare: dict[Style, list[_Shown]] = defaultdict(list)
        for shown in [*self._spare, *unused]:
            spare[shown.label.style].append(shown)
        for label in new:
            self._give_words(label, spare[label.style])
        self._spare = [shown for left_over in spare.values() for shown in left_over]
        while len(self._spare) > _MOST_SPARE:
            self._spare.pop().text.label.delete()
        for shown in self._spare:
            shown.text.visible = False

    def _give_words(self, label: Label, spare: list[_Shown]) -> None:
        if not spare:
            self._adopt(label, None, new_text(label.words, label.style, self._batch))
            return
        before, text = spare.pop()
        if label.words != before.words:
            # Inside the block it is laid out once, rather than when emptied and again when filled.
            with text:
                text.text = label.words
        text.visible = True
        self._adopt(label, before, text)

    def _keep_same_words(self, wanted: list[Label], before: list[_Shown]) -> tuple[list[Label], list[_Shown]]:
        """Returns the labels that found no text with their words, and the texts that were not taken."""
        unmoved, changed = set(wanted), []
        alike: dict[tuple[str, Style], list[_Shown]] = defaultdict(list)
        for shown in before:
            if shown.label in unmoved:
                unmoved.remove(shown.label)
                self._shown.append(shown)
            else:
                alike[shown.label.words, shown.label.style].append(shown)
        for label in wanted:
            if label not in unmoved:
                continue
            if same := alike.get((label.words, label.style)):
                self._adopt(label, *same.pop(0))
            else:
                changed.append(label)
        return changed, [shown for group in alike.values() for shown in group]

    def _hold_back(
        self, new: list[Label], unused: list[_Shown], were_filled: set[tuple[int, int]], turns: int
    ) -> tuple[list[Label], list[_Shown]]:
        """A label that waits keeps the old words of its place. One that would leave a gap does not wait."""
        old_at = {shown.label.place: shown for shown in unused}
        rank = {place: number for number, place in enumerate(self._waiting)}
        now = [label for label in new if label.place in were_filled and label.place not in old_at]
        self._waiting = []
        for label in sorted(set(new) - set(now), key=lambda label: rank.get(label.place, len(rank))):
            if len(now) < turns:
                now.append(label)
                continue
            self._waiting.append(label.place)
            if old := old_at.pop(label.place, None):
                self._shown.append(old)
                unused.remove(old)
        return now, unused

    def _adopt(self, label: Label, before: Label | None, text: arcade.Text) -> None:
        if before is None or label.position != before.position:
            text.position = label.position
        if before is None or label.colour != before.colour:
            text.color = label.colour
        self._shown.append(_Shown(label, text))

    def draw(self) -> None:
        if self._shown:
            self._batch.draw()
