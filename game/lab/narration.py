"""What a maze search did at a beat, in a sentence."""

from game.core.errors import Message
from game.lab.timeline import Timeline
from game.maze.rules import Maze
from game.search.trace import Frontier

_CONTAINERS = {
    Frontier.STACK: (Message("Stack"), Message("The top comes first")),
    Frontier.PATH: (Message("Stack"), Message("The way back, top first")),
    Frontier.QUEUE: (Message("Queue"), Message("The front comes first")),
    Frontier.TWO_QUEUES: (Message("Two queues"), Message("In the order of their turns")),
    Frontier.HEAP: (Message("Heap"), Message("The lowest priority comes first")),
    Frontier.SEEN: (Message("Seen, not visited"), Message("In the order of their turns")),
}


def container_name(kind: Frontier) -> tuple[Message, Message]:
    """What the container is called, and how its entries are listed."""
    return _CONTAINERS[kind]


def narrate(maze: Maze, timeline: Timeline, beat: int) -> Message:
    step, log = timeline.step_at(beat), timeline.log
    if beat > timeline.search_ends:
        return Message("The mouse runs the route.")
    if not step:
        return Message("The search begins at {cell}.", cell=maze.cell(maze.start))
    if beat != timeline.beat_of(step):
        return Message("A dead end. The mouse walks back towards {cell}.", cell=maze.cell(log.current(step + 1)))
    cell = maze.cell(log.current(step))
    added = " ".join(str(maze.cell(neighbour)) for neighbour in log.added_in(step)) or Message("nothing")
    if step == log.steps and timeline.result.moves is not None:
        return Message("At {cell} the route is complete.", cell=cell)
    if log.kind is Frontier.PATH:
        if log.is_repeat(step):
            return Message("Went back to {cell}.", cell=cell)
        return Message("Stepped to {cell} and pushed it.", cell=cell)
    if log.is_repeat(step):
        return Message("Took {cell} again, but it was visited before.", cell=cell)
    if log.kind is Frontier.SEEN or (step == 1 and log.kind is Frontier.STACK):
        return Message("Visited {cell} and added {cells}.", cell=cell, cells=added)
    if log.kind is Frontier.STACK:
        return Message("Popped {cell} and pushed {cells}.", cell=cell, cells=added)
    return Message("Took {cell} and added {cells}.", cell=cell, cells=added)
