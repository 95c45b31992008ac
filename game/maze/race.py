"""A race: when the rival runs, when it waits, and where it stands after undo, restart or a return to the level."""

from game.core.errors import Message
from game.core.turn import Turn
from game.core.view import Advice, Character, Game
from game.language import _
from game.maze.rival import Rival

_SECONDS_A_STEP = 0.11


class Race:
    def __init__(self, game: Game, rival: Rival, character: Character) -> None:
        self._game, self._turn = game, game.now
        self.rival, self.character = rival, character
        self.is_running = False
        self._broken_off: list[tuple[Turn, float]] = []
        """Each turn from which the player went back to the start, with the rival's clock at that time."""

    def restore(self, clock: object) -> None:
        """Without a sound clock, the rival gets a start to match the player's."""
        rival, now = self.rival, self._game.now
        if isinstance(clock, float) and clock >= 0 and now.steps and not rival.wins_by(clock):
            rival.clock = clock
        else:
            rival.clock = min(now.cost * _SECONDS_A_STEP, rival.seconds_needed / 2)

    def position_changed(self) -> None:
        """Undo never turns the rival back, except to the very start. A race that is taken up again goes on."""
        game, before = self._game, self._turn
        if game.now is before:
            return
        self._turn = game.now
        self.is_running = game.now.steps > 0 and not game.is_won and not game.is_on_autopilot
        if before.steps and not game.now.steps:
            self._broken_off.append((before, self.rival.clock))
            self.rival.clock = 0.0
        elif not before.steps:
            self.rival.clock = max((clock for turn, clock in self._broken_off if turn is game.now), default=0.0)

    def update(self, seconds: float) -> bool:
        if not self.is_running:
            return False
        self.rival.clock += seconds
        if self.rival.has_won:
            text = Message(
                "{name} reached the cheese first. The race starts with your first step, so plan your way.",
                name=self.character.name,
            )
            self._game.lose(Message("Too slow!"), text)
        return True

    def advice(self) -> Advice | None:
        game, (name, habit, piece) = self._game, self.character
        if self.is_running or game.is_won or game.is_demo or game.is_on_autopilot:
            return None
        if game.now.steps:
            return Advice(_("{name} is waiting for your next step.", name=name), "tip", face=piece)
        if game.level.tip:
            return None
        return Advice(_("{habit} The race starts with your first step.", habit=habit), "tip", face=piece)
