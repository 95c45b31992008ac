"""The maze view: a click walks the mouse, and a rival may race it."""

from game.core.errors import Message
from game.core.view import CLICK_TO_WALK, Extra, Game, KindView
from game.maze.rival import Rival
from game.maze.rules import MUD, Maze
from game.maze.walks import walk_in_maze

# In a race, one click on the cheese must not win it.
_LONGEST_CLICK, _LONGEST_CLICK_IN_A_RACE = 400, 10
_SECONDS_A_STEP = 0.11


class MazePlayView(KindView):
    gestures = (CLICK_TO_WALK,)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert isinstance(game.level.puzzle, Maze)
        self._maze = game.level.puzzle
        self._has_mud = MUD in self._maze.cells
        self._is_racing = False
        self.rival = Rival.racing(self._maze, game.level.rival) if game.level.rival else None
        if self.rival:
            # A game that is taken up again gives the rival a start to match.
            self.rival.clock = min(game.now.cost * _SECONDS_A_STEP, self.rival.seconds_needed / 2)

    def counters(self) -> list[tuple[Message, int]]:
        counters = [(Message("Steps"), self.game.now.steps)]
        if self._has_mud:
            counters.append((Message("Cost"), self.game.now.cost))
        return counters

    def press(self, cell: int | None) -> None:
        if cell is None:
            return
        most = _LONGEST_CLICK_IN_A_RACE if self.rival else _LONGEST_CLICK
        seen = self.game.fog.seen if self.game.fog else None
        self.go(walk_in_maze(self._maze, self.game.now.position.player, cell, seen, most))

    def position_changed(self) -> None:
        game = self.game
        self._is_racing = game.now.steps > 0 and not game.is_won and not game.is_on_autopilot
        if self.rival and not game.now.steps:
            self.rival.clock = 0

    def update(self, seconds: float) -> bool:
        if not (self.rival and self._is_racing):
            return False
        self.rival.clock += seconds
        if self.rival.has_won:
            self.game.lose(
                Message("Too slow!"),
                Message("The other mouse reached the cheese first. It waits for your first step, so plan your way."),
            )
        return True

    def extras(self) -> list[Extra]:
        return [Extra("rival", *self.rival.place())] if self.rival else []
