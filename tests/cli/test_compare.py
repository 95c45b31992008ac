"""`compare`: its ends, its spread, its plot, and solvers that fail."""

import csv
import io
from pathlib import Path
from statistics import fmean
from xml.etree import ElementTree

import pytest

from game import solvers
from game.cli.compare_tables import as_csv, print_table
from game.cli.plot import draw
from game.core.budget import Budget, Limits
from game.core.result import Result
from game.lab import experiment
from game.lab.experiment import Experiment, Row
from game.lab.trials import Ends, file_trials, random_trials
from game.maze.generator import generate_maze
from game.maze.rules import Maze
from tests.samples import CORRIDOR, MOUSE, write

SVG = "{http://www.w3.org/2000/svg}"
SUBMISSIONS = """import os, time
def crash(maze): 1 / 0
def die(maze): os._exit(1)
def sleep(maze): time.sleep(60)
"""


def table(text=None):
    return list(csv.DictReader(io.StringIO(text or Path("out.csv").read_text(encoding="utf-8"))))


def row(solver="bfs", size=10, density=0.1, level=None, visits=(10, 20, 30, 40, 100), moves="rr"):
    results = [Result(solver, "solved", moves, expanded=count, seconds=count / 1000) for count in visits]
    return Row(solver, size, density, level, results, [2] * len(visits) if moves else [])


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def ends_of(trials):
    return [(trial.maze.cell(trial.maze.start), trial.maze.cell(trial.maze.exit)) for trial in trials]


def test_a_seed_gives_the_released_mazes():
    for number, trial in enumerate(random_trials([12], [0.5], Ends(), 3, 7)):
        assert trial.maze.identity() == generate_maze(12, 12, "random", f"7 12 0.5 {number}", density=0.5).identity()
    trials = random_trials([10], [0.1], Ends(), 20, 1)
    assert fmean(solvers.solve(trial.maze, "dfs", None, Budget()).expanded for trial in trials) == 22.1


def test_the_start_and_the_exit_are_obeyed(run):
    run("compare", "--solver=bfs", "--sizes=6,9", "--densities=0", "--start=4,1", "--exit=2,2", "--csv=out.csv")
    assert [line["route"] for line in table()] == ["3.0", "3.0"]


def test_random_ends_reach_the_command(run):
    run("compare", write("a.txt", CORRIDOR), "--solver=bfs", "--random-ends", "--csv=out.csv")
    assert 1 <= float(table()[0]["route_q1"]) < float(table()[0]["route_q3"]) < 31


@pytest.mark.parametrize("ends", [Ends((15, 3), (2, 17)), Ends(exit=(9, 9)), Ends(are_random=True)])
def test_with_any_ends_the_mazes_are_solvable_and_keep_their_density(ends):
    mazes = [trial.maze for trial in random_trials([20], [0.6], ends, 30, 1)]
    assert all(solvers.solve(maze, "bfs", None, Budget()).moves for maze in mazes)
    assert fmean("".join(maze.board()).count("1") / 400 for maze in mazes) == pytest.approx(0.6, abs=0.012)


def test_random_ends_differ_and_follow_the_seed():
    first, again, other = (ends_of(random_trials([5], [0.3], Ends(are_random=True), 200, seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert len({start for start, _ in first}) == len({exit for _, exit in first}) == 25
    assert all(start != exit for start, exit in first)


def test_an_end_that_is_given_stays_while_the_other_moves():
    starts, exits = zip(*ends_of(random_trials([5], [0.3], Ends((1, 2), None, True), 200, 1)), strict=True)
    assert set(starts) == {(1, 2)} and len(set(exits)) == 24


def test_in_a_file_random_ends_stay_joined_and_the_walls_stay_put():
    maze = Maze(["m~1e0", "01100"])
    trials = list(file_trials({1: maze}, Ends(are_random=True), 40, 1))
    assert {cell for ends in ends_of(trials) for cell in ends} == {(0, 0), (0, 1), (1, 0)}
    assert {trial.maze.cells for trial in trials} == {maze.cells}
    to_the_exit = ends_of(file_trials({1: maze}, Ends(None, (0, 3), True), 40, 1))
    assert set(to_the_exit) == {(start, (0, 3)) for start in [(0, 4), (1, 3), (1, 4)]}
    assert ends_of(file_trials({1: Maze(["m1e"])}, Ends(are_random=True), 1, 1)) == [((0, 0), (0, 2))]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--sizes 50,10 --start 3,10", "--start 3,10 is outside the size 10 x 10"),
        ("--exit 10,0 --random-ends", "--exit 10,0 is outside the size 10 x 10"),
        ("--start 9,9", "both (9, 9) in the size 10 x 10"),
        ("--start 1,1 --exit 2,2 --random-ends", "nothing for --random-ends"),
        ("--legend wall=X", "how to read a FILE"),
        ("--guess", "how to read a FILE"),
        ("--solver bfs --solver bsf", "unknown solver 'bsf'"),
        ("--solver a.py:f --solver b.py:f", "b.py does not exist\nError: there is no solver"),
    ],
)
def test_a_wrong_call_is_refused_before_any_work(run, options, cause):
    result = run("compare", *options.split(), "--csv", "out.csv")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr and not Path("out.csv").exists()


def test_a_missing_solver_costs_only_its_own_rows(run):
    result = run("compare", write("a.txt", MOUSE), "--solver=gone.py:f", "--solver=bfs", "--csv=out.csv")
    assert result.exit_code == 1
    assert "gone.py:f is left out: the solver's file gone.py does not exist" in result.stderr
    assert [(line["solver"], line["route"]) for line in table()] == [("bfs", "2.0")]


def test_solvers_that_fail_cost_only_their_own_rows(run):
    write("bad.py", SUBMISSIONS)
    names = ["bad.py:crash", "dfs", "bad.py:die", "bad.py:sleep", "bfs"]
    options = ["--sizes=5,6", "--densities=0", "--trials=2", "--time-limit=0.8", "--csv=out.csv", "--plot=out.svg"]
    result = run("compare", *(f"--solver={name}" for name in names), *options)
    assert result.exit_code == 1
    assert "ZeroDivisionError" in result.stderr and "time limit" in result.stderr
    assert result.stderr.count("is left out") == 3
    expected = [("dfs", "8.0"), ("bfs", "8.0"), ("dfs", "10.0"), ("bfs", "10.0")]
    assert [(line["solver"], line["route"]) for line in table()] == expected
    assert [line.split()[2] for line in result.stdout.splitlines()[2:]] == ["dfs", "bfs", "dfs", "bfs"]
    assert {"dfs", "bfs"} == set(names) & set(texts(Path("out.svg").read_bytes()))


@pytest.mark.parametrize(("bound", "value"), [("_MAZES_A_BATCH", 3), ("_CELLS_A_BATCH", 3 * 7 * 7)])
def test_each_solver_does_a_batch_in_a_row(monkeypatch, bound, value):
    order = []

    def solve_here(calls, limits, watch):
        for index, (maze, name, start) in enumerate(calls):
            order.append(name)
            yield index, solvers.solve(maze, name, start, Budget())

    monkeypatch.setattr(experiment, "solve_all", solve_here)
    monkeypatch.setattr(experiment, bound, value)
    study = Experiment(["dfs", "bfs"], Limits())
    study.run(random_trials([5], [0.1, 0.2], Ends(), 2, 1), lambda job: None, lambda: None)
    assert order == ["dfs", "dfs", "dfs", "bfs", "bfs", "bfs", "dfs", "bfs"]
    assert [(one.density, one.solver) for one in study.rows(2)] == [(d, s) for d in (0.1, 0.2) for s in ("dfs", "bfs")]


def test_the_csv_has_the_quartiles_after_the_released_columns():
    text = as_csv([row(), row(visits=[7], moves=None)])
    assert text.startswith("solver,size,density,expanded,seconds,route,cost,shortest,solved,level,expanded_q1,")
    assert text.splitlines()[1:] == [
        "bfs,10,0.1,40.0,0.04,2.0,2.0,0.0,1.0,,20.0,30.0,40.0,0.02,0.03,0.04,2.0,2.0,2.0,2.0,2.0,2.0",
        "bfs,10,0.1,7.0,0.007,,,0.0,0.0,,7,7,7,0.007,0.007,0.007,,,,,,",
    ]


@pytest.mark.parametrize("start", "=+-@\t\r")
def test_a_name_is_never_a_formula(start):
    assert table(as_csv([row(f"{start}1+1.py:f")]))[0]["solver"].startswith("./")


def test_a_name_is_never_markup(capsys):
    rows = [row("[red]<b>&\x1b.py:f"), row("\uffff.py:f")]
    print_table(rows)
    assert "[red]<b>&\ufffd.py:f" in capsys.readouterr().out
    assert {"[red]<b>&\ufffd.py:f", "\ufffd.py:f"} <= set(texts(draw(rows, Ends())))


def test_long_names_keep_their_ends_and_stay_on_the_page(capsys):
    rows = [row(f"{number}/{'x' * 600}.py:search") for number in range(6)]
    print_table(rows)
    assert capsys.readouterr().out.count("40.000") == 6
    page = ElementTree.fromstring(draw(rows, Ends()))
    names = [text for text in page.iter(f"{SVG}text") if text.text.endswith(".py:search")]
    assert [name.text[0] for name in names] == list("012345")
    assert all(float(name.get("x")) + 10 * len(name.text) < int(page.get("width")) for name in names)


BY_SIZE, BY_DENSITY = "By size, with 30% walls", "By density, at 20 × 20 cells"


@pytest.mark.parametrize(
    ("rows", "headings"),
    [
        ([row(size=s, density=d) for s in (20, 10) for d in (0.5, 0.1, 0.3)], [BY_SIZE, BY_DENSITY]),
        ([row(size=size, density=0.3) for size in (10, 20)], [BY_SIZE]),
        ([row(size=20, density=density, moves=None) for density in (0, 0.3)], [BY_DENSITY]),
        ([row(visits=[0])], ["At 10 × 10 cells, with 10% walls"]),
        ([row(size="3x4", level=level) for level in (1, 2)], ["Over 2 levels of the file", "Level by level"]),
        ([row(level=1), row(level=2), row("dfs", level=1)], ["Over 1 level of the file"]),
    ],
)
def test_the_plot_has_a_strip_for_whatever_varies(rows, headings):
    page = ElementTree.fromstring(draw(rows, Ends()))
    assert [text.text for text in page.findall(f"{SVG}g/{SVG}text")] == headings


def test_a_line_joins_the_medians_and_whiskers_span_the_quartiles():
    svg = draw([row(density=0.1), row(density=0.3, visits=[50] * 5)], Ends(are_random=True))
    assert any("quartiles" in text for text in texts(svg)) and "a random cell" in texts(svg)[0]
    chart = ElementTree.fromstring(svg).find(f"{SVG}g/{SVG}g")
    *grid, left_tick, right_tick, medians = (line.get("points").split() for line in chart.iter(f"{SVG}polyline"))
    height = {visits: ends[0].split(",")[1] for visits, ends in zip(range(0, 60, 10), grid, strict=True)}
    left, right = left_tick[0].split(",")[0], right_tick[0].split(",")[0]
    assert medians == [f"{left},{height[30]}", f"{right},{height[50]}"]
    (whisker,) = chart.findall(f"{SVG}path")
    assert f" {height[20]}h" in whisker.get("d") and f"V{height[40]}m" in whisker.get("d")


def test_a_solver_that_reports_no_visits_is_pointed_out(run):
    write("mute.py", "def search(maze): return None")
    result = run("compare", "--solver", "bfs", "--solver", "mute.py:search", "--sizes", 5, "--trials", 1)
    assert result.stderr == "Warning: mute.py:search reports no visits, so its count of them says nothing.\n"
