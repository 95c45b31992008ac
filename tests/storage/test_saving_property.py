"""Editing one level of any collection leaves every other byte alone.

A collection is built from parts whose bytes are known, so the test does not rely on the readers to find them.
"""

import gzip
from dataclasses import replace
from pathlib import Path

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game import loader
from game.core.errors import GameError
from game.editor.draft import Draft
from game.storage.level_files import Origin, spliced
from game.storage.splicing import LevelFile
from tests.samples import BROKEN, ONE_PUSH, mazes, warehouses

NOTES = [
    "",
    "Comment: Ж, as in Жук  \n",
    ":: a remark\n",
    "\nSolution from the club evening\nuurrddllUU\nOptimizer: none\n",
    "\nSolution idea: push right\n",
    "\nSolution: 3(ud)R\nSolution name: mine\n",
    "Comment:\n\nSolution\nComment-End:\n",
    "\nSnapshot\nuulldd\n",
]
SOK_LAYOUTS = [
    "; {n}\n\n{board}{notes}\n",
    "{board}; {n}\n{notes}\n",
    "{board}Title: Room {n}\nAuthor: Жук\n{notes}\n",
    "Title: Room {n}\n{board}{notes}\n",
    "Level {n}\n{board}{notes}",
    "{board}{notes}\n",
]
SPELLINGS = [
    lambda rows: rows,
    lambda rows: [f"\t{row}  " for row in rows],
    lambda rows: [row.replace(" ", "-").replace("$", "b") for row in rows],
    lambda rows: ["|".join(rows).replace(" ", "_").replace("###", "3#")],
]


@st.composite
def sok_files(draw):
    layout = draw(st.sampled_from(SOK_LAYOUTS))
    boards = warehouses().map(lambda level: level.board) | st.sampled_from([ONE_PUSH.split(), BROKEN.split()])
    parts = []
    for number, rows in enumerate(draw(st.lists(boards, min_size=1, max_size=4)), 1):
        board = "".join(f"{row}\n" for row in draw(st.sampled_from(SPELLINGS))(rows))
        parts.append(layout.format(n=number, board=board, notes=draw(st.sampled_from(NOTES))))
    return draw(st.sampled_from(["", "Collection: Mine\nCopyright: Us\n\n"])), parts, ""


@st.composite
def toml_files(draw):
    parts = []
    for maze in draw(st.lists(mazes(), min_size=1, max_size=4)):
        rows = maze.board

        def cells(symbol, rows=rows):
            return [[r, c] for r, row in enumerate(rows) for c, found in enumerate(row) if found == symbol]

        drawn = "".join(f"{row}\n" for row in rows)
        pictured = "".join(f"  {row.translate(str.maketrans('10me', '#.SE'))}\n" for row in rows)
        listed = f"size = [{len(rows)}, {len(rows[0])}]\nstart = {cells('m')[0]} # here\nexit={cells('e')[0]}\n"
        listed += f"walls = {cells('1')}\n'mud' = [ # wet\n" + "".join(f"  {cell},\n" for cell in cells("~")) + "]\n"
        body = draw(
            st.sampled_from([f"grid = '''\n{drawn}'''\n", f'GRID = """\n{pictured}"""\n', listed, "size = 0\n"])
        )
        title = draw(st.sampled_from(["", "title = '# [[maze]] Ж'  # a title\n", 'tip = """\n[[maze]]\n"""\n']))
        parts.append(f"\n# About this one\n[[maze]]\n{title}{body}")
    return draw(st.sampled_from(["", "author = 'Us'\n"])), parts, "# The end"


@st.composite
def slc_files(draw):
    indent = draw(st.sampled_from(["", "\n  "]))
    parts = [
        f'{indent}<Level Id="{number}" Height="9">{"".join(f"{indent}<L>{row}</L>" for row in level.board)}</Level>'
        for number, level in enumerate(draw(st.lists(warehouses(), min_size=1, max_size=3)))
    ]
    return "<SokobanLevels><LevelCollection><!-- <Level> -->", parts, "</LevelCollection></SokobanLevels>"


@st.composite
def saved_files(draw, files):
    """The bytes before the first level, each level's, and those after the last."""
    head, parts, tail = draw(files)
    encodings = [("utf-8", b""), ("utf-8", b"\xef\xbb\xbf"), ("cp1251", b""), ("shift_jis", b"")]
    encoding, mark = draw(st.sampled_from([*encodings, ("utf-16-le", b"\xff\xfe"), ("utf-16-be", b"\xfe\xff")]))
    ends = draw(st.sampled_from([["\n"], ["\r\n"], ["\r"], ["\r\r\n"], ["\n", "\r\n"]]))
    pieces = [text.replace("\n", draw(st.sampled_from(ends))).encode(encoding) for text in (head, *parts, tail)]
    return mark + pieces[0], pieces[1:-1], pieces[-1]


EDITS = [
    Draft.mirrored,
    Draft.rotated,
    lambda draft: draft.resized(top=1, right=2),
    lambda draft: draft.painted("wall", [(1, 1), (1, 2)]),
    lambda draft: draft.painted("floor", [(2, 2), (0, 1)]),
    lambda draft: replace(draft, title="A new # title"),
    lambda draft: replace(draft, title=""),
    lambda draft: replace(draft, author="Somebody"),
]


def levels_of(data):
    return loader.load_bytes(data, "a", allow_invalid=True).levels


@settings(max_examples=400)
@given(saved_files(sok_files() | toml_files() | slc_files()), st.data(), st.booleans())
def test_editing_one_level_leaves_every_other_byte_alone(file, choices, is_gzipped):
    head, parts, tail = file
    before = head + b"".join(parts) + tail
    index = choices.draw(st.integers(0, len(parts) - 1))
    origin = Origin.among(Path("a"), levels_of(before), index)
    try:
        draft = Draft.of(origin.level)
        for edit in choices.draw(st.lists(st.sampled_from(EDITS), min_size=1, max_size=2)):
            draft = edit(draft)
        edited = draft.level()
    except GameError:
        assume(False)

    after = spliced(gzip.compress(before) if is_gzipped else before, origin, edited)[0]
    after = gzip.decompress(after) if is_gzipped else after

    above, below = head + b"".join(parts[:index]), b"".join(parts[index + 1 :]) + tail
    assert after.startswith(above) and after[len(above) :].endswith(below)
    saved = levels_of(after)[index]
    assert saved.board == edited.board
    assert saved.title in (edited.title, edited.title or str(index + 1))
    assert saved.stored_moves == origin.level.stored_moves


@given(saved_files(sok_files()), st.data())
def test_adding_solutions_only_adds_lines(file, choices):
    head, parts, tail = file
    before = head + b"".join(parts) + tail
    chosen = choices.draw(st.sets(st.integers(0, len(parts) - 1), min_size=1))
    after = LevelFile(before, "a").with_solutions(dict.fromkeys(chosen, "dull"))
    remaining = iter(after)
    assert all(byte in remaining for byte in before)
    solved = {at for at, level in enumerate(levels_of(after)) if "dull" in [s.moves for s in level.stored_moves]}
    assert solved == chosen
