"""The `generate` commands."""

import random

import click

from game.cli import shared
from game.core.budget import Budget
from game.core.grid import Cell
from game.formats import maze_toml, sok
from game.formats.limits import MAX_LEVELS
from game.maze.generator import ALGORITHMS, random_maze
from game.warehouse.generator import random_warehouse

_SIZE = shared.Parsed("ROWSxCOLUMNS", r"([0-9]{1,9})(?:[x×]([0-9]{1,9}))?", lambda a, b: (int(a), int(b or a)))
_SHARE = shared.Number(0, 1)

size_option = click.option("--size", type=_SIZE, required=True, metavar="ROWSxCOLUMNS", help="With any outer wall.")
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
def maze(size: Cell, algorithm: str, seed: int, density: float, loops: float, mud: float) -> None:
    """Print a solvable maze, as TOML."""
    level = random_maze(size, algorithm, seed, {"density": density, "loops": loops, "mud": mud}, 0, Budget())
    print(maze_toml.write_level(level), end="")


@generate.command()
@size_option
@click.option("--crates", type=click.IntRange(1), required=True, metavar="N", help="How many crates.")
@click.option(
    "--count", type=click.IntRange(1, MAX_LEVELS), default=1, metavar="N", help="How many levels. Default: 1."
)
@seed_option
def warehouse(size: Cell, crates: int, count: int, seed: int) -> None:
    """Print solvable warehouses, each with a solution, as SOK."""
    for number in range(1, count + 1):
        print(sok.write_level(random_warehouse(size, crates, seed, number, Budget())), flush=True)
