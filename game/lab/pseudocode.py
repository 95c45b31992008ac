"""Each search in a few lines, and which of them a step runs."""

from enum import Enum, auto
from typing import NamedTuple

from game.core.errors import Message


class Part(Enum):
    """What a line does. A step is told as the parts that it went through."""

    START = auto()
    LOOP = auto()
    TAKE = auto()
    MARK = auto()
    SKIP = auto()
    WIN = auto()
    ADD = auto()
    BACK = auto()
    FAIL = auto()


class Line(NamedTuple):
    part: Part
    indent: int
    words: Message


Listing = tuple[Line, ...]
START, LOOP, TAKE, MARK, SKIP, WIN, ADD, BACK, FAIL = Part

_NO_ROUTE = Line(FAIL, 0, Message("there is no route"))
_AT_THE_EXIT = Line(WIN, 1, Message("if it is the exit: done"))
_NO_SOLUTION = Line(FAIL, 0, Message("there is no solution"))
_AT_A_GOAL = Line(WIN, 1, Message("if it is a goal state: done"))


def _with_a_queue(*inner: Line) -> Listing:
    return (
        Line(START, 0, Message("mark and queue the start")),
        Line(LOOP, 0, Message("while the queue is not empty:")),
        Line(TAKE, 1, Message("take the oldest")),
        *inner,
    )


def _with_a_heap(key: str, *inner: Line) -> Listing:
    return (
        Line(START, 0, Message("put the start in the heap")),
        Line(LOOP, 0, Message("while the heap is not empty:")),
        Line(TAKE, 1, Message("take the lowest {key}", key=key)),
        *inner,
    )


def _best_cell_first(key: str) -> Listing:
    skip = Line(SKIP, 1, Message("if it was visited: skip it"))
    add = Line(ADD, 1, Message("add the neighbours whose g falls"))
    return _with_a_heap(key, skip, _AT_THE_EXIT, add, _NO_ROUTE)


FOR_MAZES: dict[str, Listing] = {
    "backtrack": (
        Line(START, 0, Message("stand on the start")),
        Line(WIN, 0, Message("until this is the exit:")),
        Line(MARK, 1, Message("mark it visited")),
        Line(ADD, 1, Message("push its unvisited neighbours")),
        Line(FAIL, 1, Message("if the stack is empty: trapped")),
        Line(TAKE, 1, Message("pop the next cell")),
    ),
    "dfs": (
        Line(START, 0, Message("mark and push the start")),
        Line(WIN, 0, Message("until the top is the exit:")),
        Line(TAKE, 1, Message("if it has an unvisited neighbour:")),
        Line(ADD, 2, Message("mark and push the first")),
        Line(BACK, 1, Message("else: pop, and step back")),
        Line(FAIL, 1, Message("if the stack is empty: trapped")),
    ),
    "bfs": _with_a_queue(_AT_THE_EXIT, Line(ADD, 1, Message("mark and queue new neighbours")), _NO_ROUTE),
    "bfs-forward": _with_a_queue(
        _AT_THE_EXIT, Line(ADD, 1, Message("queue new cells down and right")), Line(FAIL, 0, Message("give up"))
    ),
    "bidirectional": (
        Line(START, 0, Message("queue the start and the exit")),
        Line(LOOP, 0, Message("in turns, a ring of each queue:")),
        Line(TAKE, 1, Message("take the oldest")),
        Line(WIN, 1, Message("if it meets the other side: done")),
        Line(ADD, 1, Message("mark and queue new neighbours")),
        Line(FAIL, 0, Message("if a queue is empty: no route")),
    ),
    "dijkstra": _best_cell_first("g"),
    "astar": _best_cell_first("g + h"),
    "greedy": _best_cell_first("h"),
    "wall-follower": (
        Line(START, 0, Message("stand on the start")),
        Line(WIN, 0, Message("until this is the exit:")),
        Line(TAKE, 1, Message("look right, ahead, left and back")),
        Line(ADD, 1, Message("step to the first open cell")),
        Line(BACK, 1, Message("if it is on the path: cut the loop")),
        Line(FAIL, 1, Message("if the same step recurs: give up")),
    ),
}

FOR_STATES: dict[str, Listing] = {
    "bfs": _with_a_queue(_AT_A_GOAL, Line(ADD, 1, Message("mark and queue new successors")), _NO_SOLUTION),
    "dfs": (
        Line(START, 0, Message("push the start")),
        Line(LOOP, 0, Message("while the stack is not empty:")),
        Line(TAKE, 1, Message("pop the newest, and mark it")),
        _AT_A_GOAL,
        Line(ADD, 1, Message("push its unmarked successors")),
        _NO_SOLUTION,
    ),
    "astar": _with_a_heap("g + h", _AT_A_GOAL, Line(ADD, 1, Message("add the successors whose g falls")), _NO_SOLUTION),
    "greedy": _with_a_heap("h", _AT_A_GOAL, Line(ADD, 1, Message("add its new successors")), _NO_SOLUTION),
}
