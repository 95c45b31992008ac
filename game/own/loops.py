"""Tell a solver that is in a loop from one that is only slow."""

import time
from typing import NamedTuple

from game.core.errors import Message
from game.own.journal import RECENT, Journal

_FEWEST_ROUNDS, _FEWEST_VISITS = 3, 12
_AIMLESS_VISITS, _AIMLESS_STEPS_SHOWN = 1000, 100
_PATIENCE_SECONDS = 3


class Loop(NamedTuple):
    words: Message
    steps_to_show: int
    """The rest of its trace would say nothing new."""


def period_of(places: list[int]) -> int | None:
    """The length of the round, if these visits are one round again and again."""
    if len(places) < _FEWEST_VISITS:
        return None
    for period in range(1, len(places) // _FEWEST_ROUNDS + 1):
        if places[period] == places[0] and places[period:] == places[:-period]:
            return period
    return None


def find_loop(journal: Journal) -> Loop | None:
    """In the journal of a solver that has failed."""
    step, repeats = journal.last_new, journal.visits - journal.last_new
    # It may have wandered for a while before it fell into its round, so only the later half is looked at.
    if repeats > 1 and (period := period_of(journal.recent()[-(repeats // 2) :])):
        words = Message("after step {step} it is in a loop of length {length}", step=step, length=period)
        return Loop(words, step + _FEWEST_ROUNDS * period)
    if repeats > max(_AIMLESS_VISITS, 10 * journal.places):
        words = Message("after step {step} it visits nothing new, so it seems to be in a loop", step=step)
        return Loop(words, step + _AIMLESS_STEPS_SHOWN)
    return None


class LoopWatch:
    """A right solver may repeat itself very often, as iterative deepening does, but never one round for seconds."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._since = time.perf_counter()
        self._last_new = self._visits = 0

    def is_hopeless(self) -> bool:
        """Ask it often, while the solver runs."""
        journal, now = self._journal, time.perf_counter()
        if journal.last_new != self._last_new:
            self._last_new, self._visits, self._since = journal.last_new, journal.visits, now
        if now - self._since < _PATIENCE_SECONDS or journal.visits - self._visits < 10 * RECENT:
            return False
        # The solver is still writing, which can tear the list at both its ends.
        return period_of(journal.recent()[RECENT // 4 : -RECENT // 4]) is not None
