"""A kind that the game has never heard of gets all that the others have, from one line in the table."""

import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

import game
from game import loader, solvers
from game.core.budget import Budget
from game.formats.exact_text import SpliceError
from game.storage.level_files import Origin, spliced, write_alone
from game.storage.library import suffix_for
from game.storage.progress import Progress
from game.storage.splicing import takes
from tests.samples import MOUSE, level, write
from tests.toy_kind import Pantry

pytestmark = pytest.mark.usefixtures("pantry")

FILE = """title = "Larder"
author = "Ada"

# The key is behind you.
[[pantry]]
title = "First"  # for now
tip = "Turn round."
grid = '''
    k.m.Dc
    ######
'''

[[pantry]]
title = "Locked out"
grid = "m.Dkc"
"""
SOLUTION = "wweeeee"


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def described(levels):
    return [(each.kind, each.title, each.author, each.tip, each.board) for each in levels]


def test_it_is_read():
    assert described(game.loads(FILE)) == [
        ("pantry", "First", "Ada", "Turn round.", ["k.m.Dc", "######"]),
        ("pantry", "Locked out", "Ada", None, ["m.Dkc"]),
    ]


@pytest.mark.parametrize(
    "text",
    [FILE.replace("\n", "\r\n"), "\ufeff" + FILE, FILE.replace("[[pantry]]", "[[ Pantry ]]"), FILE.encode("utf-16")],
    ids=["crlf", "bom", "capital", "utf-16"],
)
def test_however_it_was_saved(text):
    assert described(game.loads(text)) == described(game.loads(FILE))


@pytest.mark.parametrize(
    ("table", "error"),
    [
        ("grid = '''\n\nm.c\n'''", "line 19: a pantry needs exactly one k"),
        ("title = 'Empty'", "line 16: the level needs a grid"),
        ("grid = 3", "line 17: grid must be text in quotes"),
        ("grid = 'kmDc'\nfog = 2", "line 17: unknown key 'fog': the keys are title, author, tip, solution, grid"),
    ],
)
def test_a_bad_level_has_its_line_and_cause(table, error):
    assert [each.error for each in game.loads(f"{FILE}[[pantry]]\n{table}")] == [None, None, error]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (FILE + "[[maze]]\ngrid = 'me'", "every table must have the heading"),
        (FILE + "[[pantry]]\ngrid = '", "malformed"),
        ("[[pantry]]\ngrid = '''" + "m" * 10_000 + "\n." * 10_000 + "'''", "past the limit"),
    ],
    ids=["two kinds", "malformed", "huge"],
)
def test_a_bad_file_is_refused(text, error):
    with pytest.raises(game.GameError, match=error):
        game.loads(text)


def test_warehouses_are_not_read_from_toml():
    with pytest.raises(game.GameError, match="unknown key 'warehouse'"):
        game.loads("[[warehouse]]\ngrid = '''\n#####\n#@$.#\n#####\n'''")


def test_the_api():
    first, locked = game.loads(FILE)
    assert (game.solve(first).moves, game.solve(locked).status) == (SOLUTION, "unsolvable")
    assert game.verify(first, "2w5e") == game.Verdict(True, None, 7, 0)
    assert "move 2 (e) from (0, 3) is illegal: the door is locked" in game.verify(first, "eee").reason
    with pytest.raises(game.GameError, match="use n, s, w and e"):
        game.verify(first, "llr")
    with pytest.raises(game.GameError, match="astar cannot solve a pantry: choose from bfs"):
        game.solve(first, "astar")


def test_a_state_may_be_zero():
    puzzle = game.loads(FILE)[0].puzzle
    puzzle.initial = puzzle.run(0, "ww").position
    assert [solvers.solve(puzzle, "bfs", start, Budget()).moves for start in (0, None)] == [SOLUTION, "eeeee"]


def test_solve_in_a_worker(run):
    write("a.toml", FILE)
    found = records(run("solve", "a.toml", "--json", "--trace"))
    assert [(each["kind"], each["status"], each["moves"]) for each in found] == [
        ("pantry", "solved", SOLUTION),
        ("pantry", "unsolvable", None),
    ]
    assert f"is proved optimal.\nMoves: {SOLUTION}\nVisited" in run("solve", "a.toml").stdout
    assert "use --json" in run("solve", "a.toml", "--output", "b.sok").stderr
    assert not Path("b.sok").exists()


def test_verify(run):
    assert [run("verify", write("a.toml", FILE), moves).exit_code for moves in (SOLUTION, "ww", "u")] == [0, 1, 2]


def test_convert(run):
    assert run("convert", write("a.toml", FILE), "b.toml").exit_code == 0
    assert described(game.load("b.toml")) == described(game.loads(FILE))
    assert run("convert", "a.toml", "-").stdout == Path("b.toml").read_text()
    assert "a pantry cannot be written as .sok: use .toml" in run("convert", "a.toml", "b.sok").stderr


def test_convert_keeps_an_invalid_level(run):
    assert run("convert", write("a.toml", FILE + "[[pantry]]\ngrid = \"m'''\""), "b.toml").exit_code == 1
    assert game.load("b.toml")[2].invalid_rows == ("m'''",)


def test_the_store_and_list(run, home):
    first, locked = (each.puzzle for each in game.loads(FILE))
    progress = Progress(home)
    with closing(progress.database):
        progress.record_win(first, SOLUTION, helped=False)
        progress.save_game(locked, "e", helped=False)
    progress = Progress(home)
    with closing(progress.database):
        assert (progress.best_score(first), progress.saved_game(locked)) == ((7, 0, False), ("e", False))
        assert not progress.database.notices
    assert [each["best"] for each in records(run("list", write("a.toml", FILE), "--json"))] == [SOLUTION, None]
    assert "pantry     2x6        First  by Ada  (best: 7 moves)" in run("list", "a.toml").stdout


def test_saving_alone():
    first = game.loads(FILE)[0]
    path = write_alone(Path("first" + suffix_for("pantry")), first).path
    assert (path.name, described(game.load(path))) == ("first.toml", described([first]))


def test_a_change_leaves_the_rest_of_the_file_alone():
    levels = game.loads(FILE)
    changed = replace(levels[0], content=Pantry(["km.Dc"]), title="Nearer", tip=None)
    data, _ = spliced(FILE.encode(), Origin.among(Path("a.toml"), levels, 0), changed)
    expected = FILE.replace("First", "Nearer").replace('tip = "Turn round."\n', "")
    assert data.decode() == expected.replace("    k.m.Dc\n    ######", "km.Dc")


def test_a_new_level_goes_at_the_end():
    new = game.Level("pantry", Pantry(["kmDc"]), title="Third")
    data, _ = spliced(FILE.encode(), Origin(Path("a.toml")), new)
    assert data.startswith(FILE.encode())
    assert game.loads(data)[2].board == ["kmDc"]


def test_kinds_are_not_saved_into_each_others_files():
    assert not takes(loader.load_bytes(b"grid = 'me'", "a.toml"), "pantry")
    with pytest.raises(SpliceError):
        spliced(FILE.encode(), Origin(Path("a.toml")), level(MOUSE))
