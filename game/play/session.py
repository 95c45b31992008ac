"""One level being played: its moves, its saving, and the long work that goes with them."""

from collections.abc import Callable
from typing import Any, Protocol

from game.core.errors import Message
from game.core.fog import Fog
from game.core.puzzle import Step
from game.core.replay import Replay
from game.core.slices import Chore, Sliced, T
from game.core.turn import Turn
from game.kinds import KINDS
from game.play import scoring
from game.play.history import LONGEST_RUN, History
from game.play.playlist import Playlist
from game.play.resume import remember_place
from game.storage.progress import Progress

_SAVE_AFTER = 0.5


class Audience(Protocol):
    """Whoever shows the game."""

    def show(self, steps: list[Step]) -> None:
        """The position has changed, by these steps. With none, it has jumped."""

    def sound(self, name: str) -> None: ...

    def take_over(self) -> None:
        """The player is about to act, so the AI must stop."""

    def say_lost(self, title: Message, text: Message) -> None: ...

    def say_unsolvable(self, reason: Message) -> None: ...


class Session:
    def __init__(self, playlist: Playlist, progress: Progress, audience: Audience, is_demo: bool = False) -> None:
        """A demo leaves the player's own game and records alone, until they make a move."""
        self.level, self.puzzle, self.kind = playlist.level, playlist.level.puzzle, KINDS[playlist.level.kind]
        self.progress, self.audience, self.is_demo = progress, audience, is_demo
        self.history = History(self.puzzle)
        self.fog = Fog(self.puzzle, self.level.fog) if self.level.fog else None
        self.is_on_autopilot = False
        self.solution: str | None = None
        """The shortest that came with the level, once `is_checking` is over."""
        self.par: int | None = None
        self._errand: Chore[Any] | None = None
        self._save_in: float | None = None
        self._check = Chore(scoring.shortest_solution(self.level), self._checked)
        self._check.advance()
        self._resuming: Chore[None] | None = None
        if not (is_demo or playlist.is_trial):
            remember_place(progress, playlist)
            self._resuming = Chore(self._resume(), lambda nothing: None)
            self._resuming.advance()
        self.view = self.kind.view(self)

    def _checked(self, solution: str | None) -> None:
        self.solution, self.par = solution, scoring.par(self.level, solution)

    def _resume(self) -> Sliced[None]:
        moves, helped = self.progress.saved_game(self.puzzle)
        if helped:
            self.history.note_help()
        yield from self.history.resume(moves)
        if self.fog:
            yield from self._light_the_way(self.fog)

    def _light_the_way(self, fog: Fog) -> Sliced[None]:
        position = self.puzzle.initial
        for number, move in enumerate(self.history.moves().lower(), 1):
            fog.light(self.puzzle.player_cell(position))
            position = self.puzzle.run(position, move).position
            if number % LONGEST_RUN == 0:
                yield

    @property
    def now(self) -> Turn:
        return self.history.now

    @property
    def is_won(self) -> bool:
        return self.history.is_won

    @property
    def is_checking(self) -> bool:
        return not self._check.done

    @property
    def is_resuming(self) -> bool:
        """A very long game takes some frames to bring back, and no move is taken until then."""
        return bool(self._resuming and not self._resuming.done)

    @property
    def wants_warnings(self) -> bool:
        return self.progress.settings.warn_of_deadlocks

    # What the player does.

    def move(self, moves: str) -> None:
        if self.is_won or self.is_resuming:
            return
        self.take_over()
        before = self.now
        steps = self.history.play(moves)
        if self.now is not before:
            self.is_demo = False
            self.changed(steps)
        elif moves:
            self.sound("bump")

    def undo(self) -> None:
        self.take_over()
        self.changed(self.history.undo())

    def redo(self) -> None:
        self.take_over()
        self.changed(self.history.redo())

    def restart(self) -> None:
        self.take_over()
        self.history.restart()
        self.changed([])

    def lose(self, title: Message, text: Message) -> None:
        self.sound("lost")
        self.restart()
        self.audience.say_lost(title, text)

    def take_over(self) -> None:
        self.audience.take_over()

    def sound(self, name: str) -> None:
        self.audience.sound(name)

    def run_errand(self, work: Sliced[T], then: Callable[[T], object]) -> None:
        self._errand = Chore(work, then)
        self._errand.advance()

    def changed(self, steps: list[Step]) -> None:
        """Every change of position comes through here, whether from a key, the pointer or the AI."""
        self._errand = None
        if self.is_won and not self.is_demo:
            self._save_in = None
            # Every move has just been through the rules.
            played = Replay(self.now.position, self.history.moves(), self.now.cost, None)
            self.progress.record_replay(self.puzzle, played, self.history.helped)
        else:
            self._save_soon()
        self.view.position_changed()
        self.audience.show(steps)

    def note_help(self) -> None:
        self.history.note_help()
        self._save_soon()

    # Time.

    def _next_chore(self) -> Chore[Any] | None:
        return next((chore for chore in (self._resuming, self._errand, self._check) if chore and not chore.done), None)

    @property
    def has_chores(self) -> bool:
        return self._next_chore() is not None

    def advance_chores(self) -> None:
        if chore := self._next_chore():
            chore.advance()
            if chore is self._resuming:
                self.view.position_changed()
                self.audience.show([])

    def _save_soon(self) -> None:
        if self._save_in is None and not self.is_demo:
            self._save_in = _SAVE_AFTER

    def save_when_due(self, seconds: float) -> None:
        if self._save_in is not None:
            self._save_in -= seconds
            if self._save_in <= 0:
                self.save()

    def save(self) -> None:
        if self._save_in is not None:
            self._save_in = None
            self.progress.save_game(self.puzzle, self.history.moves(), self.history.helped)
