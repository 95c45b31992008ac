"""The `generate` commands."""

import itertools
import random
from dataclasses import replace

import click

from game.cli import shared
from game.core.budget import Budget
from game.core.errors import GameError
from game.core.grid import Cell
from game.core.level import Collection, Level
from game.core.report import plural
from game.formats import maze_toml, sok
from game.formats.limits import MAX_BYTES, MAX_LEVELS
from game.maze.generator import ALGORITHMS, random_maze
from game.maze.rules import check_size
from game.warehouse.generator import random_warehouse

_SIZE = shared.Parsed("ROWSxCOLUMNS", r"([0-9]{1,9})(?:[x×]([0-9]{1,9}))?", lambda a, b: (int(a), int(b or a)))
_SHARE = shared.Number(0, 1)
_BYTES_BESIDE_A_GRID = 200
_CELLS_IN_VAIN = 200_000
"""How many cells of repeated mazes to make in a row, before concluding that there is no new one."""

size_option = click.option("--size", type=_SIZE, required=True, metavar="ROWSxCOLUMNS", help="With any outer wall.")
count_option = click.option(
    "--count", type=click.IntRange(1, MAX_LEVELS), default=1, metavar="N", help="How many levels. Default: 1."
)
seed_option = click.option(
    "--seed",
    type=int,
    default=lambda: random.randrange(10**6),
    metavar="N",
    help="Default: a new one, named in the title.",
)


@click.group()
def generate() -> None:
    """Print a new level file."""


@generate.command()
@size_option
@click.option("--algorithm", type=click.Choice(ALGORITHMS, case_sensitive=False), default=ALGORITHMS[0])
@seed_option
@click.option(
    "--density", type=shared.Number(0, 0.9), default=0.3, help="For random: the share of walls. Default: 0.3."
)
@click.option("--loops", type=_SHARE, default=0.0, help="For the others: the share of inner walls to remove.")
@click.option("--mud", type=_SHARE, default=0.0, help="The share of the floor that is mud.")
@count_option
def maze(size: Cell, algorithm: str, seed: int, density: float, loops: float, mud: float, count: int) -> None:
    """Print solvable mazes, all different, as TOML."""
    shares = {"density": density, "loops": loops, "mud": mud}
    if count == 1:
        print(maze_toml.write_level(random_maze(size, algorithm, seed, shares, 0, Budget())), end="")
    else:
        _check_fit(size, count)
        print(maze_toml.write(Collection(_different_mazes(size, algorithm, seed, shares, count))).lstrip(), end="")


def _check_fit(size: Cell, count: int) -> None:
    """Refuse a file that would be too large to read back."""
    check_size(*size)
    rows, columns = size
    most = MAX_BYTES // ((rows + 2) * (columns + 2) + _BYTES_BESIDE_A_GRID)
    if count > most:
        raise GameError("a file holds at most {most} mazes of this size: lower --count", most=f"{most:,}")


def _different_mazes(size: Cell, algorithm: str, seed: int, shares: dict[str, float], count: int) -> list[Level]:
    """The mazes of this seed and the next ones, without repeats. Each title has all that it takes to make it again."""
    levels: dict[bytes, Level] = {}
    seeds, repeats = itertools.count(seed), 0
    while len(levels) < count:
        level = random_maze(size, algorithm, next(seeds), shares, 0, Budget())
        identity = level.puzzle.identity()
        if identity in levels:
            repeats += 1
        else:
            levels[identity] = replace(level, title=f"{level.title}{_shares_in_use(algorithm, shares)}")
            repeats = 0
        if repeats > max(10, _CELLS_IN_VAIN // level.puzzle.size):
            found = plural(len(levels), "maze", "different mazes")
            raise GameError("these options gave only {found}: lower --count, or raise --size", found=found)
    return list(levels.values())


def _shares_in_use(algorithm: str, shares: dict[str, float]) -> str:
    if algorithm == "random":
        words = f", density {shares['density']}"
    else:
        words = f", loops {shares['loops']}" if shares["loops"] else ""
    return words + (f", mud {shares['mud']}" if shares["mud"] else "")


@generate.command()
@size_option
@click.option("--crates", type=click.IntRange(1), required=True, metavar="N", help="How many crates.")
@count_option
@seed_option
def warehouse(size: Cell, crates: int, count: int, seed: int) -> None:
    """Print solvable warehouses, each with a solution, as SOK."""
    for number in range(1, count + 1):
        print(sok.write_level(random_warehouse(size, crates, seed, number, Budget())), flush=True)
