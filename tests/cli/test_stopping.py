"""A stopped batch keeps all that was finished."""

import contextlib
import csv
import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

import game
from tests.processes import GAME, posix_only, wait_for
from tests.samples import ANDROID, ENDLESS, MOUSE, ONE_PUSH, write

pytestmark = posix_only
HARD_FIRST = f"{ENDLESS}\n\n{ANDROID}\n{ONE_PUSH}"
# In a maze of one row it leaves a mark, and never ends.
STUCK = """import pathlib, time
def f(maze):
    if maze.rows == 1:
        pathlib.Path(f"stuck {maze.columns}").touch()
        time.sleep(100)
    return [maze.start, (1, 2), maze.exit]
"""


@contextlib.contextmanager
def running(command):
    def as_at_a_terminal():
        for name in ("SIGINT", "SIGHUP"):
            signal.signal(getattr(signal, name), signal.SIG_DFL)

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*GAME, *command.split()], **pipes, process_group=0, preexec_fn=as_at_a_terminal) as process:
        try:
            yield process
        finally:
            process.kill()


def solutions(name):
    return [each.solutions for each in game.load(name)] if Path(name).exists() else None


@pytest.mark.parametrize(("name", "out"), [("SIGINT", "out.sok"), ("SIGTERM", "a.sok"), ("SIGHUP", "out.sok")])
def test_a_signal_saves_the_levels_behind_a_hard_one(monkeypatch, tmp_path, name, out):
    # With no saves along the way, only the last one can have written the file. Each result leaves a mark.
    spy = "import pathlib, game.cli.solutions_file as s\ns._SECONDS_BETWEEN_SAVES = 999\nadd = s.SolutionsFile.add\n"
    spy += "s.SolutionsFile.add = lambda *a: (add(*a), pathlib.Path(f'done {a[1].number}').touch())\n"
    write("sitecustomize.py", spy), write("a.sok", HARD_FIRST)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with running(f"solve a.sok --solver moves --jobs 2 --json --output {out}") as process:
        wait_for(Path("done 3").exists)
        os.killpg(process.pid, getattr(signal, name))
        errors = process.communicate(timeout=60)[1]
    assert (process.returncode, errors) == (128 + getattr(signal, name), "Interrupted.\n")
    assert solutions(out) == [(), ("uurDurD",), ("R",)]


def test_even_a_kill_finds_the_finished_levels_saved():
    write("a.sok", HARD_FIRST)
    with running("solve a.sok --solver moves --jobs 2 --output out.sok") as process:
        wait_for(lambda: solutions("out.sok") == [(), ("uurDurD",), ("R",)])
        assert process.poll() is None


def test_a_stopped_batch_spares_what_an_earlier_one_wrote():
    write("a.sok", f"{ONE_PUSH}\n{ENDLESS}\n\n{ANDROID}"), write("out.sok", f"{ANDROID}\nSolution\nuurDurD\n")
    with running("solve a.sok --solver moves --json --output out.sok") as process:
        process.stdout.readline()
        process.terminate()
        process.wait(60)
    assert solutions("out.sok") == [("R",), (), ("uurDurD",)]


def test_results_that_waited_for_an_earlier_level_are_printed():
    write("mine.py", STUCK), write("a.txt", f"m0e\n\n{MOUSE}\nm00e\n")
    with running("solve a.txt --solver mine.py:f --jobs 2 --json") as process:
        wait_for(Path("stuck 4").exists)
        process.terminate()
        record = json.loads(process.communicate(timeout=60)[0])
    assert (record["level"], record["moves"]) == (2, "ur")


def test_compare_writes_the_rows_that_it_has():
    write("mine.py", STUCK), write("a.txt", f"{MOUSE}\nm0e\n")
    with running("compare a.txt --solver mine.py:f --csv out.csv") as process:
        wait_for(Path("stuck 3").exists)
        process.terminate()
        assert "mine.py:f" in process.communicate(timeout=60)[0]
    assert [row["level"] for row in csv.DictReader(Path("out.csv").read_text().splitlines())] == ["1"]


def test_a_file_that_is_edited_during_the_batch_keeps_the_edit():
    write("a.sok", HARD_FIRST)
    with running("solve a.sok --solver moves --jobs 2 --output a.sok") as process:
        wait_for(lambda: solutions("a.sok")[2])
        write("a.sok", f"{ONE_PUSH}Title: Moved up\n\n{ANDROID}")
        process.terminate()
        process.wait(60)
    assert [(each.title, each.solutions) for each in game.load("a.sok")] == [("Moved up", ("R",)), (None, ("uurDurD",))]
