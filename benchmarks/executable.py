"""The built executable's size, and the time until its first frame against that of a bare Arcade window.

xvfb-run -s "-screen 0 1280x800x24 -noreset" python -m benchmarks.executable

Build the game first, with the same Python. The bare window is frozen here, by the same recipe.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import ImageGrab

from benchmarks.common import ROOT, report
from scripts.smoke import wait_until

_RUNS, _MOST = 9, 1.5


def freeze_bare_window(folder: Path) -> Path:
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "ERROR", "--workpath", folder / "work"]
    command += ["--distpath", folder, ROOT / "build.spec", "--", ROOT / "benchmarks" / "bare_window.py"]
    subprocess.run(list(map(str, command)), check=True)
    return folder / "cheese-and-crates"


def is_up() -> bool:
    """The screen is black until a window has drawn itself."""
    return ImageGrab.grab((20, 300, 21, 301)).getbbox() is not None


def first_frame(program: Path, home: Path) -> float:
    began = time.perf_counter()
    with subprocess.Popen(program, env=os.environ | {"CHEESE_AND_CRATES_HOME": str(home)}) as process:
        wait_until(is_up, "the first frame", 0.02)
        seconds = time.perf_counter() - began
        process.terminate()
    wait_until(lambda: not is_up(), "the window to close")
    return seconds


if __name__ == "__main__":
    for file in sorted((ROOT / "dist").glob("cheese-and-crates*")):
        size, most = file.stat().st_size / 1e6, 35 if file.suffix else 30
        report(file.name, f"{size:.1f} MB", f"at most {most} MB", size <= most)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        bare = freeze_bare_window(folder)
        game_times, bare_times = [], []
        for _ in range(_RUNS):
            game_times.append(first_frame(ROOT / "dist" / "cheese-and-crates", folder / "home"))
            bare_times.append(first_frame(bare, folder / "home"))
    ours, theirs = statistics.median(game_times), statistics.median(bare_times)
    figure = f"{ours:.2f} s against {theirs:.2f} s: {ours / theirs:.2f} times"
    report(f"first frame, the median of {_RUNS}", figure, f"within {_MOST} times", ours <= _MOST * theirs)
