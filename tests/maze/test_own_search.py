import json

import pytest

from tests.samples import MOUSE, write


def solve_with(run, body, *options):
    write("mine.py", f"import os\ndef search(maze):\n    {body}\n")
    return run("solve", write("maze.txt", MOUSE), "--solver", "mine.py:search", "--json", *options)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("return 1 / 0", "mine.py failed on line 3: ZeroDivisionError"),
        ("return search(maze)", "RecursionError"),
        ("return (", "SyntaxError"),
        ("raise SystemExit(4)", "SystemExit"),
        ("os._exit(1)", "ended unexpectedly"),
        ("while True: pass", "time limit"),
        ("return [maze.start, maze.exit]", "jumps from (2, 2) to (1, 3)"),
        ("return [maze.start, (2, 3), maze.exit]", "is a wall"),
        ("return [maze.start]", "does not reach the exit"),
        ("return 'ur'", "must return a list"),
        ("return None", "proves nothing"),
    ],
)
def test_a_fault_is_reported_plainly(run, body, reason):
    result = solve_with(run, body, "--time-limit", 1 if "while" in body else 60)
    record = json.loads(result.stdout)
    assert (result.exit_code, record["status"]) == (1, "gave-up")
    assert reason in record["reason"]


def test_prints_stay_out_of_the_results(run, capfd):
    result = solve_with(run, "print('hello'); return [maze.start, (1, 2), maze.exit]")
    assert json.loads(result.stdout)["moves"] == "ur"
    printed = capfd.readouterr()
    assert ("hello" in printed.out, "hello" in printed.err) == (False, True)
