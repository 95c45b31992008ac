import json
from pathlib import Path

import pytest

import game
from game.core.terrain import NOTHING
from game.editor.draft import Draft
from game.storage.level_files import Origin, spliced
from tests.capers import BRIDGE, CAUGHT, LURE, caper, text
from tests.samples import write

FILE = """[[caper]]
title = "Bridge"
author = "Ada"
tip = "Splash."
solution = "rEwu2rdr"
grid = '''
#######
#@$~..#
#m.#.c#
#######
'''
"""


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    "saved",
    [
        FILE,
        FILE.replace("\n", "\r\n"),
        FILE.encode("utf-16"),
        FILE.replace("\n#", "\n    #"),
        FILE.replace("~..#\n", "~..#  \t\n"),
        FILE.replace("~..", "~  ").replace("m.#.c", "m # c"),
        FILE.replace("#######\n'''", "####\n\n'''"),
    ],
    ids=["clean", "crlf", "utf-16", "indented", "trailing spaces", "spaces for floor", "a short row"],
)
def test_it_reads_the_same_however_it_was_saved(saved):
    [level] = game.loads(saved)
    assert (level.kind, level.title, level.author, level.tip) == ("caper", "Bridge", "Ada", "Splash.")
    assert (level.board, level.solutions) == (BRIDGE.split(), ("rEwurrdr",))


def test_progress_is_filed_under_these_bytes():
    assert caper("m.c #k#").puzzle.identity() == b"caper\nm.c\n#k#"


@pytest.mark.parametrize(
    ("rows", "error"),
    [
        ("m.c ... ..m", "line 16: there is more than one mouse (m)"),
        ("m.c c..", "line 15: there is more than one cheese (c)"),
        ("m@c .@.", "line 15: there is more than one android (@)"),
        ("mkc ... k..", "line 16: there is more than one cat (k)"),
        ("m.. ...", "line 14: there is no cheese (c)"),
        ("..c", "line 14: there is no mouse (m)"),
        ("m1c .A. ..B", "line 16: the gate (B) has no plate (2) to open it"),
        ("m.c .x.", "line 15: unknown symbol 'x': a caper is drawn with # . m c @ k $ ~ o 1 2 A B"),
        ("mc" + "." * 63, "line 14: the caper is 1 x 65, past the limit of 64 x 64"),
        ("m c" + " ." * 63, "line 14: the caper is 65 x 1, past the limit of 64 x 64"),
    ],
)
def test_a_bad_caper_has_its_line_and_cause(rows, error):
    assert [level.error for level in game.loads(FILE + text(rows))] == [None, error]


def test_a_mistyped_heading_or_solution_is_named_and_not_lost(run):
    with pytest.raises(game.GameError, match=r"must have the heading \[\[caper\]\]"):
        game.loads(FILE.replace("[[caper]]", "[caper]"))
    result = run("convert", write("a.toml", FILE + FILE.replace("2rdr", "?")), "b.toml")
    assert "in the solution, '?' at position 5 is not a move" in result.stderr
    assert 'solution = "rEwu?"' in Path("b.toml").read_text()


def test_spaces_at_the_edge_are_floor_only_where_no_dots_are():
    boards = [game.loads(f'[[caper]]\ngrid = "{grid}"')[0].board for grid in ("m \\nc ", "m. \\nc.\\t")]
    assert boards == [["m.", "c."]] * 2


def test_the_largest_is_read_and_solved():
    rows = " ".join(["m@" + "." * 62, *["." * 64] * 62, "." * 63 + "c"])
    assert len(game.solve(caper(rows)).moves) == 126


def test_a_bad_one_opens_in_the_editor_as_it_was_drawn():
    assert Draft.of(game.loads(FILE + text("m2.Bm .1o$c"))[1]).rows == ("m2.Bm", ".1o$c")


def test_an_edit_is_saved_into_its_file_without_the_solution_of_the_old_board():
    levels = game.loads(FILE + text(LURE))
    edited = Draft.of(levels[0]).painted("water", [(1, 4)]).level()
    data, _origin = spliced((FILE + text(LURE)).encode(), Origin.among(Path("a.toml"), levels, 0), edited)
    assert data.decode() == FILE.replace("~..", "~~.").replace('solution = "rEwu2rdr"\n', "") + text(LURE)


def test_list_solve_and_verify(run):
    file = write("a.toml", FILE + text(CAUGHT))
    assert [(each["kind"], each["board"]) for each in records(run("list", file, "--json"))] == [
        ("caper", BRIDGE.split()),
        ("caper", CAUGHT.split()),
    ]
    assert [(each["status"], each["moves"], each["optimal"]) for each in records(run("solve", file, "--json"))] == [
        ("solved", "rEwurrdr", True),
        ("unsolvable", None, False),
    ]
    assert [run("verify", file, moves).exit_code for moves in ("rewurrdr", "rE", "x")] == [0, 1, 2]


def test_convert_keeps_everything(run):
    assert run("convert", write("a.toml", FILE + text(LURE)), "b.toml").exit_code == 0
    assert game.load("b.toml") == game.load("a.toml")
    assert run("convert", "a.toml", "b.sok").exit_code == 2 and not Path("b.sok").exists()


@pytest.mark.parametrize(
    "level",
    [
        caper("####### ###.### ##m.c## ###.### #######"),
        game.loads("1111111\n1110111\n11m0e11\n1110111\n1111111\n")[0],
    ],
    ids=["caper", "maze"],
)
def test_a_shape_in_a_block_of_walls_is_seen_as_one(level):
    puzzle, tiles = level.puzzle, level.puzzle.terrain().cells
    seen = ["".join(" #"[tiles[puzzle.index(row, column)] != NOTHING] for column in range(7)) for row in range(5)]
    assert seen == ["  ###  ", " ##### ", " ##### ", " ##### ", "  ###  "]
