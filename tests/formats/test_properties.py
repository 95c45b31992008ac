from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.core.level import Collection
from game.formats import maze_toml, sok
from game.formats.grids import writer
from tests.formats.test_reading import FORMS, SLC
from tests.samples import mazes, warehouses

titles = st.text("aZé 09#$@.;:[]{}'\"\\/()|", min_size=1, max_size=12).map(str.strip).filter(bool)


def described(levels):
    return [(each.board, each.title, each.author) for each in levels]


@given(st.lists(st.tuples(warehouses(), titles, titles), min_size=1, max_size=3))
def test_sok_reads_back(drawn):
    levels = [replace(each, title=title, author=author) for each, title, author in drawn]
    assert described(game.loads(sok.write(Collection(levels)))) == described(levels)


@given(st.lists(st.tuples(mazes(), titles, titles), min_size=1, max_size=3))
def test_toml_reads_back(drawn):
    levels = [replace(each, title=title, author=author) for each, title, author in drawn]
    assert described(game.loads(maze_toml.write(Collection(levels)))) == described(levels)


@given(st.lists(mazes(), min_size=1, max_size=3))
def test_a_grid_reads_back(levels):
    assert [each.board for each in game.loads(writer.write(Collection(levels)))] == [each.board for each in levels]


@st.composite
def damaged_files(draw):
    data = bytearray(draw(st.sampled_from([SLC, *(text for text, _ in FORMS.values())])).encode())
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        data[at : at + draw(st.integers(0, 3))] = draw(
            st.binary(max_size=2) | st.text("\n#@$.m019()|[]=<>' ", max_size=3).map(str.encode)
        )
    return bytes(data)


@settings(max_examples=1000)
@given(st.binary() | damaged_files())
def test_any_bytes_give_levels_or_our_error(data):
    try:
        levels = game.loads(data)
    except game.GameError as error:
        assert str(error).startswith("text: ")
    else:
        assert any(each.board for each in levels)
        assert all(bool(each.board) != bool(each.error) for each in levels)
