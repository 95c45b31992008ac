"""The clock that plays one timeline, or several side by side."""

from collections.abc import Sequence
from typing import Protocol

from game.core.result import Result

MOST_RACERS = 4

_GEARS = (1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 2500, 5000, 10**4, 25000, 50000, 10**5, 250000, 10**6, 10**7)
_QUICKEST_SECONDS, _USUAL_SECONDS = 2, 20


class Playable(Protocol):
    """A search that is laid out in beats: its steps, and then its solution."""

    result: Result
    search_ends: int
    last_beat: int

    def step_at(self, beat: float) -> int: ...

    def beat_of(self, step: int) -> int: ...


class Playback:
    def __init__(self, timelines: Sequence[Playable], pace: float = 1) -> None:
        """`pace` multiplies the speed that it starts at."""
        self._timelines = timelines
        self.length = max(timeline.last_beat for timeline in timelines)
        self.beat = 0.0
        self.paused = False
        self._target: int | None = None
        top = next(gear for gear in _GEARS if gear >= min(max(self.length / _QUICKEST_SECONDS, 30), _GEARS[-1]))
        self._gears = _GEARS[: _GEARS.index(top) + 1]
        usual = max(self.length / _USUAL_SECONDS, 4) * pace
        self.speed = next(gear for gear in self._gears if gear >= min(usual, top))

    @property
    def finished(self) -> bool:
        return self.beat >= self.length

    @property
    def is_searching(self) -> bool:
        return self.beat < max(timeline.search_ends for timeline in self._timelines)

    def shift(self, by: int) -> None:
        self.speed = self._gears[min(max(self._gears.index(self.speed) + by, 0), len(self._gears) - 1)]

    def toggle(self) -> None:
        self._target = None
        if self.finished:
            self.beat, self.paused = 0, False
        else:
            self.paused = not self.paused
            if self.paused and self.beat % 1:
                # Finish the beat, so that the mouse does not stop between two tiles.
                self._target = min(int(self.beat) + 1, self.length)

    def seek(self, beat: float) -> None:
        self.beat, self._target = min(max(round(beat), 0), self.length), None

    def step(self, by: int) -> None:
        """Pause, and go to the next or the previous step of the search."""
        beat = int(self.beat if self._target is None else self._target)
        timeline = self._timelines[0]
        if len(self._timelines) == 1 and 0 <= beat + by <= timeline.search_ends:
            step = timeline.step_at(beat)
            beat = timeline.beat_of(step + by if by > 0 or timeline.beat_of(step) == beat else step)
        else:
            beat += by
        self.paused, self._target = True, min(max(beat, 0), self.length)

    def advance(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        before = self.beat
        if self._target is not None:
            gap = self._target - self.beat
            stride = seconds * max(9, abs(gap) * 8)
            self.beat = self._target if stride >= abs(gap) else self.beat + (stride if gap > 0 else -stride)
            if self.beat == self._target:
                self._target = None
        elif not self.paused:
            self.beat = min(self.beat + seconds * self._rate(), self.length)
        return self.beat != before

    def _rate(self) -> float:
        """At the speed of a large search, the mouse's run would be over in a frame."""
        run_begins = max(timeline.search_ends for timeline in self._timelines)
        if self.beat < run_begins:
            return min(self.speed, (run_begins - self.beat + 1) * 60)
        return min(self.speed, max((self.length - run_begins) / _QUICKEST_SECONDS, 15))
