import json
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game.pictures import subjects
from tests.capers import BRIDGE, caper
from tests.samples import ANDROID, MOUSE, SEVEN, level, write
from tests.submissions import BFS_OF_STATES, MARKS_LATE, NEVER_MARKS, RIGHT, after_three_steps


def solve_with(run, body, *options):
    write("mine.py", f"import os\ndef search(maze):\n    {body}\n")
    return run("solve", write("maze.txt", MOUSE), "--solver", "mine.py:search", "--json", *options)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("return 1 / 0", "mine.py failed on line 3: ZeroDivisionError"),
        ("return search(maze)", "RecursionError"),
        ("return (", "line 3: SyntaxError"),
        ("raise SystemExit(4)", "SystemExit"),
        ("os._exit(1)", "ended unexpectedly"),
        ("while True: pass", "time limit"),
        ("return [maze.start, maze.exit]", "jumps from (2, 2) to (1, 3)"),
        ("return [maze.start, (2, 3), maze.exit]", "is a wall"),
        ("return [maze.start]", "does not reach the exit"),
        ("return [maze.exit, (1, 2), maze.start]", "needs to be reversed"),
        ("return []", "it is empty: where there is no route, return None"),
        ("return [maze.start, (2, 1), (3, 1)]", "a cell is (row, column), not (x, y)"),
        ("return [maze.start] * 9, 2", "(2, 2), (2, 2), (2, 2)… is not a (row, column) cell"),
        ("input()", "needs run:COMMAND"),
        ("return 'ur'", "must return a list"),
        ("return None", "proves nothing"),
    ],
)
def test_a_fault_is_reported_plainly(run, body, reason):
    result = solve_with(run, body, "--time-limit", 0.3 if "while" in body else 60)
    record = json.loads(result.stdout)
    assert (result.exit_code, record["status"]) == (1, "gave-up")
    assert reason in record["reason"]


def test_prints_stay_out_of_the_results(run, capfd):
    result = solve_with(run, "print('hello'); return [maze.start, (1, 2), maze.exit]")
    assert json.loads(result.stdout)["moves"] == "ur"
    printed = capfd.readouterr()
    assert ("hello" in printed.out, "hello" in printed.err) == (False, True)


def test_prints_never_command_the_terminal(capsys):
    write("mine.py", "def search(maze):\n    print('\\x1b[2Jnone', end='')\n    return [maze.start, (1, 2), maze.exit]")
    assert game.solve(level(MOUSE), "mine.py:search").moves == "ur"
    assert capsys.readouterr().err == "\ufffd[2Jnone\n"


def function(source):
    names = {}
    exec(source, names)
    return names["search"]


def test_repeated_visits_are_counted(run):
    write("late.py", MARKS_LATE), write("right.py", RIGHT), write("seven.txt", SEVEN)
    counts = {}
    for solver in ("late.py:search", "right.py:search", "bfs", "dfs"):
        record = json.loads(run("solve", "seven.txt", "--solver", solver, "--json").stdout)
        counts[solver[:4]] = record["expanded"], record["visits"]
    assert counts == {"late": (37, 262), "righ": (37, 37), "bfs": (37, 37), "dfs": (15, 17)}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("1 / 0", "line 7: ZeroDivisionError"),
        ("os._exit(3)", "exit status 3"),
        ("sum(range(10**13))", "time limit"),
        ("time.sleep(100)", "time limit"),
        ("hog = [bytes([1]) * 2**20 for _ in range(300)]; time.sleep(100)", "memory limit"),
    ],
)
def test_steps_survive_any_end(line, reason):
    write("mine.py", after_three_steps(line))
    result = game.solve(level(SEVEN), "mine.py:search", time_limit=0.3 if "time" in reason else 60, memory_limit=50)
    assert (result.status, result.visited) == ("gave-up", [(0, 0), (1, 0), (2, 0)])
    assert reason in result.reason and "loop" not in result.reason


def test_a_loop_is_named_and_its_trace_is_cut_short(run):
    write("mine.py", NEVER_MARKS)
    printed = run("solve", write("a.txt", SEVEN), "--solver", "mine.py:search", "--trace", "--time-limit", 0.3).stdout
    assert printed.count("current (") == 8 and "The trace is cut short: it has 8 of the " in printed
    assert "the time limit of 0.3 s ran out: after step 2 it is in a loop of length 2" in printed


def test_an_endless_round_is_stopped_before_its_limit(monkeypatch):
    monkeypatch.setattr("game.own.loops._PATIENCE_SECONDS", 0)
    result = game.solve(level(SEVEN), function(NEVER_MARKS))
    assert result.reason == "it was stopped: after step 2 it is in a loop of length 2"


def test_a_solver_that_repeats_itself_without_a_round_is_left_to_finish(monkeypatch):
    monkeypatch.setattr("game.own.loops._PATIENCE_SECONDS", 0)

    def dawdle(maze):
        for count in range(400):
            for cell in [maze.start] * count + [(1, 2)]:
                maze.visit(cell)
        return [maze.start, (1, 2), maze.exit]

    result = game.solve(level(MOUSE), dawdle)
    assert (result.moves, result.expanded, result.visits) == ("ur", 2, 80_200)


def test_a_recursion_that_goes_in_circles_is_a_loop_too():
    def search(maze, cell=(0, 0)):
        maze.visit(cell)
        return search(maze, maze.neighbours(cell)[-1])

    reason = game.solve(level(SEVEN), search).reason
    assert "RecursionError" in reason and "in a loop of length 2" in reason


@pytest.mark.parametrize("drawn", [level(ANDROID), caper(BRIDGE)], ids=["warehouse", "caper"])
def test_a_search_of_states_goes_as_the_built_in_one_does(drawn):
    write("mine.py", BFS_OF_STATES)
    built_in = game.solve(drawn, "bfs")
    for solver in ("mine.py:search", function(BFS_OF_STATES)):
        result = game.solve(drawn, solver)
        assert (result.moves, result.expanded, result.visited) == (built_in.moves, built_in.expanded, built_in.visited)
        assert (result.optimal, result.measure) == (False, None)
        assert [node.parent for node in result.trace.nodes] == [node.parent for node in built_in.trace.nodes]


def test_a_function_with_the_name_of_ours_claims_nothing_of_ours():
    def bfs(maze):
        return [maze.start, (1, 2), maze.exit]

    result = game.solve(level(MOUSE), bfs)
    assert (result.solver, result.optimal, result.visited) == ("bfs", False, [])
    assert subjects.of_result(level(MOUSE), result, subjects.Options()).summary() == "bfs"


def test_what_a_puzzle_shows():
    seen = []
    game.solve(level(ANDROID), seen.append), game.solve(caper(BRIDGE), seen.append)
    warehouse, bridge = seen
    assert (warehouse.start.android, warehouse.start.crates) == ((3, 1), {(2, 2), (2, 3)})
    assert warehouse.goals == {(3, 2), (3, 3)} and len(warehouse.walls) == 16 and (0, 0) in warehouse.walls
    assert [(move, state.android) for move, state in warehouse.successors(warehouse.start)] == [
        ("u", (2, 1)),
        ("r", (3, 2)),
    ]
    assert (bridge.start.mouse, bridge.start.android, bridge.start.cat) == ((2, 1), (1, 1), None)
    assert (bridge.start.crates, bridge.goals, (2, 3) in bridge.walls) == ({(1, 2)}, {(2, 5)}, True)


@pytest.mark.parametrize(
    ("search", "reason"),
    [
        (lambda puzzle: "uurd", "goals still without a crate: 1"),
        (lambda puzzle: "ur", "move 2 (r) from (2, 1) is illegal"),
        (lambda puzzle: "north", "is not one of the moves udlr"),
        (lambda puzzle: [puzzle.start], "must return a string of moves"),
        (lambda puzzle: puzzle.visit((1, 2)), "(1, 2) is not a state"),
        (lambda puzzle: puzzle.successors(puzzle.start._replace(android=(99, 0))), "is not a state"),
    ],
)
def test_a_wrong_use_of_a_puzzle_is_named(search, reason):
    assert reason in game.solve(level(ANDROID), search).reason


def test_a_function_that_never_ends_is_stopped_even_if_it_catches_exceptions():
    def stubborn(maze):
        maze.visit(maze.start)
        while True:
            try:
                sum(range(1000))
            except Exception:
                continue

    result = game.solve(level(MOUSE), stubborn, time_limit=0.1)
    assert (result.solver, result.visited) == ("stubborn", [(2, 2)]) and "time limit" in result.reason


def test_a_script_without_a_main_guard_is_not_run_again_and_keeps_no_process():
    write("mine.py", RIGHT), write("a.txt", MOUSE)
    script = "import game, psutil\nprint('top')\nmoves = game.solve(game.load('a.txt')[0], 'mine.py:search').moves\n"
    write("script.py", script + "print(moves, psutil.Process().children())")
    assert subprocess.check_output([sys.executable, "script.py"], text=True) == "top\nur []\n"


def test_nothing_is_left_over_from_one_level_to_the_next(run):
    Path("work").mkdir()
    write("work/helper.py", "calls = []")
    lines = "helper.calls.append(1); assert helper.calls == [1]; os.chdir('work'); sys.stdout.close()"
    write("work/mine.py", f"import helper, os, sys\ndef search(maze):\n    {lines}\n    return [maze.start, maze.exit]")
    assert run("solve", write("a.txt", "me\n\nem\n\nme"), "--solver", "work/mine.py:search").exit_code == 0
    assert sorted(file.name for file in Path("work").iterdir()) == ["helper.py", "mine.py"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda maze: game.solve([maze]), "pick one, as in levels\\[0\\]"),
        (lambda maze: game.solve(MOUSE), "level must be a Level"),
        (lambda maze: game.solve(maze, 3), "solver must be a name or a function, not 3"),
        (lambda maze: game.solve(maze, time_limit="9"), "time_limit must be a number"),
        (lambda maze: game.solve(maze, memory_limit=None), "memory_limit must be a number"),
        (lambda maze: game.verify(maze, None), "moves must be a string or a list of cells"),
        (lambda maze: game.verify(maze, [(2, 2), 5]), "must be a \\(row, column\\) cell, not 5"),
        (lambda maze: game.verify(None, "ur"), "level must be a Level"),
        (lambda maze: game.load(None), "path must be"),
        (lambda maze: game.loads(["m0e"]), "text must be"),
        (lambda maze: game.loads("m0e", start="0,0"), "start must be"),
        (lambda maze: game.loads("m0e", legend={"wall": "X"}), "legend must be"),
    ],
)
def test_a_wrong_argument_is_a_game_error(call, cause):
    with pytest.raises(game.GameError, match=cause):
        call(level(MOUSE))


def test_a_result_that_failed_shows_why():
    assert "ZeroDivisionError" in repr(game.solve(level(MOUSE), lambda maze: 1 / 0))
    assert repr(game.solve(level(MOUSE), "bfs")).endswith("measure='steps')")


def test_a_maze_may_start_on_its_exit(run):
    record = json.loads(solve_with(run, "return [maze.start]", "--start", "2,2", "--exit", "2,2").stdout)
    assert (record["status"], record["moves"]) == ("solved", "")
