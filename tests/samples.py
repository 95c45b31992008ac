"""Small levels, and strategies for random ones."""

from pathlib import Path

from hypothesis import strategies as st

import game
from game.core.level import Level
from game.maze.rules import Maze
from game.warehouse.rules import Warehouse

ROOT = Path(__file__).parent.parent
MOUSE = "1100\n000e\n00m1\n"
SEVEN = "7\nA A A A P A A\nA A A A P A A\nA A P A A P A\nA A A A A A A\nA P A A P A A\nA A A A A P A\nA P A P A A A\n"
CORRIDOR = "m" + "0" * 30 + "e"
ANDROID = "#####\n#   #\n# $$#\n#@..#\n#####\n"
ONE_PUSH = "#####\n#@$.#\n#####\n"
ROOM = "#######\n#     #\n# @$  #\n#   . #\n#######\n"
BROKEN = "#####\n#@$$#\n#####\n"
SOLUTION_NOTES = """#######
#@$  .#
#######
Title: Two

Solution from the club evening (a record)
RRR
Optimizer: none

Best Solution: found after three weeks
RRRlr
Solution name: dull
Author: The club

Solution idea: push right and never look back
"""
# No crate can be pushed round the bend to the last goal, and only a search without end could show it.
ENDLESS = "\n".join(
    ["#" * 30, "#@" + " " * 27 + "#", "#  $" + " " * 25 + "#"]
    + ["#" + " " * 28 + "#", "# " + "$ . " * 6 + "   #", "#" + " " * 28 + "#"] * 3
    + ["#" * 14 + " " + "#" * 15] * 2
    + ["#" * 13 + "  ." + "#" * 14, "#" * 30]
)


def level(text):
    return game.loads(text)[0]


def example(file, page="architecture.md"):
    """The block of the manual that names this file."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return text.partition(f" {file}\n")[2].partition("```")[0]


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


@st.composite
def mazes(draw, symbols="0001~"):
    rows, columns = draw(st.integers(1, 9)), draw(st.integers(2, 9))
    random = draw(st.randoms(use_true_random=True))
    cells = random.choices(symbols, k=rows * columns)
    start, end = random.sample(range(len(cells)), 2)
    cells[start], cells[end] = "m", "e"
    return Level("maze", Maze(["".join(cells[at : at + columns]) for at in range(0, len(cells), columns)]))


@st.composite
def warehouses(draw):
    """About half are pulled from their solved position, and so can be solved."""
    random = draw(st.randoms(use_true_random=True))
    rows, columns, count = random.randint(3, 5), random.randint(3, 5), random.randint(1, 3)
    cells = [(row, column) for row in range(1, rows + 1) for column in range(1, columns + 1)]
    floor = random.sample(cells, len(cells) - random.randint(0, len(cells) // 4))
    goals = set(random.sample(floor, count))
    crates = set(goals)
    player = random.choice([cell for cell in floor if cell not in crates])
    for _ in range(150):
        down, right = random.choice(((0, 1), (1, 0), (0, -1), (-1, 0)))
        ahead, behind = (player[0] + down, player[1] + right), (player[0] - down, player[1] - right)
        if ahead in floor and ahead not in crates:
            if behind in crates:
                crates ^= {behind, player}
            player = ahead
    if random.random() < 0.5:
        crates ^= {random.choice(sorted(crates)), random.choice([c for c in floor if c not in crates | {player}])}

    def symbol(cell):
        return (" $@", ".*+")[cell in goals][(cell in crates) + 2 * (cell == player)] if cell in floor else "#"

    board = ["".join(symbol((row, column)) for column in range(columns + 2)) for row in range(rows + 2)]
    return Level("warehouse", Warehouse(board))
