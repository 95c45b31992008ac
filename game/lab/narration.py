"""What a maze search did at a beat, and why, in words."""

from bisect import bisect_right
from itertools import islice

from game.core.errors import Message
from game.core.grid import Cell
from game.lab import reasons
from game.lab.pseudocode import FOR_MAZES, Part
from game.lab.timeline import Timeline
from game.maze.rules import Maze
from game.search.frontier import Entry
from game.search.trace import Frontier


class Narrator:
    def __init__(self, maze: Maze, timeline: Timeline, counts_frame: bool = False) -> None:
        """With the frame of walls counted, as in the first exercise, rows and columns are one higher."""
        self._maze, self._timeline, self._log = maze, timeline, timeline.log
        self._solver, self._shift = timeline.result.solver, int(counts_frame)
        self.listing = FOR_MAZES.get(self._solver, ())

    def name(self, cell: int) -> Cell:
        row, column = self._maze.cell(cell)
        return row + self._shift, column + self._shift

    def rank(self, entry: Entry) -> str:
        """What a heap sorts an entry by."""
        if entry.priority is None:
            return ""
        if self._solver != "astar":
            return str(entry.priority)
        left = self._maze.distance_to_exit(entry.cell)
        return f"{entry.priority - left} + {left} = {entry.priority}"

    def _is_walking_back(self, beat: int) -> bool:
        return beat != self._timeline.beat_of(self._timeline.step_at(beat))

    def _is_the_win(self, step: int) -> bool:
        """A user's search need not visit the exit, or stop there."""
        log = self._log
        can_be = log.kind is not Frontier.SEEN or log.current(step) == self._maze.exit
        return can_be and step == log.steps and self._timeline.result.moves is not None

    def what(self, beat: int) -> Message:
        step, log = self._timeline.step_at(beat), self._log
        if beat > self._timeline.search_ends:
            return Message("The mouse runs the route.")
        if not step:
            return Message("The search begins at {cell}.", cell=self.name(self._maze.start))
        if self._is_walking_back(beat):
            return Message("A dead end. The mouse walks back towards {cell}.", cell=self.name(log.current(step + 1)))
        cell = self.name(log.current(step))
        neighbours = log.added_in(step)
        added = " ".join(str(self.name(each)) for each in neighbours[:4]) + (" …" if neighbours[4:] else "")
        if self._is_the_win(step):
            return Message("At {cell} the route is complete.", cell=cell)
        if log.kind is Frontier.PATH:
            if log.is_repeat(step):
                return Message("Went back to {cell}.", cell=cell)
            return Message("Stepped to {cell} and pushed it.", cell=cell)
        if log.is_repeat(step):
            return Message("Took {cell} again, but it was visited before.", cell=cell)
        if log.is_hidden:
            return Message("Visited {cell}.", cell=cell)
        if log.kind is Frontier.SEEN or (step == 1 and log.kind is Frontier.STACK):
            return Message("Visited {cell} and added {cells}.", cell=cell, cells=added or Message("nothing"))
        if log.kind is Frontier.STACK:
            return Message("Popped {cell} and pushed {cells}.", cell=cell, cells=added or Message("nothing"))
        return Message("Took {cell} and added {cells}.", cell=cell, cells=added or Message("nothing"))

    def why(self, beat: int) -> Message | None:
        """Why the step's cell was the next. Of a user's own search, that is not known."""
        step, log = self._timeline.step_at(beat), self._log
        if not step or beat > self._timeline.search_ends or log.kind is Frontier.SEEN:
            return None
        if self._is_walking_back(beat):
            return Message("That cell is on top of the stack.")
        if step == 1 and log.kind is not Frontier.HEAP:
            return reasons.THE_START
        if log.kind is Frontier.PATH:
            return self._why_on_foot(step)
        if log.kind is Frontier.TWO_QUEUES and self._is_the_win(step):
            return Message("The other side had already found it, so the two sides have met.")
        if log.kind is Frontier.HEAP:
            return self._why_lowest(step)
        added_in = bisect_right(log.added, log.order[log.taken[step] - 1])
        if log.kind is Frontier.STACK:
            return reasons.newest(added_in)
        return reasons.oldest(added_in)

    def _why_on_foot(self, step: int) -> Message:
        before = self.name(self._log.current(step - 1))
        if self._solver != "dfs":
            return Message("From {cell}, that is the way that keeps the wall on its right.", cell=before)
        if self._log.is_repeat(step):
            return Message("{cell} has no unvisited neighbour left, so it is popped.", cell=before)
        return Message("It is the first unvisited neighbour of {cell}, looking down, right, up and left.", cell=before)

    def _why_lowest(self, step: int) -> Message:
        taken, *others = islice(self._log.waiting(step - 1), 2)
        key = f"{reasons.KEYS[self._solver]} = {self.rank(taken)}"
        if not others:
            return reasons.alone(key)
        if others[0].priority != taken.priority:
            return reasons.lowest(key, self.name(others[0].cell), others[0].priority)
        return reasons.tied(key, self.name(others[0].cell), Message("the newest"))

    def parts(self, beat: int) -> list[Part]:
        """The lines of the pseudocode that the step has run. It rests on the last."""
        step, log = self._timeline.step_at(beat), self._log
        if not step or (step == 1 and log.kind is Frontier.PATH and log.steps > 1):
            return [Part.START]
        if self._is_walking_back(beat):
            return [Part.TAKE]
        if self._is_the_win(step):
            return [Part.TAKE, Part.WIN]
        last = [Part.FAIL] if step == log.steps else []
        if log.kind is Frontier.PATH:
            return [Part.TAKE, Part.BACK if log.is_repeat(step) else Part.ADD, *last]
        adding = [Part.ADD] if log.added_in(step) else []
        if log.kind is Frontier.STACK:
            return [Part.START if step == 1 else Part.TAKE, Part.MARK, *adding, *last]
        return [Part.TAKE, Part.SKIP, *last] if log.is_repeat(step) else [Part.TAKE, *adding, *last]
