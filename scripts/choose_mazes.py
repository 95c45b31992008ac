"""Make the mud, fog and race packs. Each maze is the best of many seeds, by the measure of its pack."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import solvers
from game.core.budget import Budget
from game.core.level import Collection, Level
from game.formats import maze_toml
from game.lab.timeline import Timeline
from game.maze.generator import generate_maze
from game.maze.rival import RIVAL_SPEED, Rival
from game.maze.rules import Maze

LEVELS = Path(__file__).parent.parent / "levels"
SEEDS = 200
SIZES = [(9, 13), (9, 15), (11, 15), (11, 19), (13, 19), (13, 23), (15, 23), (15, 27), (17, 29)]


def search(maze: Maze, solver: str) -> Timeline:
    return Timeline(maze, solvers.solve(maze, solver, None, Budget()))


def deceit(maze: Maze) -> float:
    """How much dearer the short way is than the cheap one, and how far the cheap one strays."""
    short, cheap = search(maze, "bfs"), search(maze, "dijkstra")
    return min(short.cost / cheap.cost, 1.5) * len(cheap.route) / len(short.route)


def fairness(maze: Maze) -> float:
    """A winding route, on which a mouse that heads for the cheese takes some wrong turns but not many."""
    steps = len(search(maze, "bfs").route)
    return min(steps / (maze.rows + maze.columns), 1.8) - 2 * abs(search(maze, "greedy").result.expanded / steps - 1.35)


def closeness(rival: str, slack: float, maze: Maze) -> float:
    """Best when the rival walks `slack` times the least cost, on a route of some length."""
    par, timeline = search(maze, "dijkstra").cost, search(maze, rival)
    racer = Rival.racing(maze, rival)
    walked = racer.seconds_needed * RIVAL_SPEED if racer and timeline.result.moves else 0
    return min(par / (maze.rows + maze.columns), 1.6) - 5 * abs(walked / par - slack)


def best(
    title: str, size: tuple[int, int], algorithm: str, merit: Callable[[Maze], float], loops: float, mud: float = 0
) -> Level:
    mazes = (generate_maze(*size, algorithm, f"{title} {seed}", loops=loops, mud=mud) for seed in range(SEEDS))
    return Level("maze", max(mazes, key=merit), title=title)


def write(name: str, levels: list[Level]) -> None:
    (LEVELS / f"{name}.toml").write_text(maze_toml.write(Collection(levels)).lstrip(), encoding="utf-8")


def main() -> None:
    mud = ["Drizzle", "Wet paws", "Ditch", "Stepping stones", "Bog", "Downpour", "Marsh", "Quagmire", "The flood"]
    fog = ["Candle", "Firefly", "Mist", "Cellar", "Burrow", "New moon", "Catacombs", "Pea soup", "Pitch dark"]
    race = [
        "Warm-up",
        "Wanderer",
        "Wall hugger",
        "Sprint",
        "Greedy guts",
        "Steeplechase",
        "Neck and neck",
        "Fog run",
        "Champion",
    ]
    rivals = ["dfs", "backtrack", "wall-follower", "dfs", "greedy", "bfs", "greedy", "dfs", "astar"]
    slacks = [2.4, 2.1, 1.9, 1.6, 1.45, 1.3, 1.2, 1.8, 1]
    trees = ["backtracker", "kruskal", "wilson"] * 3
    packs: dict[str, list[Level]] = {"muddy_paths": [], "lantern_walk": [], "mouse_race": []}
    for at, size in enumerate(SIZES):
        level = best(mud[at], size, trees[at], deceit, loops=0.3, mud=0.16 + at / 100)
        packs["muddy_paths"].append(replace(level, search=("dijkstra", "astar")[at % 2]))
        level = best(fog[at], size, trees[at], fairness, loops=0.06)
        packs["lantern_walk"].append(
            replace(level, fog=3 if at < 6 else 2, search=("dfs", "bfs", "bidirectional")[at % 3])
        )
        merit = partial(closeness, rivals[at], slacks[at])
        level = best(race[at], size, trees[at], merit, loops=0.15, mud=0.12 if at in (4, 5, 6, 8) else 0)
        packs["mouse_race"].append(replace(level, rival=rivals[at], search=rivals[at], fog=4 if at == 7 else 0))
    for name, levels in packs.items():
        write(name, levels)


if __name__ == "__main__":
    main()
