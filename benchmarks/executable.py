"""The built executable's size, and the time from its start until the menu is on screen.

xvfb-run -s "-screen 0 1280x800x24 -noreset" python -m benchmarks.executable
"""

import os
import statistics
import subprocess
import tempfile
import time

from game.render.theme import COOL
from PIL import ImageGrab

from benchmarks.common import ROOT, report
from scripts.smoke import wait_until


def menu_is_up() -> bool:
    return ImageGrab.grab().getpixel((20, 300)) == COOL.backdrop[:3]


def first_frame(home: str) -> float:
    began = time.perf_counter()
    with subprocess.Popen(
        ROOT / "dist" / "cheese-and-crates", env=os.environ | {"CHEESE_AND_CRATES_HOME": home}
    ) as process:
        wait_until(menu_is_up, "the menu", 0.02)
        seconds = time.perf_counter() - began
        process.terminate()
    wait_until(lambda: not menu_is_up(), "the window to close")
    return seconds


if __name__ == "__main__":
    for file in sorted((ROOT / "dist").glob("cheese-and-crates*")):
        size, most = file.stat().st_size / 1e6, 35 if file.suffix else 25
        report(file.name, f"{size:.1f} MB", f"at most {most} MB", size <= most)
    with tempfile.TemporaryDirectory() as home:
        seconds = statistics.median(first_frame(home) for _ in range(5))
    report("first frame, the median of 5", f"{seconds:.2f} s", "within 1.5 s", seconds <= 1.5)
