"""Listing large collections, refusing what is past a limit, and generating warehouses.

python -m benchmarks.files
"""

import gzip
import io
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image, ImageOps

import game
from benchmarks.common import COMMAND, best_time, report
from game.maze.generator import generate_maze
from game.storage.library import bundled_packs, level_text
from game.warehouse.generator import generate_warehouse

_SMALL = b"#####\n#@$.#\n#####\n\n"
_ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))


def _png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


PAST_A_LIMIT: dict[str, Callable[[], bytes]] = {
    "a file of 65 MB": lambda: b" " * 65 * 2**20,
    "gzip that unpacks to 1 GB": lambda: gzip.compress(b" " * 2**26) * 16,
    "run lengths": lambda: b"99999(99999#)|#@$.#|5#",
    "a maze grid of 5000 x 5000": lambda: (b"0" * 5000 + b"\n") * 4999 + b"m" + b"0" * 4998 + b"e",
    "a picture of 30,000 x 30,000": lambda: _png(Image.new("1", (30_000, 30_000))),
    "a list of 5,000,000 rows": lambda: b"[1,0,1]," * 5_000_000,
    "a TOML size": lambda: b"size = [100000, 100000]",
    "a warehouse of 300 x 300": lambda: b"#@$.#\n" + (b"#" * 300 + b"\n") * 299,
    "100,001 levels": lambda: _SMALL * 100_001,
    "a solution of 11 million moves": lambda: _SMALL + b"Solution\n11000000r\n",
    "33 nested parentheses": lambda: b"(" * 33 + b"5#" + b")" * 33 + b"|#@$.#|5#",
    "XML entities": lambda: (
        f'<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e0 "#">{_ENTITIES}]><SokobanLevels>&e10;</SokobanLevels>'.encode()
    ),
}


def listing(file: Path) -> None:
    levels = [level_text(level) for pack in bundled_packs() for level in pack.levels if level.kind == "warehouse"]
    for count, most in ((2000, 1), (20_000, 10)):
        file.write_text("\n".join((levels * count)[:count]), encoding="utf-8")
        seconds = best_time(
            partial(subprocess.run, [*COMMAND, "list", file, "--json"], capture_output=True, check=True), 3
        )
        report(f"list, {count:,} levels with solutions", f"{seconds:.2f} s", f"under {most} s", seconds < most)


def listing_mazes(file: Path) -> None:
    """The largest picture has a margin, transparency and a colour, which is the most work."""
    grids = ["\n".join(generate_maze(11, 11, seed=seed).board()) for seed in range(200)]
    rows = generate_maze(255, 255, seed=1).board()
    cells = Image.frombytes("L", (255, 255), bytes(0 if cell == "1" else 255 for cell in "".join(rows)))
    picture = ImageOps.expand(cells.resize((4080, 4080), Image.Resampling.NEAREST), 8, 255).convert("RGBA")
    picture.paste("red", (24, 24, 40, 40))
    for name, content in (
        ("20,000 mazes", "".join(f"Maze {number}\n{grids[number % 200]}\n\n" for number in range(20_000)).encode()),
        ("a picture of 4,096 x 4,096, by a guess", _png(picture)),
    ):
        file.write_bytes(content)
        command = ["prlimit", f"--as={2**30}", *COMMAND, "list", str(file), "--guess"]
        seconds = best_time(partial(subprocess.run, command, capture_output=True, check=True), 3)
        report(f"list in 1 GB, {name}", f"{seconds:.2f} s", "under 10 s", seconds < 10)


def refusing(file: Path) -> None:
    for name, make in PAST_A_LIMIT.items():
        file.write_bytes(make())
        began = time.perf_counter()
        done = subprocess.run(["prlimit", f"--as={2**30}", *COMMAND, "list", file], capture_output=True, text=True)
        seconds = time.perf_counter() - began
        report(
            f"refused in 1 GB: {name}",
            f"{seconds:.2f} s",
            "under 1 s",
            seconds < 1 and done.returncode == 2 and "limit" in done.stderr,
        )


def generating() -> None:
    times, pushes = [], []
    for seed in range(21):
        began = time.perf_counter()
        level = generate_warehouse(9, 9, 3, seed)
        times.append(time.perf_counter() - began)
        pushes.append(game.verify(level, game.solve(level, "pushes").moves or "").pushes)
    report("generate warehouse 9x9, 3 crates: the slowest of 21", f"{max(times):.1f} s", "under 3 s", max(times) < 3)
    report(
        "    fewest pushes: median, least",
        f"{statistics.median(pushes)}, {min(pushes)}",
        "median at least 15",
        statistics.median(pushes) >= 15,
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        listing(Path(folder, "levels"))
        listing_mazes(Path(folder, "levels"))
        refusing(Path(folder, "levels"))
    generating()
