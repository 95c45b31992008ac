"""`grade`, with real submissions in Python and in C."""

import csv
import json
import os
import shlex
import sys
from pathlib import Path

import pytest

from tests.capers import BRIDGE, text
from tests.processes import compile_c
from tests.samples import ANDROID, SEVEN, example, write
from tests.submissions import BFS_OF_STATES, MARKS_LATE, RIGHT, STACK, after_three_steps

# A stack goes right first, which here is the long way round.
FORK = "m00\n010\ne00"
NO_WAY = "m01\n01e"
MUD = "m~e\n000"
IN_C = example("bfs.c", "own-solver.md")


def changed(source, old, new):
    assert old in source
    return source.replace(old, new)


def grade(run, maze, *arguments):
    result = run("grade", write("levels.txt", maze), *arguments, "--json")
    return [json.loads(line) for line in result.stdout.splitlines()], result.exit_code


IN_PYTHON = {
    "pass": (RIGHT, None),
    "order": (changed(RIGHT, "maze.neighbours(cell)", "maze.neighbours(cell)[::-1]"), "in step 2 it visits (0, 1)"),
    "longer": (STACK.replace("in routes:", "in routes and neighbour != (1, 0):"), "6 steps, where bfs takes 2"),
    "wrong": (changed(RIGHT, "return routes[cell]", "return routes[cell][:-1]"), "does not reach the exit"),
    "crashed": (changed(RIGHT, "routes[cell] +", "routes[neighbour] +"), "line 14: KeyError"),
    "timeout": (
        changed(RIGHT, "    return None", "").replace("return routes[cell]", "sum(range(10**13))"),
        "time limit",
    ),
}
PROGRAMS = {
    "pass": (IN_C, None),
    "order": (changed(IN_C, "way = 0; way < 4; way++", "way = 3; way >= 0; way--"), "in step 2 it visits (0, 1)"),
    "longer": (changed(IN_C, 'printf("moves ");', 'printf("moves rl");'), "4 steps, where bfs takes 2"),
    "wrong": (changed(IN_C, '"drul"', '"rdul"'), "short of the exit"),
    "crashed": (changed(IN_C, 'printf("moves ");', "return 3;"), "exit status 3"),
    "timeout": (changed(IN_C, "front++;", ""), "in a loop of length 1"),
}


@pytest.mark.parametrize("verdict", IN_PYTHON)
@pytest.mark.parametrize("language", ["Python", "C"])
def test_each_verdict(run, language, verdict):
    source, reason = (IN_PYTHON if language == "Python" else PROGRAMS)[verdict]
    solver = "work.py:search"
    if language == "C":
        solver = "run:./work"
        compile_c(
            write("work.c", source.replace("queue[back++] = r *", "if (back < 99) queue[back++] = r *")), "-o", "work"
        )
    write("work.py", source)
    (record,), status = grade(run, FORK, solver, "--order", "--time-limit", 0.5 if verdict == "timeout" else 60)
    assert (record["solver"], record["level"], record["verdict"], status) == (solver, 1, verdict, verdict != "pass")
    assert reason in record["reason"] if reason else record["reason"] is None


def hand_in(**sources):
    Path("class").mkdir()
    for name, source in sources.items():
        write(f"class/{name}.py", source)
    return "class"


def verdicts(records):
    return {Path(each["solver"]).name.partition(".")[0]: each["verdict"] for each in records}


def test_only_order_tells_a_lucky_stack_or_late_marks_from_a_right_search(run):
    folder = hand_in(right=RIGHT, stack=STACK, late=MARKS_LATE, mute=changed(RIGHT, "maze.visit(cell)", "pass"))
    assert grade(run, SEVEN, folder)[1] == 0
    records, status = grade(run, SEVEN, folder, "--order")
    assert (status, verdicts(records)) == (1, {"late": "order", "mute": "order", "right": "pass", "stack": "order"})
    assert [(each["step"], each["visits"]) for each in records] == [(6, 262), (1, 0), (None, 37), (2, 18)]


def test_none_is_right_only_where_there_is_no_way(run):
    write("idle.py", "def search(maze): return None")
    records, _status = grade(run, f"{NO_WAY}\n\n{FORK}", "idle.py")
    assert [(each["solver"], each["verdict"]) for each in records] == [("idle.py", "pass"), ("idle.py", "wrong")]


def test_a_route_is_measured_as_it_was_given(run):
    write("work.py", "def search(maze): return [(0, 0), (0, 1), (0, 0), (1, 0), (2, 0)]")
    (record,), _status = grade(run, FORK, "work.py")
    assert (record["verdict"], record["length"], record["reference"]) == ("longer", 4, 2)
    assert record["reason"].endswith("its move 1 is r, where bfs has d")


@pytest.mark.parametrize(
    ("like", "solver", "verdict"), [("bfs", "astar", "longer"), ("astar", "bfs", "longer"), ("dfs", "astar", "pass")]
)
def test_the_reference_sets_the_measure(run, like, solver, verdict):
    assert grade(run, MUD, solver, "--like", like)[0][0]["verdict"] == verdict


def test_warehouses_and_capers(run):
    folder = hand_in(right=BFS_OF_STATES, roundabout="def search(puzzle): return 'uduurDurD'")
    assert verdicts(grade(run, ANDROID, folder)[0]) == {"right": "pass", "roundabout": "longer"}
    assert verdicts(grade(run, ANDROID, folder, "--like", "pushes")[0]) == {"right": "pass", "roundabout": "pass"}
    assert verdicts(grade(run, text(BRIDGE), folder, "--like", "bfs", "--order")[0])["right"] == "pass"
    reason = grade(run, ANDROID, "class/right.py", "--like", "dfs", "--order")[0][0]["reason"]
    assert reason == "in step 3 it visits [android L8, crates L5 L6], where dfs visits [android L1, crates L5 L6]"
    refused = run("grade", "levels.txt", folder, "--order")
    assert refused.exit_code == 2 and "add --like bfs" in refused.stderr


# An orphan gets a new parent, which may be none of this test's processes.
KILLS_ITS_PARENT = f"""import psutil
def search(maze):
    parent = psutil.Process().parent()
    if {os.getpid()} in [each.pid for each in parent.parents()]:
        parent.kill()
"""


@pytest.mark.parametrize("jobs", [1, 2])
def test_one_bad_submission_never_costs_another_its_row(run, jobs):
    folder = hand_in(
        a_dies=after_three_steps("os._exit(0)"),
        b_meddles="import collections, os\ncollections.deque = None\nos.chdir('/')\nraise KeyboardInterrupt",
        c_kills_its_watcher=KILLS_ITS_PARENT,
        colorsys="this is not Python",
        right=f"import colorsys\n{RIGHT}",
    )
    records, status = grade(run, f"{FORK}\n\n{MUD}", "gone.py:search", "run:./gone", folder, "--jobs", jobs)
    assert status == 1 and [each["level"] for each in records] == [1, 2] * 7
    assert [each["verdict"] for each in records] == ["crashed"] * 12 + ["pass"] * 2


def test_names_stay_text_in_the_csv_and_in_the_table(run):
    names = ["=1+1.py", "+a.py", "-b.py", "@c.py", "[bold]d, e.py"]
    for name in names:
        write(name, "def search(maze): raise ValueError('\\x1b[2J')")
    result = run("grade", write("a.txt", FORK), "--csv", "marks.csv", "--", *names)
    rows = list(csv.DictReader(Path("marks.csv").read_text(encoding="utf-8").splitlines()))
    assert [row["solver"] for row in rows] == ["./=1+1.py", "./+a.py", "./-b.py", "./@c.py", "[bold]d, e.py"]
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]
    assert [(row["verdict"], row["passed"], row["levels"]) for row in rows] == [("crashed", "0", "1")] * 5
    assert result.stdout.count("[bold]d, e.py") == 3 and "\x1b" not in result.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["class", "--csv", "class/right.py"], "is the input"),
        (["class", "--csv", "a.txt"], "is the input"),
        (["clas"], "there is no folder"),
        (["./a.txt"], "write run:./a.txt"),
        (["class", "--like", "class/right.py"], "write class/right.py:search"),
        (["clas/"], "there is no folder"),
        (["."], "has no .py files"),
        (["a.txt"], "is no Python file"),
        (["class", "--like", "moves"], "cannot solve a maze"),
    ],
)
def test_a_wrong_call_is_refused_before_any_work(run, arguments, cause):
    hand_in(right=f"open('ran', 'w')\n{RIGHT}")
    result = run("grade", write("a.txt", FORK), *arguments)
    assert (result.exit_code, Path("ran").exists()) == (2, False) and cause in result.stderr


def test_an_invalid_level_is_left_out_but_spoils_the_status(run):
    records, status = grade(run, f"m00\n\n{FORK}", "bfs")
    assert ([(each["level"], each["verdict"]) for each in records], status) == ([(2, "pass")], 1)


def test_what_a_folder_holds_besides_is_named(run):
    folder = hand_in(ann=RIGHT)
    Path("class/bob").mkdir(), Path("class/__pycache__").mkdir(), write("class/cat.py.txt", RIGHT)
    assert run("grade", write("a.txt", FORK), folder).stderr.endswith("and so not bob, cat.py.txt.\n")


def test_a_file_does_not_hide_a_built_in_name(run):
    write("bfs", "a program")
    assert grade(run, FORK, "bfs")[1] == 0


def test_a_reason_says_what_the_student_needs(run):
    def reason(maze, solver, *options):
        return grade(run, maze, solver, *options)[0][0]["reason"]

    write("late.py", MARKS_LATE), write("dies.py", "def search(maze): maze.visit(maze.start); maze.neighbors")
    assert "in step 6 it visits (1, 1) again, where" in reason(SEVEN, "late.py", "--order")
    assert reason(FORK, "dies.py").endswith("has no attribute 'neighbors'")
    write("on.py", "def search(maze):\n    [*map(maze.visit, [(0, 0), (1, 0), (0, 1)])]; return [(0, 0), (0, 1)]")
    assert reason("me\n01", "on.py", "--like", "dfs", "--order").endswith(
        "steps back to (0, 0), which counts as a visit"
    )
    write("asks.py", "input('Size? '); print('visit 0 0'); print('visit 1 0'); print('moves dd')")
    asks = f"run:{shlex.quote(sys.executable)} -S asks.py"
    assert "its line “Size? visit 0 0” is not in the form" in reason(FORK, asks, "--order")
