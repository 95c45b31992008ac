import json
import re

import pytest

import game


@pytest.mark.parametrize("folder", ["samples", "unfamiliar"])
def test_every_sample(data, run, folder):
    for name, expected in json.loads((data / folder / "expected.json").read_bytes()).items():
        arguments = [data / folder / name, *expected.get("args", []), "--json"]
        listed = run("list", *arguments)
        if "refused" in expected:
            assert listed.exit_code == 2 and re.search(expected["refused"], listed.stderr, re.IGNORECASE), name
            continue
        assert listed.stdout, (name, listed.stderr)
        found = [json.loads(line) for line in listed.stdout.splitlines()]
        solver = "bfs" if found[0]["kind"] == "maze" else "moves"
        solved = [
            json.loads(line)["moves"] for line in run("solve", *arguments, "--solver", solver).stdout.splitlines()
        ]
        for record, moves, wanted in zip(found, solved, expected["levels"], strict=True):
            if "error" in wanted:
                assert re.search(wanted["error"], record["error"], re.IGNORECASE), name
            else:
                assert (record["board"], None if moves is None else len(moves)) == (
                    wanted["board"],
                    wanted["fewest_moves"],
                ), name
                assert record["title"] == wanted.get("title", record["title"]), name


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("SokEvo.sok", 107),
        ("microban_titles_after.xsb", 155),
        ("Essai.slc", 7),
        ("Erim.slc", 188),
        ("Chrysalis_Collection_07.sok", 50),
        ("2_First_steps_Advanced.txt", 40),
        ("title_test.sok", 4),
    ],
)
def test_real_collections(data, run, name, count):
    levels = game.load(data / "dialects" / name)
    assert sum(not each.error for each in levels) == count
    run("convert", data / "dialects" / name, "out.sok")
    assert [(each.board, each.title, each.author) for each in game.load("out.sok")] == [
        (each.board, each.title, each.author) for each in levels
    ]
