from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from game.editor.draft import Draft
from game.editor.editing import Editing, line
from tests.samples import ANDROID, MOUSE, level

cells = st.tuples(st.integers(-20, 20), st.integers(-20, 20))


@given(cells, cells)
def test_a_fast_stroke_has_no_gaps(start, end):
    path = [start, *line(start, end)]
    assert path[-1] == end
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(path))


def test_a_stroke_is_one_undo():
    editing = Editing(Draft("maze", ("m0000", "0000e")))
    editing.begin_stroke("wall", (0, 1))
    editing.extend_stroke((0, 9))
    editing.end_stroke()
    assert (editing.draft.rows[0], editing.is_unsaved) == ("m1111", True)
    editing.undo()
    assert (editing.draft.rows[0], editing.is_unsaved, editing.can_undo) == ("m0000", False, False)


def test_a_dragged_mouse_leaves_no_mark():
    editing = Editing(Draft("maze", ("m~10e",)))
    editing.begin_stroke("wall", (0, 0))
    for column in (1, 2, 3, 4):
        editing.extend_stroke((0, column))
        assert "m" in editing.draft.rows[0]
    editing.extend_stroke((0, 3))
    assert editing.draft.rows == ("0~1me",)


def test_pieces_stand_on_goals():
    draft = Draft.of(level(ANDROID)).painted("crate", [(3, 2)]).painted("android", [(3, 3)]).painted("goal", [(2, 2)])
    assert draft.rows[2:4] == ("# *$#", "# *+#")
    assert draft.painted("erase", [(3, 2), (3, 3)]).rows[3] == "# ..#"


def test_turning_and_resizing():
    draft = Draft.of(level(MOUSE))
    assert draft.rotated().rows == ("001", "001", "m00", "1e0")
    assert draft.mirrored().rows == ("0011", "e000", "1m00")
    assert draft.resized(top=1, left=-1, right=1, bottom=-1).rows == ("0000", "1000", "00e0")


def test_what_is_wrong_is_located():
    assert Draft.of(level(ANDROID)).painted("erase", [(0, 2)]).checked.cells == ((0, 2),)
