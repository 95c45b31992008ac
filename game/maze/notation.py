"""A maze for students. Its searches know only cells, so a place in a trace is a cell's number."""

from game.core.grid import Cell
from game.core.notation import Notation


class MazeNotation(Notation):
    def readable(self, place: int) -> Cell:
        return self.puzzle.cell(place)
