"""Random mazes. Every one can be solved."""

from collections import deque
from random import Random
from typing import Any

from game.core.budget import Budget
from game.core.errors import GameError
from game.core.grid import Cell
from game.core.level import Level
from game.maze import spanning_trees
from game.maze.rules import Maze, check_size
from game.search.trace import no_links, route_to

MIN_SIDE = 5

_TREES = {
    "backtracker": spanning_trees.backtracker,
    "prim": spanning_trees.prim,
    "kruskal": spanning_trees.kruskal,
    "wilson": spanning_trees.wilson,
}
ALGORITHMS = [*_TREES, "random"]

_OPEN, _WALL, _MUD = b"01~"
Rows = list[bytearray]


def generate_maze(
    rows: int,
    columns: int,
    algorithm: str = "backtracker",
    seed: int | str = 0,
    *,
    density: float = 0.3,
    loops: float = 0.0,
    mud: float = 0.0,
) -> Maze:
    """`density` is the share of walls for `random`, `loops` of inner walls removed, `mud` of floor made mud."""
    check_size(rows, columns)
    if min(rows, columns) < MIN_SIDE:
        raise GameError("a generated maze is at least {side} x {side}", side=MIN_SIDE)
    random = Random(seed)
    if algorithm == "random":
        grid, inset = _scatter((rows, columns), density, (0, 0), (rows - 1, columns - 1), random), 0
    else:
        grid, inset = _carve(rows, columns, algorithm, loops, random), 1
    _spread_mud(grid, mud, random)
    grid[inset][inset], grid[-1 - inset][-1 - inset] = b"me"
    return Maze([row.decode() for row in grid])


def scattered_maze(size: Cell, density: float, start: Cell, exit: Cell, seed: int | str) -> Maze:
    """A maze of `random` walls with its ends at any two cells."""
    grid = _scatter(size, density, start, exit, Random(seed))
    return Maze([row.decode() for row in grid], start, exit)


def _carve(rows: int, columns: int, algorithm: str, loops: float, random: Random) -> Rows:
    # Rooms and walls take turns, with a wall at each end, so the sides must be odd.
    height = rows if rows % 2 else rows - 1
    width = columns if columns % 2 else columns - 1
    rooms = [row * width + column for row in range(1, height, 2) for column in range(1, width, 2)]
    cells = bytearray([_WALL]) * (height * width)
    is_room = bytearray(len(cells) + 2 * width)
    for room in rooms:
        cells[room], is_room[room] = _OPEN, True

    def beside(room: int) -> list[int]:
        return [other for other in (room - 2 * width, room - 2, room + 2, room + 2 * width) if is_room[other]]

    for room, other in _TREES[algorithm](rooms, beside, random):
        cells[(room + other) // 2] = _OPEN
    if loops:
        doors = ((room + other) // 2 for room in rooms for other in beside(room) if room < other)
        shut = [door for door in doors if cells[door] == _WALL]
        for door in random.sample(shut, max(1, round(loops * len(shut)))):
            cells[door] = _OPEN
    grid = [cells[start : start + width] for start in range(0, len(cells), width)]
    # An even size repeats one line of walls and doors, which lengthens passages and adds no loop.
    if rows > height:
        at = random.randrange(2, height - 1, 2)
        grid.insert(at, grid[at].copy())
    if columns > width:
        at = random.randrange(2, width - 1, 2)
        for row in grid:
            row.insert(at, row[at])
    return grid


def _scatter(size: Cell, density: float, start: Cell, exit: Cell, random: Random) -> Rows:
    """Random walls. The fewest that bar the way are then moved elsewhere, which keeps the density."""
    rows, columns = size
    grid = [bytearray(random.choices((_WALL, _OPEN), (density, 1 - density), k=columns)) for _ in range(rows)]
    for row, column in (start, exit):
        grid[row][column] = _OPEN
    route = _route_through_fewest_walls(Maze([row.decode() for row in grid], start, exit))
    moved = sum(grid[row][column] == _WALL for row, column in route)
    for row, column in route:
        grid[row][column] = _OPEN
    for _ in range(20 * moved):
        row, column = random.randrange(rows), random.randrange(columns)
        if moved and grid[row][column] == _OPEN and (row, column) not in route:
            grid[row][column] = _WALL
            moved -= 1
    return grid


def _route_through_fewest_walls(maze: Maze) -> set[tuple[int, int]]:
    unseen = bytearray(maze.framed(["\1" * maze.columns] * maze.rows, "\0").encode())
    unseen[maze.start] = False
    came_from = no_links(maze)
    steps = maze.steps("drul")
    queue, walls = deque([maze.start]), deque[int]()
    while unseen[maze.exit]:
        # A wall is entered only when no open cell is left to try.
        cell = queue.popleft() if queue else walls.popleft()
        for step in steps:
            if unseen[cell + step]:
                unseen[cell + step], came_from[cell + step] = False, cell
                if maze.cells[cell + step]:
                    queue.append(cell + step)
                else:
                    walls.append(cell + step)
    return {maze.cell(cell) for cell in route_to(maze.exit, came_from)}


def _spread_mud(grid: Rows, share: float, random: Random) -> None:
    """Mud comes in puddles, since scattered single cells would make every route cost much the same."""
    if not share:
        return
    floor = [(row, column) for row, cells in enumerate(grid) for column, cell in enumerate(cells) if cell == _OPEN]
    left = round(share * len(floor))
    random.shuffle(floor)
    for row, column in floor:
        if not left:
            return
        for _ in range(8):
            if left and grid[row][column] == _OPEN:
                grid[row][column] = _MUD
                left -= 1
            down, right = random.choice(((0, 1), (1, 0), (0, -1), (-1, 0)))
            inside = 0 <= row + down < len(grid) and 0 <= column + right < len(grid[0])
            if inside and grid[row + down][column + right] != _WALL:
                row, column = row + down, column + right


def random_maze(size: Cell, algorithm: str, seed: int | str, shares: dict[str, Any], fog: int, budget: Budget) -> Level:
    """A generated maze with its title. It takes a budget only so that it can be a worker's job."""
    maze = generate_maze(*size, algorithm, seed, **shares)
    title = f"{algorithm} {size[0]}x{size[1]}, seed {seed}"
    return Level("maze", maze, title=title, search="astar" if shares["mud"] else None, fog=fog)
