"""A maze search as text, in the forms that the classic exercises print."""

from collections.abc import Iterator
from itertools import accumulate

from game.maze.rules import Maze
from game.search.frontier import Entry, FrontierLog
from game.search.trace import CELL, REVISIT, VISIT, Frontier, Trace

_LETTERS = bytes.maketrans(b"01me", b"APSF")
_ARROWS = dict(zip("udlr", b"^v<>", strict=True))
_STOOD_ON = ord("x")
_CONTAINERS = {
    Frontier.STACK: "stack",
    Frontier.PATH: "stack",
    Frontier.QUEUE: "queue",
    Frontier.TWO_QUEUES: "queue",
    Frontier.HEAP: "heap",
    Frontier.SEEN: "seen",
}


def describe_search(maze: Maze, trace: Trace, moves: str | None, every_step: bool) -> Iterator[str]:
    """Blocks of text, to be printed one after another."""
    if trace.frontier is Frontier.STACK:
        yield from _framed_grids(maze, trace, every_step)
        return
    if every_step:
        log = FrontierLog(trace)
        yield from (_step_line(maze, log, step, frame=0) for step in range(1, log.steps + 1))
        yield ""
    arrows = trace.frontier not in (Frontier.PATH, Frontier.SEEN)
    yield _matrix(maze, _entries(maze, trace) if arrows else ((cell, _STOOD_ON) for cell in trace.visited()))
    if moves is not None:
        cells = accumulate((maze.offsets[move] for move in moves), initial=maze.start)
        marks = (_ARROWS[move] if arrows else _STOOD_ON for move in "d" + moves)
        yield _matrix(maze, zip(cells, marks, strict=True))


def _entries(maze: Maze, trace: Trace) -> Iterator[tuple[int, int]]:
    """Each added cell, with an arrow for the move that entered it."""
    arrows = {offset: _ARROWS[move] for move, offset in maze.offsets.items()}
    current = 0
    for event in trace.events:
        if event & (VISIT | REVISIT):
            current = event & CELL
        elif current:
            yield event, arrows[event - current]


def _matrix(maze: Maze, marks: Iterator[tuple[int, int]]) -> str:
    cells = maze.symbols().translate(_LETTERS)
    for cell, mark in marks:
        cells[cell] = mark
    cells[maze.exit], cells[maze.start] = b"FS"
    return "\n".join(" ".join(row) for row in maze.unframed(cells.decode())) + "\n"


def _framed_grids(maze: Maze, trace: Trace, every_step: bool) -> Iterator[str]:
    cells = maze.symbols()

    def grid() -> str:
        return "\n".join(cells[at : at + maze.stride].decode() for at in range(0, maze.size, maze.stride)) + "\n"

    log = FrontierLog(trace)
    for step in range(1, log.steps + 1):
        cell = log.current(step)
        if every_step:
            if cell != maze.exit:
                yield grid()
            yield _step_line(maze, log, step, frame=1) + "\n"
        if cell not in (maze.start, maze.exit):
            cells[cell] = ord(".")
    yield grid()


def _step_line(maze: Maze, log: FrontierLog, step: int, frame: int) -> str:
    def name(cell: int) -> str:
        row, column = maze.cell(cell)
        return f"({row + frame} {column + frame})"

    def listed(entries: list[Entry]) -> str:
        return " ".join(name(e.cell) + ("" if e.priority is None else f"={e.priority}") for e in entries) or "empty"

    current = log.current(step)
    if step == log.steps and current == maze.exit:
        return f"current {name(current)}  the exit"
    if log.is_hidden:
        return f"current {name(current)}"
    waiting = list(log.waiting(step))
    line = f"current {name(current)}  {_CONTAINERS[log.kind]} {listed([e for e in waiting if not e.side])}"
    if log.kind is Frontier.TWO_QUEUES:
        line += f"  queue from the exit {listed([e for e in waiting if e.side])}"
    return line
