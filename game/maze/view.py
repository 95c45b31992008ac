"""The maze view: a click walks the mouse, a rival may race it, and in fog it may turn out to be trapped."""

from game.core.errors import Message
from game.core.view import CLICK_TO_WALK, Advice, Character, Extra, Game, KindView
from game.language import _
from game.maze.race import Race
from game.maze.rival import RIVALS, Rival
from game.maze.rules import MUD, Maze
from game.maze.walks import walk_on, walk_to_cell

# In a race, one click on the cheese must not win it.
_LONGEST_CLICK, _LONGEST_CLICK_IN_A_RACE = 400, 10


class MazePlayView(KindView):
    gestures = (CLICK_TO_WALK,)
    allows_claim = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert isinstance(game.level.puzzle, Maze)
        self._maze, solver = game.level.puzzle, game.level.rival
        self._has_mud = MUD in self._maze.cells
        self.rival = Rival.racing(self._maze, solver) if solver else None
        self._race = Race(game, self.rival, RIVALS[solver]) if solver and self.rival else None
        self._was_claim_refused = False
        self._is_trapped, self._judged_at = False, -1

    def counters(self) -> list[tuple[Message, int]]:
        counters = [(Message("Steps"), self.game.now.steps)]
        if self._has_mud:
            counters.append((Message("Cost"), self.game.now.cost))
        return counters

    def press(self, cell: int | None) -> None:
        if cell is None:
            return
        most = _LONGEST_CLICK_IN_A_RACE if self._race else _LONGEST_CLICK
        seen = self.game.fog.seen if self.game.fog else None
        search = walk_to_cell(self._maze, self.game.now.position.player, cell, seen)
        self.game.run_errand(search, lambda moves: self.go(moves and moves[:most]))

    def position_changed(self) -> None:
        self._was_claim_refused = False
        if self._race:
            self._race.position_changed()

    def advice(self) -> Advice | None:
        if self._is_seen_to_be_trapped() and not self.game.is_demo:
            text = _("You have seen every path, and none leads to the cheese.")
            return Advice(text, "tip", (_("There is no way"), self.game.claim_no_way))
        if self._was_claim_refused:
            return Advice(_("Don't give up yet: there are still paths to explore."), "tip")
        return self._race.advice() if self._race else None

    # The race.

    def update(self, seconds: float) -> bool:
        return bool(self._race and self._race.update(seconds))

    def pause(self) -> None:
        if self._race:
            self._race.is_running = False

    def memo(self) -> float | None:
        return self.rival.clock if self.rival and self.game.now.steps else None

    def restore(self, memo: object) -> None:
        if self._race:
            self._race.restore(memo)

    def opponent(self) -> Character | None:
        return self._race.character if self._race else None

    def extras(self) -> list[Extra]:
        return [Extra(self._race.character.piece, *self._race.rival.place())] if self._race else []

    # The fog.

    def way_on(self) -> str | None:
        assert self.game.fog
        return walk_on(self._maze, self.game.now.position.player, self.game.fog.seen)

    def _is_seen_to_be_trapped(self) -> bool:
        fog = self.game.fog
        if fog and fog.count != self._judged_at:
            self._is_trapped, self._judged_at = self.way_on() is None, fog.count
        return self._is_trapped

    def judge_claim(self) -> Message | None:
        self._was_claim_refused = not self._is_seen_to_be_trapped()
        return None if self._was_claim_refused else Message("the mouse is trapped: no route leads to the exit")
