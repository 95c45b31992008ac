"""The three steps, on the forms that people have."""

import logging
import shlex

import pytest

import game
from tests.samples import MOUSE, ONE_PUSH, write

MARKED = ["1111111", "1m00001", "1011101", "10001e1", "1111111"]
GAPS = ["1m11111", "1000001", "1011101", "1000101", "11111e1"]
TWO_PUSHES = ["######", "#@$ .#", "######"]


def drawn(board, cells, separator="", around="{}"):
    symbols = dict(zip("10me", cells, strict=True))
    return "".join(around.format(separator.join(map(symbols.get, row))) + "\n" for row in board)


def boards(text, **options):
    return [level.board for level in game.loads(text, **options)]


AS_THEY_ARE = {
    "cs50": (drawn(GAPS, "# AB"), GAPS),
    "cs50, trimmed": ("#####\nA\n###B#\n", ["11111", "m0000", "111e1"]),
    "pacman": (drawn(MARKED, "% P."), MARKED),
    "gaps": (drawn(GAPS, "#   "), GAPS),
    "the gap at the left starts": ("#####\n#....\n..#.#\n#####\n", ["11111", "1000e", "m0101", "11111"]),
    "a start and one gap": ("## ##\n#  S#\n#####\n", ["11e11", "100m1", "11111"]),
    "a double gap": ("##  ##\n#    #\n#  ###\n", ["11m011", "100001", "1e0111"]),
    "double width": (drawn(GAPS, ["██", "  ", "  ", "  "]), GAPS),
    "a short last row": ("#    B\n# ### \nA  #\n", ["10000e", "101110", "m00100"]),
    "thin": ("+  +--+--+\n|        |\n+  +--+  +\n|     |  |\n+--+--+  +\n", GAPS),
    "micromouse": (
        "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n",
        ["11111", "1m001", "11101", "1e001", "11111"],
    ),
    "boxes": ("┌───┬───┐\n  A │ B │\n│   ╵   │\n│       │\n└───────┘\n", ["11111", "0m1e1", "10101", "10001", "11111"]),
    "underscores": (" ___\n  | |\n|_ _ \n", ["11111", "m0101", "10101", "1000e", "11111"]),
    "spaced, with spaces for floor": (drawn(MARKED, "# SE", " "), MARKED),
    "empty cells": (drawn(MARKED, ["#", "", "S", "E"], ","), MARKED),
    "pipes": (drawn(MARKED, "10me", " | ", "| {} |"), MARKED),
    "empty cells and no border": (",#,,\n,#,,#\n,,,\n", ["m100", "0101", "000e"]),
    "line ends that show": (drawn(MARKED, "10me", "", "{}\\n"), MARKED),
    "thin walls in a spreadsheet": ("+, ,+,-,+\n|, , , ,|\n+,-,+, ,+\n", ["1m111", "10001", "111e1"]),
    "rows in objects": ("[" + drawn(MARKED, "# SE", "", '{{"row": "{}"}},')[:-2] + "]", MARKED),
    "a mark alone in its row": ("S,,#,\n,,,\n,#,#,\n,,,E\n", ["m010", "0000", "0110", "000e"]),
    "empty rows under the wall": (drawn(MARKED, ["#", "", "S", "E"], ",") + ",,,,,,\n", MARKED),
    "a long string": ('maze = """' + drawn(MARKED, "#.SE")[:-1] + '"""\n', MARKED),
    "an indent lost in copying": (drawn(GAPS, "# AB", "", "    {}").lstrip(), GAPS),
    "a table": (drawn(MARKED, "10me", "|", "|{}|").replace("\n", "\n|-|-|-|-|-|-|-|\n", 1), MARKED),
    "posts with no wall": (
        "o---o---o\n|     G |\no   o   o\n| S |   |\no---o---o\n",
        ["11111", "100e1", "10101", "1m101", "11111"],
    ),
    "assignments": (drawn(MARKED, "#.SE", "", 'maze[0] = "{}";'), MARKED),
    "a tab for an indent": (drawn(["111000", "001010", "m0001e"], "# SE", "", "\t{}"), ["111000", "001010", "m0001e"]),
    "a wall that juts out is no remark": ("S#   \n #  #\n E   \n", ["m1000", "01001", "0e000"]),
    "floats": (drawn(MARKED, ["1.0", "0.0", "m", "e"], " "), MARKED),
    "python": (
        "size = 5\nmaze = [\n" + drawn(MARKED, ["1", "0", "'m'", "'e'"], ", ", "  [{}],  # a row") + "]\n",
        MARKED,
    ),
    "java": ("char[][] maze = {\n" + drawn(MARKED, ["'#'", "' '", "'S'", "'E'"], ",", "{{{}}},") + "};\n", MARKED),
    "strings": ("grid = [\n" + drawn(MARKED, "# SE", "", '    "{}",') + "]\n", MARKED),
    "json": ('{"start": [1, 1], "goal": [3, 5], "rows": [' + drawn(MARKED, "#...", "", '"{}",')[:-2] + "]}", MARKED),
    "a size above lists": ("5x7\n" + drawn(MARKED, "10me", ",", "[{}]"), MARKED),
    "a row count": ("5\n" + drawn(MARKED, "# SG"), MARKED),
    "the size on two lines": ("7\n5\n" + drawn(MARKED, "10me", " "), MARKED),
    "the size in rooms": ("2 3\n" + drawn(MARKED, "10me"), MARKED),
    "the ends above": ("5 7\n1 1\n3 5\n" + drawn(MARKED, "#..."), MARKED),
    "the ends below, column first": (drawn(MARKED, "#...") + "(1, 1)\n(5, 3)\n", MARKED),
    "all on one line, from 1": ("5 7 2 2 4 6\n" + drawn(MARKED, "#..."), MARKED),
    "a fence": ("Look:\n```text\n" + drawn(MARKED, "10me") + "```\nThanks!\n", MARKED),
    "a mail": ("Ana wrote:\n" + drawn(MARKED, "# SE", "", "> > {}"), MARKED),
    "fenced TOML": ("```toml\ngrid = '''\nm0\n1e\n'''\n```\n", ["m0", "1e"]),
    "double spaced": (drawn(MARKED, "10me", "", "{}\n"), MARKED),
    "w for walls": ("WWWWWW\nWpb-.W\nWWWWWW\n", TWO_PUSHES),
    "w with run lengths": ("6W|W@$-.W|6W\n", TWO_PUSHES),
    "a quoted warehouse": ("> Try:\n>\n> ######\n> #@$ .#\n> ######\n", TWO_PUSHES),
    "a spaced warehouse": ("# # # # #\n# @ $ . #\n# # # # #\n", ONE_PUSH.split()),
    "a warehouse in strings": ('level = ["######", "#@$ .#", "######"]\n', TWO_PUSHES),
}


@pytest.mark.parametrize("form", AS_THEY_ARE)
def test_it_opens_as_it_is_and_with_no_warning(form, caplog):
    text, board = AS_THEY_ARE[form]
    assert boards(text) == boards(text.replace("\n", "\r\n").encode("utf-16")) == [board]
    assert not caplog.records


@pytest.mark.parametrize("title", ["a", "B", "#1", "; 5", "BFS", "Papa", "=== One ===", "迷路", "v1.2", "Level 1011"])
@pytest.mark.parametrize("cells", ["10me", "PASF", "# SE"])
def test_a_title_is_no_row(title, cells):
    levels = game.loads(f"{title}\n{drawn(MARKED, cells)}{title}\n{drawn(GAPS, cells)}")
    assert [(level.title, level.board) for level in levels] == [(title.strip("; "), each) for each in (MARKED, GAPS)]


@pytest.mark.parametrize("row", ["XXXX", "????", "qzxk", "2222", "Wall", "----", "1 2."])
def test_a_line_inside_the_grid_is_a_row_whatever_its_symbols(row):
    with pytest.raises(game.GameError, match="line 2: unknown characters"):
        game.loads(f"....\n{row}\n....\n")


@pytest.mark.parametrize(
    "text", ["XXXX\nS...\n...E\n", "S...\n...E\nXXXX\n", "1100\n000e\n00m1\n110\n", "110\nm00e\n0000\n"]
)
def test_so_is_one_against_it(text):
    with pytest.raises(game.GameError, match=r"unknown characters 'X'|cells, but row 1"):
        game.loads(text)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (f"Easy\n{MOUSE}", "line 1, 'Easy', was read as text"),
        (f"{MOUSE}====\n", "line 4, '====', was read as text"),
        ("#####\n\n#S.E#\n#####\n", "line 1, '#####', was read as text"),
        (f"{MOUSE}\n7 8 9\n", "the numbers '7 8 9'"),
        (",0,1,2,3\n0,1,1,0,0\n1,0,0,0,e\n2,0,0,m,1\n3,1,1,1,1\n", "along the grid's edges"),
        ("#####\n#S  #  <- start here\n#  E#\n#####\n", "along the grid's edges"),
    ],
)
def test_what_could_have_been_a_row_is_never_left_out_without_a_word(text, warning, run, caplog):
    listed = run("list", write("maze", text))
    assert listed.exit_code == 0 and warning in listed.stderr
    with caplog.at_level(logging.WARNING):
        game.loads(text)
    assert warning in caplog.text


@pytest.mark.parametrize(
    ("legend", "cells", "separator"),
    [
        ("wall=+,start=R,exit=Q", "+ RQ", ""),
        ("wall=X", "X.SE", ""),
        ("wall=X", "X AB", ""),
        ("wall=0,start=2,exit=3", "0123", ","),
        ("start=2,exit=3", "1023", " "),
        ("start=E,exit=S", "# ES", ""),
        ("wall=1,open=0,start=50,exit=99", ["1", "0", "50", "99"], ","),
        ("wall=-1,open=0,2,start=S,exit=E", ["-1", "0", "S", "E"], ","),
        ("wall=200,open=0,start=20,exit=2", ["200", "0", "20", "2"], "\t"),
        ("wall=x,open=X,start=s,exit=S", "xXsS", ""),
        ("walls = X, path = o, player = R, goal = Q", "XoRQ", ""),
        ("wall:X start:R end:Q floor:' '", "X RQ", ""),
        ("wall=',open=:,start=2,exit=`", "':2`", ""),
        ("wall=3,open= ,start=:,exit=0", "3 :0", ""),
        ("X=wall, o=path, R=start, Q=exit", "XoRQ", ""),
        ("wall=X;open=space;start=R;exit=Q", "X RQ", ""),
        ("wall=,,open=;,start=[,exit=]", ",;[]", ""),
    ],
)
def test_a_legend_as_people_would_type_it(legend, cells, separator):
    assert boards(drawn(MARKED, cells, separator), legend=legend) == [MARKED]


@pytest.mark.parametrize(
    ("legend", "text"),
    [
        ("android=&,crate=B", "######\n#&B .#\n######\n"),
        ("wall=X,player=P,box=B,target=o", "XXXXXX\nXPB oX\nXXXXXX\n"),
        ("wall=1,open=0,android=5,crate=20,goal=3", "1,1,1,1,1,1\n1,5,20,0,3,1\n1,1,1,1,1,1\n"),
    ],
)
def test_a_legend_for_warehouses(legend, text):
    assert boards(text, legend=legend) == [TWO_PUSHES]


@pytest.mark.parametrize(
    "text",
    [
        drawn(MARKED, "#.SE").replace("#\n", "#   // the top\n", 1),
        drawn(MARKED, "#.SE", "", "      {}").replace("      ", "Maze: ", 1),
        "".join(f"{number} {row}\n" for number, row in enumerate(drawn(MARKED, "#.SE").split())),
        "A,B,C,D,E,F,G\n" + drawn(MARKED, "10me", ","),
    ],
)
def test_words_and_numbers_beside_the_rows_are_no_cells(text, caplog):
    assert boards(text) == [MARKED] and "along the grid's edges" in caplog.text


def test_a_legend_that_names_the_strokes_reads_them_one_by_one():
    assert boards("+--+\n|SE|\n+--+\n", legend="wall=+-|") == [["1111", "1me1", "1111"]]


@pytest.mark.parametrize(("legend", "cause"), [("roof=#", "The keys are wall"), ("wall=#,open=#.", "two meanings")])
def test_a_wrong_legend(legend, cause):
    with pytest.raises(game.GameError, match=cause):
        game.loads("S.#\n..E\n", legend=legend)


GUESSES = {
    "the border is the wall": (drawn(MARKED, "0123", ","), "unknown", MARKED),
    "even where it is the rarer symbol": (
        "ooooo\no.S.o\no...o\no.E.o\nooooo\n",
        "'o'",
        ["11111", "10m01", "10001", "10e01", "11111"],
    ),
    "the reading that joins the corners": ("1 0 0\n1 1 0\n0 1 1\n", "either 0 or 1", ["m11", "001", "10e"]),
    "and the other way round": ("[[0, 1, 1], [0, 0, 1], [1, 0, 0]]", "either 0 or 1", ["m11", "001", "10e"]),
    "gaps in a bare grid": (drawn(GAPS, "1000"), "either 0 or 1", GAPS),
    "things that lie about": ("111111\n1PC0C1\n1C00E1\n111111\n", "'P'", ["111111", "1m0001", "1000e1", "111111"]),
    "an entrance and an exit": (drawn(MARKED, "#.EX"), "'X'", MARKED),
    "signs that Sokoban has too": (drawn(MARKED, "#.@$"), "", MARKED),
    "several dots": ("%%%%%\n%P. %\n%  .%\n%%%%%\n", "more than one exit", ["11111", "1m001", "100e1", "11111"]),
    "three gaps": ("# # #\n#   #\n### #\n", "gaps at 0,1 0,3 2,3", ["1m101", "10001", "111e1"]),
    "no gap": ("+-+-+\n|   |\n+-+-+\n", "no mouse", ["11111", "1m0e1", "11111"]),
    "ends that fit two ways": ("0 1\n2 0\n...\n...\n...\n", "in doubt", ["0m0", "000", "e00"]),
    "a start for a size": ("1 1\n" + drawn(MARKED, "#..E"), "size line", MARKED),
    "a short row": ("XXXX\nXSo\nXoEX\nXXXX\n", "unknown", ["1111", "1m01", "10e1", "1111"]),
    "a warehouse": ("#####\n#O  #\n# X #\n#  P#\n#####\n", "'O'", ["#####", "#.  #", "# $ #", "#  @#", "#####"]),
    "no crate starts in a corner": (
        "111111\n120021\n103301\n140001\n111111\n",
        "'4'",
        ["######", "#.  .#", "# $$ #", "#@   #", "######"],
    ),
    "a row that looks like a size": ("I0101\n00101\n1X010\n", "'I' 'X'", ["m0101", "00101", "1e010"]),
    "a void around the walls": (
        "0000000\n0111110\n01P2210\n0122T10\n0111110\n0000000\n",
        "'2'",
        ["1111111", "1111111", "11m0011", "1100e11", "1111111", "1111111"],
    ),
    "a start above, and a mark": ("1\n1\n5\n7\n" + drawn(MARKED, "1007", " "), "'7'", MARKED),
    "a path of hashes": (drawn(GAPS, "o#@%"), "'o'", GAPS),
    "a crate against a wall is lost": (
        "#####\n#@  #\n# O #\n# x #\n#####\n",
        "'O'",
        ["#####", "#@  #", "# $ #", "# . #", "#####"],
    ),
    "matlab": ("A = [0 0 1;\n     1 0 1;\n     1 0 0];\n", "either 0 or 1", ["m01", "101", "10e"]),
    "capitals that Sokoban has too": ("######\n#PB .#\n######\n", "differ in number", TWO_PUSHES),
    "a border of its own": (
        "4444444\n4211104\n4000104\n4111104\n4100004\n4111134\n4444444\n",
        "'4'",
        ["1111111", "1m00011", "1111011", "1000011", "1011111", "10000e1", "1111111"],
    ),
    "no way between the corners": ("....\nXXXX\n....\n", "'X'", ["m000", "1111", "000e"]),
    "a key does not make a warehouse": ("#######\n#S k E#\n#######\n", "'k'", ["1111111", "1m000e1", "1111111"]),
}


@pytest.mark.parametrize("case", GUESSES)
def test_a_guess_is_offered_as_options_and_taken_only_when_asked(case, run):
    text, cause, board = GUESSES[case]
    refused = run("convert", write("maze", text), "-")
    assert (refused.exit_code, refused.stdout) == (2, "") and cause in refused.stderr.splitlines()[0]
    options = refused.stderr.splitlines()[-1]
    guessed = run("convert", "maze", "-", "--guess")
    assert guessed.stdout.split("\n")[: len(board)] == board and options in guessed.stderr
    assert run("convert", "maze", "-", *shlex.split(options)).stdout == guessed.stdout


def test_a_guess_keeps_what_the_user_has_said(run):
    write("maze", drawn(MARKED, "XoRQ"))
    assert run("convert", "maze", "-", "--guess", "--legend", "start=Q").stdout.split()[1] == "1e00001"
    assert run("convert", "maze", "-", "--guess", "--exit", "3,1").stdout.split()[3] == "1e00101"


def test_a_guess_among_levels_that_read(run):
    write("mazes", f"{MOUSE}\n{drawn(MARKED, 'X RQ')}")
    listed = run("list", "mazes")
    assert listed.exit_code == 1 and "Level 2 looks like a maze of 5 x 7" in listed.stderr
    assert run("convert", "mazes", "-", "--guess").stdout.split() == MOUSE.split() + MARKED


def test_python_is_told_its_own_arguments():
    with pytest.raises(game.GameError, match=r"pass legend='wall=#', start=\(0, 1\), exit=\(2, 3\)$"):
        game.loads("# # #\n#   #\n### #\n")


@pytest.mark.parametrize(
    "text",
    ["#####\n#@$$#\n#####\n", "#####\n#@$. \n#####\n", "Dear Ana,\nthe maze will follow.\n", "\x1b\x1b\x1b\n\x1bSE\n"],
)
def test_no_guess_where_none_would_help(text, run):
    refused = run("list", write("file", text), "--guess")
    assert refused.exit_code == 2 and "--" not in refused.stderr and "\x1b" not in refused.stderr


def test_solve_says_which_way_it_read_s_and_e(run):
    write("maze", drawn(GAPS, "# ES"))
    solved = run("solve", "maze", "--json")
    assert "S was read as the start" in solved.stderr and '"moves": "uuullllu"' in solved.stdout
    swapped = run("solve", "maze", "--json", *shlex.split(solved.stderr.partition(" add ")[2].rstrip(".\n")))
    assert not swapped.stderr and '"moves": "drrrrddd"' in swapped.stdout
