"""30 submissions on 20 mazes, against starting Python 600 times.

python -m benchmarks.grading
"""

import re
import shlex
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.common import COMMAND, ROOT, best_time, report

SUBMISSIONS, MAZES, TARGET = 30, 20, 2
PROGRAM = """import sys
rows = sys.stdin.read().split()[2:]
routes = {(r, c): "" for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol == "m"}
queue = list(routes)
for r, c in queue:
    print("visit", r, c)
    if rows[r][c] == "e":
        print("moves", routes[r, c])
        break
    for move, cell in zip("drul", ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1))):
        if rows[cell[0]][cell[1]] != "1" and cell not in routes:
            routes[cell] = routes[r, c] + move
            queue.append(cell)
"""


def from_the_manual(file: str) -> str:
    page = (ROOT / "docs" / "own-solver.md").read_text(encoding="utf-8")
    return str(re.findall(rf"(?s)```\w+ {re.escape(file)}\n(.*?)```", page)[0])


def start_python() -> None:
    for _ in range(SUBMISSIONS * MAZES):
        subprocess.run([sys.executable, "-c", "pass"], check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run = partial(subprocess.run, cwd=folder, check=True, capture_output=True)
        generate = f"generate maze --size 21x21 --loops 0.3 --seed 1 --count {MAZES}".split()
        (folder / "mazes.toml").write_text(subprocess.check_output([*COMMAND, *generate], text=True))
        (folder / "class").mkdir()
        for number in range(SUBMISSIONS):
            (folder / "class" / f"{number}.py").write_text(from_the_manual("mine.py"))
        (folder / "bfs.c").write_text(from_the_manual("bfs.c"))
        (folder / "program.py").write_text(PROGRAM)
        run(["cc", "-O2", "bfs.c", "-o", "bfs"])
        classes = {
            "Python functions": ["class"],
            "C programs": [f"run:./bfs {number}" for number in range(SUBMISSIONS)],
            "Python programs": [f"run:{shlex.quote(sys.executable)} program.py {n}" for n in range(SUBMISSIONS)],
        }
        bare = best_time(start_python, 3)
        report(f"starting Python {SUBMISSIONS * MAZES} times", f"{bare:.1f} s")
        for what, solvers in classes.items():
            seconds = best_time(partial(run, [*COMMAND, "grade", "mazes.toml", *solvers, "--order"]), 3)
            report(what, f"{seconds:.1f} s, {seconds / bare:.2f} times", f"target {TARGET}", seconds <= TARGET * bare)


if __name__ == "__main__":
    main()
