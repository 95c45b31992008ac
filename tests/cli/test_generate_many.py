"""`generate maze --count`."""

import json

import pytest

import game


def test_list_reads_them_all_and_all_differ(run):
    # There are only four such mazes, so the first seeds give repeats.
    made = run("generate", "maze", "--size", 5, "--algorithm", "wilson", "--count", 4, "--seed", 10)
    levels = [json.loads(line) for line in run("list", "-", "--json", input=made.stdout).stdout.splitlines()]
    assert [(level["level"], level["error"]) for level in levels] == [(1, None), (2, None), (3, None), (4, None)]
    assert len({tuple(level["board"]) for level in levels}) == 4


@pytest.mark.parametrize(
    "options", ["", "--algorithm prim --loops 0.25 --mud 0.1", "--algorithm random --density 0.45"]
)
def test_a_title_is_enough_to_make_the_maze_again(run, options):
    levels = game.loads(run("generate", "maze", "--size", "9x12", "--count", 3, *options.split()).stdout)
    assert len(levels) == 3
    for level in levels:
        kind, *settings = level.title.split(", ")
        algorithm, size = kind.split()
        again = [f"--{setting.replace(' ', '=')}" for setting in settings]
        alone = run("generate", "maze", "--algorithm", algorithm, "--size", size, *again).stdout
        assert game.loads(alone)[0].board == level.board


@pytest.mark.parametrize("count", [[], ["--count", 1]])
def test_one_maze_is_printed_as_released(run, count):
    made = run("generate", "maze", "--size", 5, "--algorithm", "random", "--density", 0.5, "--seed", 2, *count)
    assert made.stdout == "title = \"random 5x5, seed 2\"\ngrid = '''\nm1110\n00000\n01110\n01010\n1111e\n'''\n"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--size 5 --count 5", "only 4 different mazes"),
        ("--size 101 --algorithm random --density 0 --count 2", "only 1 maze"),
        ("--size 1001 --count 67", "at most 66 mazes"),
        ("--size 9999 --count 2", "past the limit of 4,096"),
    ],
)
def test_too_many_are_refused(run, options, cause):
    result = run("generate", "maze", *options.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
