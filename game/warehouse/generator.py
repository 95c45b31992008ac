"""Random warehouses: build a room, play it backwards, and keep each small change that deepens its start."""

from dataclasses import replace
from random import Random

from game.core.budget import Budget
from game.core.errors import GameError
from game.core.grid import Cell
from game.core.level import Level, StoredMoves
from game.warehouse.backwards import Start, deepest_start, scatter
from game.warehouse.bit_sets import bits, has
from game.warehouse.planner.floor import Floor, each
from game.warehouse.rules import Position, Warehouse

MIN_SIDE, MAX_SIDE, MAX_CRATES = 5, 50, 100

# Effort is counted in positions, not in seconds, so that a seed gives the same level on every machine.
_EFFORT = 200_000
_EFFORT_OF_A_ROOM = 60


def most_crates(rows: int, columns: int) -> int:
    return min((rows - 2) * (columns - 2) // 4, MAX_CRATES)


def generate_warehouse(rows: int, columns: int, crates: int, seed: int | str, effort: int = _EFFORT) -> Level:
    """The level comes with a solution."""
    if not MIN_SIDE <= min(rows, columns) <= max(rows, columns) <= MAX_SIDE:
        raise GameError(
            "a generated warehouse has sides from {low} to the limit of {high}", low=MIN_SIDE, high=MAX_SIDE
        )
    if not 1 <= crates <= most_crates(rows, columns):
        raise GameError("a warehouse of this size holds from 1 to {most} crates", most=most_crates(rows, columns))
    builder = _Builder(rows, columns, crates, Random(seed))
    most_a_room = min(effort // 10, 60_000)
    best: tuple[int, Floor, Start, int] | None = None
    spent = 0
    while best is None or spent < effort:
        # The first part of the effort looks widely, and the rest improves the best room found.
        floor = builder.new_room() if best is None or spent < effort // 6 else builder.changed(best[1])
        start, seen = deepest_start(floor, most_a_room)
        spent += (seen + _EFFORT_OF_A_ROOM) * (1 + rows * columns // 400)
        # Floor costs a little, so that cells which add nothing are walled up.
        merit = 3 * start.depth(floor.goals) - floor.cells.bit_count()
        if start.pushes and (best is None or merit >= best[0]):
            best = merit, floor, start, seen
    _, floor, start, seen = best
    return builder.level(floor, scatter(floor, start, builder.random) if seen >= most_a_room else start)


class _Builder:
    def __init__(self, rows: int, columns: int, crates: int, random: Random) -> None:
        self.rows, self.columns, self.crates, self.random = rows, columns, crates, random
        # Cells are numbered as in `Grid`: the frame and the outer wall come before the first floor.
        self.stride = columns + 2
        self.inside = [1 << row * self.stride + column for row in range(2, rows) for column in range(2, columns)]
        self.whole = Floor(sum(self.inside), self.stride, 0)
        cells, stride = self.whole.cells, self.stride
        self.sides = [cells & ~beside for beside in (cells << 1, cells >> 1, cells << stride, cells >> stride)]

    def new_room(self) -> Floor:
        cells, random = self.whole.cells, self.random
        for _ in range(round(len(self.inside) * random.uniform(0.1, 0.3))):
            wall = random.choice(self.inside)
            # Half of the walls are two cells long, across or down.
            wall |= wall << random.choice((0, 0, 1, self.stride))
            if self._is_room(cells & ~wall):
                cells &= ~wall
        goals = 0
        while goals.bit_count() < self.crates:
            goals |= self._goal(cells, goals)
        return Floor(cells, self.stride, goals)

    def changed(self, floor: Floor) -> Floor:
        while True:
            cells, goals = floor.cells, floor.goals
            for _ in range(self.random.choice((1, 1, 2, 3))):
                if self.random.random() < 0.3 and cells & goals == goals != cells:
                    # Move a goal: `^` adds the new one and removes an old one.
                    goals ^= self._goal(cells, goals) ^ self.random.choice(list(each(goals)))
                else:
                    cells ^= self.random.choice(self.inside)
            if cells & goals == goals and self._is_room(cells):
                return Floor(cells, self.stride, goals)

    def _goal(self, cells: int, goals: int) -> int:
        """Goals like to be together, where they get in each other's way."""
        near = self.whole.around(goals) & cells & ~goals
        return self.random.choice(list(each(near if near and self.random.random() < 0.6 else cells & ~goals)))

    def _is_room(self, cells: int) -> bool:
        fills_the_size = all(cells & side for side in self.sides) and cells.bit_count() > 2.5 * self.crates
        return fills_the_size and self.whole.reach(cells & -cells, cells) == cells

    def level(self, floor: Floor, start: Start) -> Level:
        player = self.random.choice(list(bits(start.reach)))
        text = [" "] * (self.rows + 2) * self.stride
        outline = floor.touching(floor.cells)
        whole = floor.touching(self.whole.cells)
        outside = floor.reach(whole & ~self.whole.cells & ~outline, whole & ~outline)
        for cell in bits(whole & ~outside & ~floor.cells):
            text[cell] = "#"
        for cell in bits(floor.cells):
            empty, crate, android = (".", "*", "+") if has(floor.goals, cell) else (" ", "$", "@")
            text[cell] = crate if has(start.crates, cell) else empty
            if cell == player:
                text[cell] = android
        rows = ["".join(text[row * self.stride + 1 :][: self.columns]) for row in range(1, self.rows + 1)]
        moves = floor.spell(Position(player, start.crates), start.solution())
        return Level("warehouse", Warehouse(rows), stored_moves=(StoredMoves(moves),))


def random_warehouse(size: Cell, crates: int, seed: int | str, number: int, budget: Budget) -> Level:
    """A generated warehouse with its title. It takes a budget only so that it can be a worker's job."""
    level = generate_warehouse(*size, crates, f"{seed} {number}")
    return replace(level, title=f"{size[0]}x{size[1]}, seed {seed}, level {number}")
