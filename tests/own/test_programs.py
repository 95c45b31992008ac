"""`run:COMMAND`, with real programs."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import game
from tests.capers import BRIDGE, caper
from tests.processes import GAME, compile_c, is_alive, posix_only, wait_for
from tests.samples import ANDROID, MOUSE, SEVEN, level, write

PYTHON = f"run:{shlex.quote(sys.executable)} -S 'my program.py'"


def solve_by(source, drawn=None, **limits):
    write("my program.py", source)
    return game.solve(drawn or level(MOUSE), PYTHON, **limits)


@pytest.mark.parametrize(
    ("drawn", "given"),
    [
        (level("m~\n1e"), "2 2\nm~\n1e\n"),
        (level(" ###\n##.#\n# $#\n# @#\n####"), "5 4\n-###\n##.#\n#-$#\n#-@#\n####\n"),
        (caper(BRIDGE), "4 7\n#######\n#@$~..#\n#m.#.c#\n#######\n"),
    ],
)
def test_what_a_program_reads(drawn, given):
    solve_by("import sys; open('read', 'w').write(sys.stdin.read()); print('none')", drawn)
    assert Path("read").read_text() == given


def test_its_lines_are_visits_an_answer_or_prints(capsys):
    lines = "visit 2 2\\r\\nvisiting the start\\n visit 1 2 \\nvisit 2 2\\nmoves: 2\\nmoves UR"
    result = solve_by(f"import sys; sys.stdout.write('{lines}'); print('none', file=sys.stderr)")
    assert (result.moves, result.visited, result.visits) == ("ur", [(2, 2), (1, 2)], 3)
    assert sorted(capsys.readouterr().err.splitlines()) == ["moves: 2", "none", "visiting the start"]


def test_a_warehouses_answer_gets_its_capitals():
    assert solve_by("print('moves uurdurd')", level(ANDROID)).moves == "uurDurD"


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("print('moves ul')", "short of the exit"),
        ("print('moves rr')", "move 1 (r) from (2, 2) is illegal"),
        ("print('visit 0 0')", "visit 1 is illegal: (0, 0) is a wall"),
        ("print('done')", "without a line"),
        ("print('moves ur'); [][0]", "exit status 1 on line 1: IndexError: list index out of range"),
        ("import json\n\njson.loads('')", "on line 3: json.decoder.JSONDecodeError"),
        ("print('Moves: ur')", "“Moves: ur” is not in that form"),
        ("while True: print('x' * 1000)", "time limit"),
    ],
)
def test_a_fault_is_reported_plainly(source, reason):
    assert reason in solve_by(source, time_limit=0.3 if "while" in source else 60).reason


@posix_only
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("run:", "needs a command"),
        ("run:./missing", "there is no program ./missing"),
        ("run:java 'Main", "is not closed"),
        ("run:./a.txt", "is not executable"),
        ("run:my-search", "write run:./my-search"),
    ],
)
def test_a_command_that_cannot_run_is_a_wrong_call(run, name, cause):
    write("my-search", "#!/bin/sh\n").chmod(0o755)
    result = run("solve", write("a.txt", MOUSE), "--solver", name)
    assert result.exit_code == 2 and cause in result.stderr


@posix_only
def test_no_shell_runs_the_command():
    game.solve(level(MOUSE), "run:echo none > made; touch made $(touch made)")
    assert not Path("made").exists()


def test_a_level_file_cannot_name_one(run):
    result = run("solve", write("a.toml", 'search = "run:touch made"\ngrid = "m0e"'))
    assert "unknown search" in result.stderr and not Path("made").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only there is its output a terminal")
def test_the_visits_of_a_c_program_survive_its_crash():
    write("a.c", '#include <stdio.h>\nint main(void) { puts("visit 0 0"); puts("visit 1 0"); __builtin_trap(); }')
    compile_c("a.c", "-o", "a")
    result = game.solve(level(SEVEN), "run:./a")
    assert result.visited == [(0, 0), (1, 0)] and "signal SIG" in result.reason


def with_a_child(child, then, apart=False):
    return f"""import pathlib, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-S", "-c", {child!r}], start_new_session={apart})
pathlib.Path("pid").write_text(str(child.pid))
{then}
"""


def the_child_ends():
    wait_for(lambda: not psutil.pid_exists(pid := int(Path("pid").read_text())) or not is_alive(psutil.Process(pid)))
    return True


SLEEP = "import time; time.sleep(200)"


@pytest.mark.parametrize("apart", [False, True], ids=["in its group", "in a new session"])
def test_the_time_limit_ends_its_children(apart):
    assert "time limit" in solve_by(with_a_child(SLEEP, "time.sleep(200)", apart), time_limit=0.7).reason
    assert the_child_ends()


def test_the_memory_of_its_children_counts():
    source = with_a_child(f"hog = bytes([1]) * 2**27; {SLEEP}", "time.sleep(200)")
    assert "memory limit" in solve_by(source, memory_limit=50).reason and the_child_ends()


@pytest.mark.skipif(sys.platform != "linux", reason="only there does a worker adopt orphans")
@pytest.mark.parametrize("apart", [False, True], ids=["in its group", "in a new session"])
def test_a_child_that_outlives_it_holds_nothing_up_and_is_ended(run, apart):
    write("my program.py", with_a_child(SLEEP, "print('moves ur')", apart))
    assert json.loads(run("solve", write("a.txt", MOUSE), "--solver", PYTHON, "--json").stdout)["moves"] == "ur"
    assert the_child_ends()


@posix_only
def test_its_children_end_when_the_game_is_killed():
    write("my program.py", with_a_child(SLEEP, "time.sleep(200)"))
    with subprocess.Popen([*GAME, "solve", write("a.txt", MOUSE), "--solver", PYTHON]) as parent:
        wait_for(lambda: Path("pid").exists() and Path("pid").read_text())
        parent.kill()
    assert the_child_ends()


def test_its_trace_claims_no_frontier(run):
    write("my program.py", "print('visit 2 2'); print('visit 1 2'); print('moves ur')")
    assert "current (2 2)\ncurrent (1 2)\n" in run("solve", write("a.txt", MOUSE), "--solver", PYTHON, "--trace").stdout
