import pytest
from PIL import ImageChops


@pytest.fixture
def title(player):
    """The editor's field for a title, with the focus and some text."""
    player.window.scenes.push("editor")
    player.click("Blank")
    player.keys("T")
    player.type("cheese maze")
    return player.scene.dialog.text_field


def move(player, *motions, select=False):
    from arcade import key

    for motion in motions:
        player.send("on_text_motion_select" if select else "on_text_motion", getattr(key, f"MOTION_{motion}"))


def test_the_caret_moves_and_erases(player, title):
    move(player, "PREVIOUS_WORD")
    player.type("blue ")
    move(player, "BEGINNING_OF_LINE", "DELETE", "RIGHT", "BACKSPACE")
    player.type("G")
    player.keys("ENTER")
    assert player.scene.editing.draft.title == "Geese blue maze"


def test_a_selection_is_seen_cut_pasted_and_typed_over(player, title):
    plain = player.picture()
    move(player, "LEFT", "LEFT", "LEFT", "LEFT", select=True)
    left, _top, right, _bottom = ImageChops.difference(plain, player.picture()).getbbox()
    assert right - left > 30
    player.keys("CTRL+X")
    assert (title.text, player.window.get_clipboard_text()) == ("cheese ", "maze")
    move(player, "BEGINNING_OF_LINE")
    player.keys("CTRL+V")
    assert title.text == "mazecheese "
    player.keys("CTRL+A")
    player.type("x")
    assert title.text == "x"


def test_the_pointer_places_the_caret_and_selects(player, title):
    (x, y), width = player.widget("Title"), 150
    player.drag((x - 180, y), (x + width, y))
    assert title.selection == "cheese maze"


def test_a_paste_stays_one_line_of_text_within_the_limit(player, title):
    player.window.set_clipboard_text("a\x1b[31m\nb" + "é" * 500)
    player.keys("CTRL+A", "CTRL+V")
    assert title.text == "a\ufffd[31m\ufffdb" + "é" * 192


def test_left_leaves_a_folder_only_when_no_name_is_being_typed(player, tmp_path):
    player.keys("CTRL+O")
    player.type("ab")
    move(player, "LEFT")
    assert player.scene.folder == tmp_path.resolve()
    move(player, "DELETE", "BACKSPACE", "LEFT")
    assert player.scene.folder == tmp_path.resolve().parent
