"""Maze searches beside a minimal BFS and two other libraries, and how soon the lab can show them.

uv run --group peers python -m benchmarks.mazes
"""

import subprocess
import tempfile
from collections import deque
from contextlib import closing
from functools import partial
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

import game
from benchmarks.common import COMMAND, best_time, report, run_measured
from game.core.level import Level
from game.lab.timeline import Timeline, build_timeline
from game.maze.generator import generate_maze
from game.maze.rules import Maze
from game.maze.searches import SEARCHES
from game.storage.library import level_text
from game.worker import Worker


def minimal_bfs(maze: Maze) -> int:
    """The baseline: it marks cells with the step that entered them, and walks back to count the route."""
    steps, end = (0, 0, maze.stride, 1, -maze.stride, -1), maze.exit
    marks, ways = bytearray(maze.cells), tuple(enumerate(steps))[2:]
    queue = deque([maze.start])
    while (cell := queue.popleft()) != end:
        for mark, step in ways:
            if marks[cell + step] == 1:
                marks[cell + step] = mark
                queue.append(cell + step)
    length = 0
    while cell != maze.start:
        cell, length = cell - steps[marks[cell]], length + 1
    return length


def python_pathfinding(maze: Maze, solver: str) -> Any:
    from pathfinding.core.grid import Grid
    from pathfinding.finder.a_star import AStarFinder
    from pathfinding.finder.breadth_first import BreadthFirstFinder

    grid = Grid(matrix=[[int(symbol != "1") for symbol in row] for row in maze.board()])
    ends = (grid.node(*maze.cell(cell)[::-1]) for cell in (maze.start, maze.exit))
    return (BreadthFirstFinder if solver == "bfs" else AStarFinder)().find_path(*ends, grid)


def pyastar(maze: Maze) -> Any:
    import numpy
    import pyastar2d

    cells = numpy.frombuffer(maze.cells, numpy.uint8).reshape(-1, maze.stride)[1:-1, 1:-1]
    return pyastar2d.astar_path(
        numpy.where(cells, 1, numpy.inf).astype(numpy.float32), maze.cell(maze.start), maze.cell(maze.exit)
    )


def compare(name: str, maze: Maze, file: Path) -> None:
    level = Level("maze", maze)
    assert minimal_bfs(maze) == len(game.solve(level, "bfs").moves or "")
    baseline = best_time(partial(minimal_bfs, maze))
    ours = {solver: best_time(partial(game.solve, level, solver)) for solver in ("bfs", "astar")}
    report(f"{name}: minimal BFS", f"{baseline * 1000:.0f} ms")
    report(
        f"{name}: bfs with its trace, replayed",
        f"{ours['bfs'] * 1000:.0f} ms, {ours['bfs'] / baseline:.1f}x",
        "within 2x",
        ours["bfs"] < 2 * baseline,
    )
    file.write_text(level_text(level))
    whole = best_time(partial(subprocess.run, [*COMMAND, "solve", file, "--json"], capture_output=True))
    report(
        f"{name}: the whole solve --json",
        f"{whole * 1000:.0f} ms, {whole / baseline:.1f}x",
        *[("within 6x", whole < 6 * baseline), ("", True)][name == "perfect"],
    )
    for solver, times in (("bfs", 15), ("astar", 5)):
        theirs = best_time(partial(python_pathfinding, maze, solver), 1)
        figure = f"{ours[solver] * 1000:.0f} ms, {theirs * 1000:.0f} ms, {theirs / ours[solver]:.0f}x"
        report(
            f"{name}: {solver}, ours and python-pathfinding's",
            figure,
            f"at least {times}x",
            theirs > times * ours[solver],
        )
    report(f"{name}: pyastar2d (C++)", f"{best_time(partial(pyastar, maze)) * 1000:.0f} ms")


def ready_to_watch(worker: Worker, maze: Maze, solver: str) -> None:
    job = worker.submit(build_timeline, maze, solver)
    while not job.done:
        wait([worker.pipe])
        worker.poll()
    assert isinstance(job.result, Timeline)


def from_cold(maze: Maze, solver: str) -> None:
    with closing(Worker(polite=False)) as worker:
        ready_to_watch(worker, maze, solver)


def lab(name: str, maze: Maze) -> None:
    """From handing a search to a worker until its timeline is back, against the bare search in this process."""
    level = Level("maze", maze)
    with closing(Worker(polite=False)) as worker:
        for solver in SEARCHES:
            search = min(game.solve(level, solver).seconds for _ in range(5))
            times = {"waiting": best_time(partial(ready_to_watch, worker, maze, solver))}
            if solver == "bfs":
                times["new"] = best_time(partial(from_cold, maze, solver))
            for state, ready in times.items():
                what = f"{name}: {solver} ready to watch, {state} worker"
                figure = f"{ready * 1000:.0f} ms, {ready / search:.1f}x of {search * 1000:.0f} ms"
                if solver == "bfs":
                    report(what, figure, "within 6x", ready < 6 * search)
                else:
                    report(what, figure)


def scaling(name: str, mazes: list[Maze], file: Path) -> None:
    for maze in mazes:
        file.write_text(level_text(Level("maze", maze)))
        (result,), peak = run_measured("solve", file, "--json")
        figure = f"{result['seconds'] / result['expanded'] * 1e9:.0f} ns a visit, {peak:.0f} MB"
        report(
            f"{name}: {maze.rows}x{maze.columns}, {result['expanded']:,} visits",
            figure,
            *[("under 150 MB", peak < 150), ("", True)][maze.rows > 1001],
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name, algorithm in (("perfect", "backtracker"), ("random", "random")):
            mazes = [generate_maze(side, side, algorithm, 1, density=0.25) for side in (1001, 3165)]
            compare(name, mazes[0], Path(folder, "maze.toml"))
            lab(name, mazes[0])
            scaling(name, mazes, Path(folder, "maze.toml"))
