import gzip
import io
import zipfile

import pytest

import game
from game import formats
from tests.samples import ANDROID, MOUSE, ONE_PUSH, level

SLC = """<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE SokobanLevels SYSTEM "absent.dtd">
<SokobanLevels><LevelCollection Copyright="Zoë"><Level Id="Café"><L>#####</L><L>#@$.#</L><L>#####</L><L/></Level>
</LevelCollection></SokobanLevels>"""
FORMS = {
    "grid": (MOUSE, ["1100", "000e", "00m1"]),
    "cheese letter": ("M 0\n1 C\n", ["m0", "1e"]),
    "commas": ("m,0\n1,e\n", ["m0", "1e"]),
    "spreadsheet": ("sep=;\nm;0\n1;e\n", ["m0", "1e"]),
    "letters": ("2\nA\tA\nP\tA\n", ["m0", "1e"]),
    "letters with ends": ("aps\nfaa\n", ["01m", "e00"]),
    "hashes": ("#####\n#S.G#\n#####\n", ["11111", "1m0e1", "11111"]),
    "columns first": ("3 x 2\nm00\n11e\n", ["m00", "11e"]),
    "size like a row": (
        "10\n" + "m000000000\n" + "0000000000\n" * 8 + "000000000e\n",
        ["m" + "0" * 9, *["0" * 10] * 8, "0" * 9 + "e"],
    ),
    "three lines": ("2x3\n[0,1][0,2]\nDFS\n", ["m11", "00e"]),
    "moving ai": ("type octile\nheight 2\nwidth 3\nmap\n@..\nT.G\n", ["1m0", "10e"]),
    "toml walls": ("size = [2, 3]\nwalls = [[0, 1]]\nmud = [[1, 1]]\n", ["m10", "0~e"]),
    "toml grid": ("search = 'BFS'\ngrid = '''\nm~\n1e\n'''\n", ["m~", "1e"]),
    "xsb": (ANDROID, ANDROID.split("\n")[:-1]),
    "other letters": ("######\n#pb-.#\n######\n", ["######", "#@$ .#", "######"]),
    "run lengths": ("7#|#@$2-.#|7#\n", ["#######", "#@$  .#", "#######"]),
    "decoration": ("* *\n#####\n#@$.#\n#####\n", ["* *", "#####", "#@$.#", "#####"]),
}
SAVES = {
    "clean": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "blank lines": lambda text: f"\n\n{text}\n\n".encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("form", FORMS)
def test_each_form_however_it_is_saved(form, save):
    text, board = FORMS[form]
    assert [each.board for each in game.loads(SAVES[save](text))] == [board]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("board", [MOUSE, ANDROID])
def test_a_title_above_the_board(board, encoding):
    assert level(f"Saída – fácil\n{board}".encode(encoding)).title == "Saída – fácil"


def test_slc():
    found = level(SLC.encode("latin-1"))
    assert (found.title, found.author, found.board) == ("Café", "Zoë", ONE_PUSH.split())


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (f"; 1\n\n{ONE_PUSH}\n; 2\n\n{ONE_PUSH}", ["1", "2"]),
        (f"{ONE_PUSH}; 1\n\n{ONE_PUSH}; 2\n", ["1", "2"]),
        (f"{ONE_PUSH}Title: A\nAuthor: Me\n\n{ONE_PUSH}Title: B\n", ["A", "B"]),
        (f"#50 (3)\n{ONE_PUSH}", ["#50 (3)"]),
        (f"One\n{MOUSE}Two\n{MOUSE}", ["One", "Two"]),
    ],
)
def test_titles(text, titles):
    assert [each.title for each in game.loads(text)] == titles


def test_only_a_solution_that_replays_is_trusted():
    assert level(f"{ANDROID}\nSolution\n2urd\nurd\n\nSolution\nuurrdd\n").solutions == ("uurDurD",)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("#####\n# $.#\n#####\n", "no android"),
        ("######\n#@@$.#\n######\n", "more than one android"),
        ("#####\n#@$$#\n#####\n", "differ in number"),
        ("#####\n#@$. \n#####\n", "leaks"),
        ("#####\n#@$.#\n#?  #\n#####\n", "line 7: '?' is not one of"),
    ],
)
def test_one_bad_warehouse_costs_only_itself(bad, cause):
    before, invalid, after = game.loads(f"{ONE_PUSH}\n{bad}\n{ONE_PUSH}")
    assert cause in invalid.error
    assert before.board == after.board == ONE_PUSH.split()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("000\n00e\n", "no mouse"),
        ("m00\n000\n", "no exit"),
        ("m0m\n00e\n", "more than one mouse"),
        ("m000\n00e\n", "row 2 has 3 cells"),
        ("1;NaN;0;1\nm;0;0;e\n", "unknown characters"),
        ("type octile\nheight 2\nwidth 3\nmap\n.#.\n.e.\n", "unknown characters '#' 'e'"),
        ("type octile\nheight 2\nwidth 3\nmap\n...\n..\n", "row 2 has 2 cells"),
        ("4 4\nm00\n00e\n", "size line"),
        ("#1#\n*1?\n", "pass legend='wall=#,"),
        ("size = [2, 2]\nwalls = [[0, 0]]\n", "in a wall"),
        ("size = [2, 2]\nwalls = [[2, 0]]\n", "outside"),
        ("size = [2, 2]\nsearch = 'mine.py:run'\n", "unknown search"),
        ("size = [2, 2]\nwals = []\n", "unknown key"),
        ("size = [2, \n", "malformed"),
        (" \n", "empty"),
    ],
)
def test_nothing_is_guessed(text, cause):
    with pytest.raises(game.GameError, match=cause):
        game.loads(text)


def test_a_legend_and_given_ends():
    assert game.loads("1#1\n*1?\n", legend="wall=#,open=1*,exit=?")[0].board == ["m10", "00e"]
    assert game.loads(FORMS["moving ai"][0], start=(1, 1), exit=(0, 2))[0].board == ["10e", "1m0"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: gzip.compress(b" " * (65 * 2**20), 1),
        lambda: "size = [5000, 5000]",
        lambda: "m" + "0" * 5000 + "e",
        lambda: "300#|#@$.#|5#",
        lambda: "999999999(999999999#)|#@$.#|5#",
        lambda: "(" * 40 + "5#" + ")" * 40 + "|#@$.#|5#",
        lambda: f"{ONE_PUSH}\nSolution\n99999999r\n",
        lambda: f"{ONE_PUSH}\n" * 100_001,
        lambda: '<?xml version="1.0"?><!DOCTYPE a [<!ENTITY a "b">]><SokobanLevels>&a;</SokobanLevels>',
    ],
)
def test_past_a_limit(make):
    with pytest.raises(game.GameError, match="limit"):
        game.loads(make())


def zipped(name):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, MOUSE)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped("maze.txt"), "is ZIP, .* unpack it"),
        (zipped("xl/workbook.xml"), "is Excel, .* as CSV"),
        (b"%PDF-1.7\n1 0 obj\n", "is PDF"),
        (b"{\\rtf1\\ansi 1100\\par 000e\\par 00m1}", "is RTF"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"><line x1="0"/></svg>', "is SVG"),
        (b"<!DOCTYPE html>\n<html><p>m0e<br></html>", "is HTML"),
        (b'<?xml version="1.0"?><map><data>1,1,0</data></map>', "is Tiled TMX"),
        (b'{"walls": {"a": 1, "b": 2},\n "name": "mine"}', "JSON with no grid"),
        (b"9113D1139\nAA843E800\nA869456C2\nC412D5B7F\n", "codes its four walls"),
        (SLC.replace("ISO-8859-1", "Shift_JIS").encode("ascii", "ignore"), "declares the encoding Shift_JIS"),
        (SLC.replace("ISO-8859-1", "ANSI-9").encode("ascii", "ignore"), "declares the encoding ANSI-9"),
        (MOUSE.encode("utf-16-le"), "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_format_that_is_not_read_is_named(data, cause):
    with pytest.raises(game.GameError, match=cause):
        game.loads(data)


def test_nuls_between_levels():
    assert [each.board for each in game.loads(f"{ONE_PUSH}\0{ONE_PUSH[:-1]}\0{ONE_PUSH}\0")] == [ONE_PUSH.split()] * 3


def test_collection_names_the_file():
    collection = formats.read(f"Collection: Night shifts\n\nOne\n{ONE_PUSH}".encode())
    assert (collection.title, collection.levels[0].title) == ("Night shifts", "One")


@pytest.mark.parametrize(
    "moves",
    [
        "Solution\nuurDurD",
        "Solution (moves 7, pushes 2)\r\nuurD\r\nurD\r\n",
        "\n; Best Solution by Zoë:\n2urDurD\nSolution name: mine\nDate: today\n",
        "Solution: uurDurD",
        "Moves: uurDurD\n",
        "```\nuurDurD\n```",
    ],
)
def test_moves_with_their_heading(moves):
    assert game.verify(level(ANDROID), moves) == game.Verdict(True, None, 7, 2)
