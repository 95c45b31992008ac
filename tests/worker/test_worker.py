import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from game.core.budget import Limits
from game.core.errors import Message
from game.core.solver import Attempt, Solver
from game.worker import Worker
from game.worker.jobs import solve_all, solve_without_trace
from tests.processes import GAME, is_alive, posix_only, wait_for
from tests.samples import ANDROID, ENDLESS, MOUSE, level, write


def test_a_new_job_replaces_a_running_one():
    worker = Worker()
    endless = worker.submit(solve_without_trace, level(ENDLESS).puzzle, "pushes", None)
    wait_for(lambda: endless.progress.expanded, worker)
    quick = worker.submit(solve_without_trace, level(ANDROID).puzzle, "moves", None)
    wait_for(lambda: quick.done, worker)
    worker.close()
    assert (endless.result, str(endless.failure), quick.result.moves) == (None, "cancelled", "uurDurD")


def never_satisfied(puzzle, budget):
    def run(attempt):
        attempt.offer("lrur")
        attempt.offer("ur")
        while True:
            budget.expanded += 1
            budget.check()

    return Solver(run, Message("")).solve(Attempt("mine", puzzle, puzzle.initial, budget))


def test_solutions_and_progress_arrive_while_a_job_runs():
    with closing(Worker()) as worker:
        job = worker.submit(never_satisfied, level(MOUSE).puzzle)
        wait_for(lambda: job.progress.expanded, worker)
        assert (job.best, job.done) == ("ur", False)
    assert (job.best, str(job.failure)) == ("ur", "cancelled")


def test_a_planner_reports_through_the_worker():
    with closing(Worker()) as worker:
        job = worker.submit(solve_without_trace, level(ANDROID).puzzle, "fast", None)
        wait_for(lambda: job.done, worker)
    assert job.best == job.result.moves == "uurDurD"


@posix_only
def test_ctrl_c_does_not_reach_a_worker_that_is_starting():
    with closing(Worker()) as worker:
        job = worker.submit(solve_without_trace, level(MOUSE).puzzle, "bfs", None)
        os.kill(multiprocessing.active_children()[0].pid, signal.SIGINT)
        wait_for(lambda: job.done, worker)
    assert job.result.moves == "ur"


def test_a_death_costs_one_level():
    write("dies.py", "import os\ndef search(maze): os._exit(1)")
    calls = [(level(MOUSE).puzzle, name, None) for name in ("bfs", "dies.py:search", "dfs", "bfs")]
    statuses = {index: result.status for index, result in solve_all(calls, Limits(), 2)}
    assert statuses == {0: "solved", 1: "gave-up", 2: "solved", 3: "solved"}


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_no_process_is_left_behind(name):
    command = [sys.executable, "-m", "game", "solve", write("a.xsb", f"{ENDLESS}\n\n{ENDLESS}"), "--jobs", "2"]
    parent = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
    wait_for(lambda: sum(child.cpu_times().user > 0.5 for child in psutil.Process(parent.pid).children()) == 2)
    children = psutil.Process(parent.pid).children()
    os.kill(parent.pid, getattr(signal, name))
    assert "Traceback" not in parent.communicate(timeout=60)[1]
    wait_for(lambda: not any(is_alive(child) for child in children))


BUSY_IN_C = "import os, pathlib\ndef f(maze):\n    pathlib.Path('busy').write_text(str(os.getpid()))\n    10**10**9\n"


def busy_worker():
    wait_for(lambda: Path("busy").exists() and Path("busy").read_text())
    worker = psutil.Process(int(Path("busy").read_text()))
    began = worker.cpu_times().user
    wait_for(lambda: worker.cpu_times().user > began + 0.05)
    return worker


def ends_with(parent, end):
    worker = busy_worker()
    try:
        end()
        parent.wait(60)
        wait_for(lambda: not is_alive(worker))
        return True
    finally:
        if is_alive(worker):
            worker.kill()


@pytest.mark.parametrize("way", ["terminate", "kill"])
def test_a_worker_that_is_busy_in_c_ends_with_its_parent(way):
    write("mine.py", BUSY_IN_C)
    parent = subprocess.Popen([*GAME, "solve", write("a.txt", MOUSE), "--solver", "mine.py:f", "--time-limit", "999"])
    assert ends_with(parent, getattr(parent, way))


@posix_only
def test_the_watchdog_for_systems_with_no_such_signal():
    write("mine.py", BUSY_IN_C)
    code = """import multiprocessing, mine
from game.worker.lifeline import start_watchdog
def work():
    start_watchdog(multiprocessing.parent_process().sentinel)
    mine.f(None)
if __name__ == "__main__":
    multiprocessing.get_context("spawn").Process(target=work).start()
"""
    parent = subprocess.Popen([sys.executable, write("parent.py", code)])
    assert ends_with(parent, parent.kill)
