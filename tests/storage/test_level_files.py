"""Saving one level into a file. `save` does what the editor does."""

import gzip
from dataclasses import replace
from pathlib import Path

import pytest

import game
from game import loader
from game.editor.draft import Draft
from game.formats.exact_text import SpliceError
from game.formats.source import Options
from game.storage.level_files import Origin, spliced, write_alone
from game.storage.library import MyLevels
from tests.samples import ANDROID, BROKEN, MOUSE, ONE_PUSH, ROOM, SOLUTION_NOTES, level

MIRRORED = "#####\n#.$@#\n#####\n"


def opened(data, number=1, options=None):
    levels = loader.load_bytes(data, "a", options, allow_invalid=True).levels
    return Origin.among(Path("a"), levels, number - 1, options)


def save(content, edit=Draft.mirrored, number=1, options=None, **fields):
    data = content.encode() if isinstance(content, str) else content
    origin = opened(data, number, options)
    draft = Draft.of(origin.level)
    saved = spliced(data, origin, (replace(draft, **fields) if fields else edit(draft)).level())[0]
    return saved.decode() if isinstance(content, str) else saved


@pytest.mark.parametrize(
    "rest",
    [
        SOLUTION_NOTES.encode(),
        f"{ROOM}Title: Второй склад\n".encode("cp1251"),
        f"{ROOM}Title: 倉庫番、その二\n".encode("shift_jis"),
        f"{ROOM}Title: Über\n".encode() + b"Comment: caf\xe9\n",
        b"; 2\r\n\r\n\t#####\r\n\t#@$$.#\r\n\t#####\r\n\x1a",
        b"7#|#@$2-.#|7#\nTitle:   spaced\xc2\xa0out  ",
    ],
    ids=["solutions", "cp1251", "shift-jis", "a stray byte", "a broken level", "run lengths"],
)
def test_mirroring_one_level_changes_one_row(rest):
    assert save(f"{ONE_PUSH}Title: One\n\n".encode() + rest) == f"{MIRRORED}Title: One\n\n".encode() + rest


@pytest.mark.parametrize(
    "name", ["cp1251.sok", "crlf_and_a_broken_level.xsb", "one_stray_byte.sok", "solution_notes.sok"]
)
def test_the_sample_files(data, name):
    before = (data / "keep" / name).read_bytes()
    assert save(before) == before.replace(b"#@$ .#", b"#. $@#")


def test_a_misread_title_keeps_its_bytes_when_its_own_board_changes():
    title = "Title: Склад\n".encode("cp1251")
    assert save(ONE_PUSH.encode() + title) == MIRRORED.encode() + title


def test_a_letter_that_the_encoding_lacks_is_refused():
    with pytest.raises(SpliceError, match="has no 'С'"):
        save(f"{ONE_PUSH}Title: Café\n".encode("cp1252"), title="Склад")


def test_gzip_stays_gzip():
    assert gzip.decompress(save(gzip.compress(f"; 1\n{ONE_PUSH}".encode()))) == f"; 1\n{MIRRORED}".encode()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("\t######  \n\t#pb-.#\n\t######\n", "\t######  \n\t#.-bp#\n\t######\n"),
        ("One\n------\n######\n#@$ .#\n######\n___\n", "One\n------\n######\n#. $@#\n######\n___\n"),
        ("6#\n#@$ .#\n6#\n", "6#\n#. $@#\n6#\n"),
        ("-#####\n##@  #\n# $. #\n######\n", "#####\n#  @##\n# .$ #\n######\n"),
    ],
)
def test_a_board_keeps_its_indent_its_symbols_and_its_rules(before, after):
    assert save(before) == after


@pytest.mark.parametrize(
    ("before", "fields", "after"),
    [
        ("; 1\n\nB\n; 2\n\nB", {"title": "New"}, "; New\n\nB\n; 2\n\nB"),
        ("B; 1\n\nB; 2\n", {"title": "New", "author": "Me"}, "B; New\nAuthor: Me\n\nB; 2\n"),
        ("Title: 1\nB\nTitle: 2\nB", {"author": "Me"}, "Title: 1\nAuthor: Me\nB\nTitle: 2\nB"),
        ("BTITLE :  Old\nAuthor: Me\n", {"title": "New", "author": ""}, "BTITLE :  New\n"),
        ("B\nB", {"title": "New"}, "BTitle: New\n\nB"),
        ("Title: Set\n\nB\nB", {"title": "New"}, "Title: Set\n\n; New\nB\nB"),
        ("; 1\n\nB\n; 2\n\nB", {"title": "Solution RRR"}, "\nBTitle: Solution RRR\n\n; 2\n\nB"),
    ],
)
def test_a_title_goes_where_the_file_has_its_titles(before, fields, after):
    assert save(before.replace("B", ONE_PUSH), **fields) == after.replace("B", ONE_PUSH)


TOML = """# For week 3

[[maze]]
title = "A"  # first
grid = '''
m10
00e
'''

# About maze B
[[maze]]
size = [2, 3]  # small
walls = [
  [0, 1],  # the pillar
  [1, 0],
]

[[maze]]
size = 0
"""


@pytest.mark.parametrize(
    ("number", "edit", "old", "new"),
    [
        (1, Draft.mirrored, "m10\n00e", "01m\ne00"),
        (1, lambda draft: replace(draft, title='"New"'), '"A"', r'"\"New\""'),
        (1, lambda draft: replace(draft, title=""), 'title = "A"  ', ""),
        (1, lambda draft: replace(draft, fog=3), "00e\n'''\n", "00e\n'''\nfog = 3\n"),
        (2, lambda draft: draft.painted("floor", [(1, 0)]), "  [1, 0],\n", ""),
        (2, lambda draft: draft.painted("wall", [(0, 2)]), "[1, 0],", "[1, 0], [0, 2],"),
        (2, lambda draft: draft.painted("mud", [(1, 1)]), ",\n]\n", ",\n]\nmud = [[1, 1]]\n"),
        (2, lambda draft: draft.painted("mouse", [(0, 2)]), ",\n]\n", ",\n]\nstart = [0, 2]\n"),
    ],
)
def test_toml_changes_only_what_was_edited(number, edit, old, new):
    assert save(TOML, edit, number) == TOML.replace(old, new)


@pytest.mark.parametrize(
    ("before", "after", "legend"),
    [
        ("  # # #\n  S . E\n  . . .\n", "  # # #\n  S . E\n  . # .\n", None),
        ("\\\n###\nS.E\n...\n", "\\\n###\nS.E\n.#.\n", None),
        ("AAP\nPAA\nAAA\n", "AAP\nPAA\nAPA\n", None),
        ("o,o,x\nx,o,o\no,o,o\n", "o,o,x\nx,o,o\no,x,o\n", "wall=x,open=o"),
    ],
)
def test_a_grid_keeps_its_alphabet(before, after, legend):
    saved = save(f'grid = """{before}"""\n', lambda draft: draft.painted("wall", [(2, 1)]), 1, Options(legend))
    assert saved == f'grid = """{after}"""\n'


@pytest.mark.parametrize(
    ("gone", "left"), [([(0, 1)], "[1, 1], [1,2]"), ([(1, 2)], "[0,1], [1, 1]"), ([(0, 1), (1, 1), (1, 2)], "")]
)
def test_a_list_on_one_line_stays_tidy(gone, left):
    saved = save("size = 3\nwalls = [[0,1], [1, 1], [1,2]]\n", lambda draft: draft.painted("floor", gone))
    assert saved == f"size = 3\nwalls = [{left}]\n"


def test_mud_under_the_mouse_outlasts_other_edits():
    text = "size = 3\nmud = [[0, 0]]\n"
    assert save(text, lambda draft: draft.painted("wall", [(1, 1)])) == f"{text}walls = [[1, 1]]\n"


def test_slc():
    text = """<?xml version="1.0" encoding="ISO-8859-1"?>
<SokobanLevels><!-- <Level Id="no"> -->
  <LevelCollection Copyright="Me" MaxWidth="5" MaxHeight="3">
    <Level Id='One' Width="5" Height="3" Rating="4">
      <L>#####</L>
      <L>#@$.#</L>
      <L>#####</L>
    </Level>
  </LevelCollection>
</SokobanLevels>"""
    assert save(text) == text.replace("@$.", ".$@")
    assert save(text, title="<Склад>") == text.replace("'One'", '"&lt;&#1057;&#1082;&#1083;&#1072;&#1076;&gt;"')
    taller = text.replace("</L>\n    </Level>", "</L><!-- last -->\n      <L>*</L>\n    </Level>")
    assert save(taller, lambda draft: draft.resized(bottom=-1)) == taller.replace("\n      <L>*</L>", "")
    turned = save(text, Draft.rotated)
    assert game.loads(turned)[0].board == ["###", "#@#", "#$#", "#.#", "###"]
    assert 'MaxWidth="5" MaxHeight="5"' in turned and 'Width="3" Height="5" Rating="4"' in turned


def test_an_invalid_level_can_be_mended_beside_another():
    saved = save(f"{BROKEN}\n{BROKEN}", lambda draft: replace(draft, rows=("#####", "#@$.#", "#####")), number=2)
    assert saved == f"{BROKEN}\n{ONE_PUSH}"


@pytest.mark.parametrize("titles", [("", "", ""), ("Title: New\n", "Title: A\n", "Title: B\n")])
@pytest.mark.parametrize("mine", [1, 2])
def test_of_two_identical_boards_the_one_that_was_opened_changes(titles, mine):
    twins = [ONE_PUSH + titles[1], ONE_PUSH + titles[2]]
    origin = opened("\n".join(twins).encode(), mine)
    # Another program then puts a level above them.
    above = f"{ROOM}{titles[0]}\n"
    saved, origin = spliced((above + "\n".join(twins)).encode(), origin, Draft.of(origin.level).mirrored().level())
    twins[mine - 1] = MIRRORED + titles[mine]
    assert (saved.decode(), origin.level.number) == (above + "\n".join(twins), mine + 1)


def test_a_copy_under_another_title_is_not_taken_for_the_level():
    origin = opened(f"{ONE_PUSH}Title: A\n".encode())
    changed = f"{ROOM}Title: A\n\n{ONE_PUSH}Title: Backup\n".encode()
    assert spliced(changed, origin, level(MIRRORED))[0].startswith(changed)


def test_twins_that_can_no_longer_be_told_apart_are_refused():
    with pytest.raises(SpliceError, match="more than once"):
        spliced(f"{ONE_PUSH}\n".encode() * 3, opened(f"{ONE_PUSH}\n".encode() * 2), level(ROOM))


@pytest.mark.parametrize(("old", "new"), [("# mine\nsize = 3\n", MOUSE), ("[maze]\nsize = 3", MOUSE), (ANDROID, ROOM)])
def test_a_level_that_the_file_no_longer_has_goes_at_the_end(old, new):
    saved = spliced(old.encode(), opened(b"m0e"), level(new))[0]
    assert [each.board for each in game.loads(saved)] == [level(old).board, level(new).board]


@pytest.mark.parametrize("text", [MOUSE, ANDROID, "maze = [{size = 2}]\n# size = 2\nsize = 2"])
def test_another_format_is_never_rewritten(text):
    with pytest.raises(game.GameError):
        spliced(text.encode(), Origin(Path("a")), level(MOUSE))


@pytest.mark.parametrize("title", ["../x", "/etc/x", "..", "con", "a\\b", "x" * 400])
def test_a_title_is_never_a_path(home, title):
    path = MyLevels(home).unused_path(title, ".sok")
    write_alone(path, level(ROOM), make_folder=True)
    assert list((home / "levels").iterdir()) == [path]


def test_my_levels_keeps_each_file_once(home):
    library = MyLevels(home)
    paths = [library.keep("a.xsb", text.encode()) for text in (ANDROID, ROOM, ANDROID)]
    assert [path.name for path in paths] == ["a.xsb", "a 2.xsb", "a.xsb"]


def test_walls_of_w_stay_so():
    saved = save("WWWWWW\nW@$ .W\nW    W\nWWWWWW\n", lambda draft: draft.painted("wall", [(2, 1)]))
    assert saved == "WWWWWW\nW@$ .W\nWW   W\nWWWWWW\n"
