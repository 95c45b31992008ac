"""What the benchmarks share."""

import importlib.util
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
DATA = Path(os.environ.get("CHEESE_AND_CRATES_DATA") or ROOT.parent / "shared" / "data")
COMMAND = [sys.executable, "-m", "game"]


def start_workers_as_the_game_does() -> None:
    """A new process first imports the main module. A benchmark's would bring in Arcade, which the game's does not."""
    sys.modules["__main__"].__spec__ = importlib.util.find_spec("game.__main__")


def best_time(work: Callable[[], object], repeats: int = 5) -> float:
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def report(what: str, figure: str, target: str = "", met: bool = True) -> None:
    print(f"{what:<58} {figure:<34} {target} {'' if met else 'MISSED'}".rstrip(), flush=True)


def run_measured(*arguments: object) -> tuple[list[dict[str, Any]], float]:
    """A command's JSON lines, and the peak megabytes of its largest process. For Linux."""
    # A child's peak starts at its parent's size, so the command is started by a small go-between.
    measure = "import os, subprocess, sys; print(os.wait4(subprocess.Popen(sys.argv[1:]).pid, 0)[2].ru_maxrss)"
    command = [sys.executable, "-c", measure, *COMMAND, *map(str, arguments)]
    *lines, peak = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return [json.loads(line) for line in lines], int(peak) / 1024
