"""How a maze search came to each cell: from where, how far it had come, and when it came again."""

from bisect import bisect_right
from collections import defaultdict
from typing import NamedTuple

from game.core.errors import Message
from game.core.slices import Sliced
from game.lab.narration import Narrator
from game.lab.timeline import NEVER, Timeline
from game.maze.rules import Maze
from game.search.trace import Frontier, no_links

_STEPS_A_SLICE = 2000


class Arrival(NamedTuple):
    step: int
    parent: int
    """0 for a cell at which the search began."""
    distance: int


class Lineage:
    """Few viewers ask for this, so it is no part of a timeline. It is empty until `work_out` has run."""

    def __init__(self, maze: Maze, timeline: Timeline) -> None:
        self.maze, self.timeline = maze, timeline
        self.is_by_cost = timeline.log.kind is Frontier.HEAP
        """Otherwise a distance counts steps."""
        self._parents, self._distances = no_links(maze), no_links(maze)
        self._later: dict[int, list[Arrival]] = defaultdict(list)
        """For the few cells that were added more than once."""
        self._repeats: dict[int, list[int]] = defaultdict(list)

    def work_out(self) -> Sliced[None]:
        log, is_known = self.timeline.log, bytearray(self.maze.size)
        beside = set(self.maze.offsets.values())
        for cell in (self.maze.start, *(log.added_in(0) if log.kind is Frontier.TWO_QUEUES else ())):
            is_known[cell] = True
        for step in range(1, log.steps + 1):
            if step % _STEPS_A_SLICE == 0:
                yield
            parent, children = log.current(step), log.added_in(step).tolist()
            if log.is_repeat(step):
                self._repeats[parent].append(step)
            if log.kind is Frontier.PATH:
                parent, children = log.current(step - 1), [] if log.is_repeat(step) else [parent]
            so_far = self._later[parent][-1].distance if parent in self._later else self._distances[parent]
            for cell in children:
                # A user's search may ask about any cell, and is told of its own start as a neighbour.
                if cell - parent not in beside or cell == self.maze.start:
                    continue
                distance = so_far + (self.maze.cost(cell) if self.is_by_cost else 1)
                if is_known[cell]:
                    self._later[cell].append(Arrival(step, parent, distance))
                else:
                    is_known[cell], self._parents[cell], self._distances[cell] = True, parent, distance

    def arrivals(self, cell: int, step: int) -> list[Arrival]:
        """Each time that a cell had been added by a step. The last is the one that counts."""
        timeline, log = self.timeline, self.timeline.log
        if cell == self.maze.start or (cell == self.maze.exit and log.kind is Frontier.TWO_QUEUES):
            return [Arrival(0, 0, 0)]
        if not self._parents[cell] or timeline.added_at[cell] > timeline.beat_of(step):
            return []
        first = Arrival(timeline.step_at(timeline.added_at[cell]), self._parents[cell], self._distances[cell])
        return [first, *(later for later in self._later.get(cell, ()) if later.step <= step)]

    def first_visit(self, cell: int, step: int) -> int | None:
        """Its step, if that has come."""
        beat = self.timeline.visited_at[cell]
        return None if beat == NEVER or beat > self.timeline.beat_of(step) else self.timeline.step_at(beat)

    def visit_number(self, cell: int, step: int) -> int | None:
        """Among first visits, from 1."""
        first = self.first_visit(cell, step)
        return None if first is None else self.timeline.visited_by(first)

    def times_visited(self, cell: int, step: int) -> int:
        return 0 if self.first_visit(cell, step) is None else 1 + bisect_right(self._repeats.get(cell, ()), step)

    def story(self, cell: int, beat: int, narrator: Narrator) -> list[Message]:
        """All that has happened to a cell by a beat."""
        timeline, step = self.timeline, self.timeline.step_at(beat)
        if not self.maze.cells[cell]:
            return [Message("A wall.")]
        arrivals, first = self.arrivals(cell, step), self.first_visit(cell, step)
        lines = [_told(arrival, arrival is not arrivals[0], narrator) for arrival in arrivals]
        if arrivals and arrivals[-1].parent:
            lines.append(self._distance(cell, arrivals[-1].distance))
        if first is not None:
            lines.append(
                Message("Visit number {number}, in step {step}.", number=timeline.visited_by(first), step=first)
            )
        else:
            lines.append(Message("Waiting for its turn.") if arrivals else Message("The search has not reached it."))
        if (times := self.times_visited(cell, step)) > 1:
            lines.append(Message("Times visited: {count}.", count=times))
        if timeline.dead_at[cell] <= beat:
            lines.append(Message("It proved to be a dead end."))
        if beat >= timeline.search_ends and timeline.route_links[cell]:
            lines.append(Message("It is on the route."))
        return lines

    def _distance(self, cell: int, distance: int) -> Message:
        if self.is_by_cost:
            return Message(
                "Cost so far g = {g}, distance left h = {h}.", g=distance, h=self.maze.distance_to_exit(cell)
            )
        return Message("Steps to get here that way: {count}.", count=distance)


def _told(arrival: Arrival, is_again: bool, narrator: Narrator) -> Message:
    if not arrival.parent:
        return Message("The search begins here.")
    if is_again:
        return Message("Added again from {cell} in step {step}.", cell=narrator.name(arrival.parent), step=arrival.step)
    return Message("Reached from {cell} in step {step}.", cell=narrator.name(arrival.parent), step=arrival.step)
