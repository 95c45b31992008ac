"""A game in progress: a level and a string of moves, with undo and redo."""

from itertools import accumulate

from game.core.puzzle import Puzzle, State, Step, backwards
from game.core.replay import count_pushes
from game.core.slices import Sliced
from game.core.turn import Turn

LONGEST_RUN = 2000
LONGEST_ANIMATION = 400
"""The picture jumps over more steps than these."""


class History:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._past = [Turn("", puzzle.initial)]
        self._future: list[Turn] = []
        self._attempt = 0
        self._first_unaided = 0
        """The attempts before this one have had help."""

    @property
    def now(self) -> Turn:
        return self._past[-1]

    @property
    def position(self) -> State:
        return self._past[-1].position

    @property
    def is_won(self) -> bool:
        return self.puzzle.is_won(self.position)

    @property
    def can_undo(self) -> bool:
        return len(self._past) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def helped(self) -> bool:
        """Undo does not take help back. A restart does."""
        return self._attempt < self._first_unaided

    def note_help(self) -> None:
        """It also counts for every attempt that undo or redo can still reach."""
        restarts_ahead = sum(not turn.moves for turn in self._future)
        self._first_unaided = self._attempt + restarts_ahead + 1

    def attempt(self) -> list[Turn]:
        """The turns since the last restart, beginning with the starting position."""
        first = next(at for at in range(len(self._past) - 1, -1, -1) if not self._past[at].moves)
        return self._past[first:]

    def moves(self) -> str:
        return "".join([turn.moves for turn in self.attempt()])

    def play(self, moves: str) -> list[Step]:
        """Make as many of the moves as are legal, as one turn. Nothing follows a win."""
        before = self.now
        self._add(moves, is_run=False)
        return [] if self.now is before else self._steps(before.position, self.now.moves)

    def play_run(self, moves: str) -> None:
        """Like `play`, for up to `LONGEST_RUN` moves that undo takes back one by one."""
        self._add(moves, is_run=len(moves) > 1)

    def resume(self, moves: str) -> Sliced[None]:
        for first in range(0, len(moves), LONGEST_RUN):
            if first:
                yield
            self.play_run(moves[first : first + LONGEST_RUN])
            if self.now.steps < first + LONGEST_RUN:
                return

    def _add(self, moves: str, is_run: bool) -> None:
        turn = self._turn_after(self.now, moves)
        if turn.moves:
            self._past.append(turn._replace(is_run=is_run))
            self._future.clear()

    def _turn_after(self, before: Turn, moves: str) -> Turn:
        position, played, cost = self.puzzle.run(before.position, moves.lower(), stop_at_win=True)
        return Turn(
            played, position, before.steps + len(played), before.pushes + count_pushes(played), before.cost + cost
        )

    def _one_by_one(self, before: Turn, run: Turn) -> list[Turn]:
        return list(accumulate(run.moves, self._turn_after, initial=before))[1:]

    def restart(self) -> None:
        if self.now.moves or self.helped:
            self._past.append(Turn("", self.puzzle.initial))
            self._future.clear()
            self._attempt += 1
            self._first_unaided = min(self._first_unaided, self._attempt)

    def forget(self) -> None:
        """Put all that came before the last restart out of undo's reach."""
        self._past = self.attempt()

    def undo(self) -> list[Step]:
        if not self.can_undo:
            return []
        if self.now.is_run:
            self._past[-1:] = self._one_by_one(*self._past[-2:])
        turn = self._past.pop()
        self._future.append(turn)
        if not turn.moves:
            self._attempt -= 1
        return backwards(self.position, self._steps(self.position, turn.moves))

    def rewind(self, steps: int) -> None:
        """Undo until no more than this many steps are left of the attempt."""
        while self.now.steps > steps:
            if self._past[-2].steps >= steps:
                self._future.append(self._past.pop())
            else:
                self.undo()

    def redo(self) -> list[Step]:
        if not self._future:
            return []
        if self._future[-1].is_run:
            self._future[-1:] = reversed(self._one_by_one(self.now, self._future[-1]))
        turn, before = self._future.pop(), self.position
        self._past.append(turn)
        if not turn.moves:
            self._attempt += 1
        return self._steps(before, turn.moves)

    def _steps(self, position: State, moves: str) -> list[Step]:
        """For the picture, and so none for a turn that is too long to show."""
        if len(moves) > LONGEST_ANIMATION:
            return []
        steps = []
        for move in moves.lower():
            steps += self.puzzle.act_out(position, move)
            position = steps[-1].after
        return steps
