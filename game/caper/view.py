"""The caper view: the player steers one character at a time, and sees where the cat would go."""

import math

from game.caper import forecast, walks
from game.caper.layout import NOWHERE, WALL, Position
from game.caper.moves import ANDROID_MOVES, DIRECTION_OF, MOUSE_MOVES
from game.caper.rules import Caper
from game.core.errors import Message
from game.core.slices import finish
from game.core.view import CLICK_TO_WALK, Advice, Crew, Game, KindView, Mark
from game.language import _

_MOUSE, _ANDROID = "mouse", "android"
_FOR_A_CREW = (Message("Click a character"), Message("Steer it")), (Message("Drag a crate"), Message("Send it there"))
_FOR_A_CAT = (
    (Message("Arrow and shadow"), Message("That step brings the cat there")),
    (Message("Claws"), Message("The cat would pounce")),
)


class CaperPlayView(KindView):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert isinstance(game.level.puzzle, Caper)
        self._caper, self._layout = game.level.puzzle, game.level.puzzle.layout
        self._moves_left = self._caper.estimator()
        self._position: Position = game.now.position
        self.active = _MOUSE
        self._crate: int | None = None
        """The one that the pointer has picked up."""
        self._forecast: tuple[int | None, list[Mark]] | None = None
        """For the cell under the pointer."""
        self._setback: str | None = None
        self.gestures = (CLICK_TO_WALK,)
        if self.crew():
            self.gestures += _FOR_A_CREW
        if self._position.cat != NOWHERE:
            self.gestures += _FOR_A_CAT

    # Who is steered.

    def crew(self) -> Crew | None:
        return None if self._position.android == NOWHERE else Crew((_MOUSE, _ANDROID), self.active)

    def steer(self, piece: str) -> None:
        if piece != self.active:
            self.let_go()
            self.active = piece
            self.game.sound("swap")

    def move_for(self, direction: str) -> str:
        return ANDROID_MOVES[MOUSE_MOVES.index(direction)] if self.active == _ANDROID else direction

    def prepare_for(self, moves: str) -> None:
        self.steer(_MOUSE if moves[0] in MOUSE_MOVES else _ANDROID)

    def position_changed(self) -> None:
        """Whoever has moved, or has had a move taken back, is steered next."""
        before, now = self._position, self.game.now.position
        self._position, self._forecast = now, None
        self.let_go()
        if before.mouse != now.mouse:
            self.active = _MOUSE
        elif before.android != now.android:
            self.active = _ANDROID
        was_lost, self._setback = self._setback, self._find_setback()
        if self._setback and not was_lost:
            self.game.sound("lost")

    def begin_again(self) -> None:
        self.active = _MOUSE

    def memo(self) -> str | None:
        return _ANDROID if self.active == _ANDROID else None

    def restore(self, memo: object) -> None:
        self.active = _ANDROID if memo == _ANDROID and self.crew() else _MOUSE
        self._setback = self._find_setback()

    # A lost position.

    def _find_setback(self) -> str | None:
        if self.game.is_won or not (self.game.now.steps and self.game.wants_warnings):
            return None
        if walks.is_cornered(self._layout, self._position):
            return _("The mouse is cornered.")
        had_a_way = self._moves_left(self._caper.initial) < math.inf
        if had_a_way and self._moves_left(self._position) == math.inf:
            return _("There is no way left to the cheese.")
        return None

    def advice(self) -> Advice | None:
        return Advice(self._setback, "warning", (_("Undo"), self._undo_setback)) if self._setback else None

    def _undo_setback(self) -> None:
        while self._setback:
            self.game.undo()

    # The pointer.

    def press(self, cell: int | None) -> None:
        position, crate = self._position, self._crate
        self.let_go()
        if cell is None:
            return
        self.game.take_over()
        if cell in (position.mouse, position.android) and cell != NOWHERE:
            self.steer(_MOUSE if cell == position.mouse else _ANDROID)
        elif cell in position.crates and self.crew():
            self.steer(_ANDROID)
            self._crate = cell
        elif crate:
            self._send(crate, cell)
        else:
            walk = walks.walk_android if self.active == _ANDROID else walks.walk_mouse
            self.game.run_errand(walk(self._layout, position, cell), self.go)

    def release(self, cell: int | None) -> None:
        """A click on a crate pushes it if the android is beside it. Any other crate waits to be told where to go."""
        crate, android = self._crate, self._position.android
        if crate is None:
            return
        if cell != crate:
            self._send(crate, cell)
        elif crate - android in self._layout.offsets.values():
            self.let_go()
            self.go(self.move_for(self._layout.spell([android, crate])))

    def _send(self, crate: int, cell: int | None) -> None:
        self.let_go()
        if cell is None:
            self.go(None)
        else:
            self.game.run_errand(walks.send_crate(self._layout, self._position, crate, cell), self.go)

    def let_go(self) -> bool:
        was_held, self._crate = self._crate is not None, None
        return was_held

    # What is shown.

    def marks(self, pointed: int | None) -> list[Mark]:
        if self._crate:
            marks = [Mark("chosen", self._crate)]
            if pointed and pointed != self._crate and self._layout.ground[pointed] != WALL:
                marks.append(Mark("ghost_crate", pointed))
            return marks
        if self.active == _ANDROID or self._position.cat == NOWHERE or self.game.is_won or self.game.is_on_autopilot:
            return []
        if not self._forecast or self._forecast[0] != pointed:
            self._forecast = pointed, self._foresee(pointed)
        return list(self._forecast[1])

    def _foresee(self, pointed: int | None) -> list[Mark]:
        layout, position = self._layout, self._position
        walk = finish(walks.walk_mouse(layout, position, pointed)) if pointed else None
        return forecast.of_a_walk(layout, position, walk) if walk else forecast.of_each_step(layout, position)

    def hint_marks(self, moves: str) -> list[Mark]:
        """Up to where the way turns back on itself. The rest shows as the player follows it."""
        cell = self._caper.mover_cell(self._position, moves[0].lower())
        marks: list[Mark] = []
        crossed = {cell}
        for move in moves:
            direction = DIRECTION_OF[move.lower()]
            cell += self._layout.offsets[direction]
            if marks:
                # Each arrow but the last points to the next cell.
                marks[-1] = marks[-1]._replace(direction=direction)
            if move.isupper():
                return [*marks, Mark("chosen", cell), Mark("push_this_way", cell, direction)]
            if cell in crossed:
                break
            crossed.add(cell)
            marks.append(Mark("next_step", cell, direction))
        return marks
