from pathlib import Path

import pytest
from PIL import Image

from tests.samples import MOUSE, write

UNFAMILIAR = "XXXXXXX\nXR   kX\nX XXX X\nX   XQX\nXXXXXXX\n"
GUESSED = ["1111111", "1m00001", "1011101", "10001e1", "1111111"]
SWAPPED = ["1111111", "1e00001", "1011101", "10001m1", "1111111"]
ENTRADA = "#E###\n#   #\n###S#\n"


def drop(player, text, name="homework.txt"):
    player.send("on_file_drop", 0, 0, [str(write(name, text))])


def shown(player):
    """What the stage has, and not only the model."""
    player.frames(2)
    return list(player.scene.board._draft.rows)


def open_from_my_levels(player):
    player.click("Levels", "My levels")


def test_a_guess_is_shown_and_used_only_once_it_is_accepted(player, home):
    drop(player, UNFAMILIAR)
    assert player.says("This is a guess") and player.says("unknown characters") and not player.says("--")
    assert shown(player) == GUESSED
    player.until(lambda: player.says("Solvable. Moves: 6"))
    player.keys("ESCAPE")
    assert not player.window.my_levels.packs()
    drop(player, UNFAMILIAR)
    player.keys("ENTER")
    assert player.scene.level.board == GUESSED


def test_the_reading_is_kept_with_the_file_which_stays_as_it_was(launch, home):
    player = launch()
    drop(player, UNFAMILIAR)
    player.click("Swap the ends", "Accept")
    assert (home / "levels" / "homework.txt").read_text() == UNFAMILIAR
    player = launch()
    player.keys("ENTER")
    assert player.scene.level.board == SWAPPED
    player = launch()
    player.click("Levels", "My levels", "level 1")
    assert player.scene.level.board == SWAPPED
    drop(player, UNFAMILIAR, "renamed.txt")
    assert player.scene.level.board == SWAPPED and len(player.window.my_levels.packs()) == 1


def test_each_meaning_changes_by_keys_and_by_pointer(player):
    drop(player, UNFAMILIAR)
    assert [player.scene.preview.describe(symbol).name for symbol in player.scene.preview.symbols] == list("X QRk")
    player.keys("DOWN", "DOWN", "DOWN", "DOWN", "LEFT")
    assert shown(player)[1] == "1m00011"
    player.until(lambda: player.says("Unsolvable"))
    player.click("symbol 4", "symbol 4")
    player.keys("ENTER")
    assert player.scene.level.board[1] == "1m000~1"


def test_a_reading_that_is_no_level_cannot_be_accepted(player):
    drop(player, UNFAMILIAR)
    player.click("symbol 4", "symbol 4")
    player.keys("ENTER")
    assert player.says("more than one mouse") and shown(player)[1] == "1m000m1"


def test_the_ends_are_placed_by_click_by_drag_and_by_keys(player):
    drop(player, UNFAMILIAR)
    player.click("Place the start", player.cell(0, 0))
    assert shown(player) == GUESSED and player.says("Choose an open cell for the start")
    player.click(player.cell(3, 3))
    player.drag(player.cell(3, 5), player.cell(2, 5), player.cell(1, 4))
    assert shown(player)[1:4] == ["1000e01", "1011101", "100m101"]
    player.keys("KEY_2", "LEFT", "LEFT", "ENTER", "ENTER")
    assert player.scene.level.board[1:4] == ["10e0001", "1011101", "100m101"]


def test_a_gamepad_does_it_all(player, pad):
    drop(player, UNFAMILIAR)
    pad.tap("y", "leftshoulder", "dpup", "a", "a")
    assert player.scene.level.board[1:4] == ["1e00001", "10111m1", "1000101"]


def test_a_pasted_warehouse_can_be_read_as_a_maze_and_back(player):
    player.window.set_clipboard_text("XXXXXXX\nXP B oX\nX  B oX\nXXXXXXX\n")
    player.keys("CTRL+V")
    assert shown(player)[1] == "#@ $ .#"
    player.click("kind")
    assert shown(player)[0] == "1111111"
    player.click("kind", "Accept")
    assert player.scene.level.board == ["#######", "#@ $ .#", "#  $ .#", "#######"]


def test_s_and_e_are_swapped_from_the_board(launch):
    player = launch()
    drop(player, ENTRADA)
    assert player.scene.level.board == ["1e111", "10001", "111m1"] and player.says("starts at S")
    player.keys("ENTER", "ENTER")
    assert player.scene.level.board == ["1m111", "10001", "111e1"] and not player.says("starts at S")
    player = launch()
    drop(player, ENTRADA)
    assert player.scene.level.board[0] == "1m111"
    player.keys("I", "X", "ENTER")
    assert player.scene.level.board[0] == "1e111"


def test_a_file_that_was_copied_into_the_folder_offers_its_guess(player, home):
    (home / "levels").mkdir(parents=True)
    write(home / "levels" / "mine.txt", UNFAMILIAR)
    write(home / "levels" / ".mine.txt.reading", '{"legend": ')
    open_from_my_levels(player)
    assert player.says("The game has a guess")
    player.click("Symbols", "Accept")
    assert player.scene.level.board == GUESSED and len(player.window.my_levels.packs()) == 1


def test_one_unfamiliar_level_among_others_offers_its_guess(player):
    drop(player, f"{MOUSE}\n{UNFAMILIAR}")
    player.click("level 2", "Symbols", "Accept")
    assert [level.board for level in player.scene.shelf.levels] == [MOUSE.split(), GUESSED]


def test_of_several_dropped_files_none_is_lost(player):
    files = [write("a.txt", UNFAMILIAR), write("b.txt", MOUSE)]
    player.send("on_file_drop", 0, 0, list(map(str, files)))
    assert player.scene.level.board == MOUSE.split() and player.says("needs a check")
    assert [pack.name for pack in player.window.my_levels.packs()] == ["a", "b"]


def test_a_removed_file_takes_its_reading_along(player, home):
    drop(player, UNFAMILIAR)
    player.keys("ENTER", "ESCAPE")
    open_from_my_levels(player)
    player.keys("DELETE", "RIGHT", "ENTER")
    assert sorted(file.name for file in (home / "levels" / "removed").iterdir()) == [
        ".homework.txt.reading",
        "homework.txt",
    ]


def test_a_large_picture_is_guessed_at_in_the_background(player):
    picture = Image.new("L", (7, 5))
    picture.putdata([0 if cell == "1" else 255 for cell in "".join(GUESSED)])
    picture.resize((700, 500), Image.Resampling.NEAREST).save("maze.png")
    player.send("on_file_drop", 0, 0, ["maze.png"])
    assert player.says("Reading the file")
    player.until(lambda: player.says("This is a guess"))
    assert player.says("dark") and shown(player) == GUESSED
    player.keys("ENTER")
    player.until(lambda: player.says("Steps"))
    assert player.scene.level.board == GUESSED


def test_the_editor_previews_too_and_never_replaces_such_a_file(player):
    player.click("Editor")
    player.keys("ENTER")
    drop(player, UNFAMILIAR)
    player.keys("X", "ENTER")
    assert list(player.scene.editing.draft.rows) == SWAPPED
    player.keys("R", "CTRL+S")
    assert player.says("is left as it is") and Path("homework.txt").read_text() == UNFAMILIAR


def test_a_line_that_was_left_out_is_told(player):
    drop(player, f"Easy\n{MOUSE}")
    assert player.says("'Easy', was read as text")


@pytest.mark.parametrize(("command", "scene"), [("play", "Play"), ("edit", "Editor")])
def test_a_command_previews_and_asks_only_once(player, run, monkeypatch, command, scene):
    from game.views import app

    monkeypatch.setattr(app, "run", lambda begin: begin(player.window))
    for is_new in (True, False):
        assert run(command, write("homework.txt", UNFAMILIAR)).exit_code == 0
        assert player.says("This is a guess") == is_new
        if is_new:
            player.keys("X", "ENTER")
        assert type(player.scene).__name__ == f"{scene}Scene"
        board = player.scene.editing.draft.rows if command == "edit" else player.scene.playlist.level.board
        assert list(board) == SWAPPED
        player.window.scenes.unwind()


def test_moves_paste_with_their_heading(player, start):
    scene = start(MOUSE)
    scene.session.accept_help_cost()
    player.window.set_clipboard_text("Solution (moves 2, pushes 0)\r\nur\r\n")
    player.keys("CTRL+V")
    player.until(lambda: scene.session.is_won)


def test_swapping_wall_and_floor_finds_new_ends(player):
    drop(player, "0 0 1\n1 0 1\n1 0 0\n1 1 0\n")
    assert shown(player) == ["m01", "101", "100", "11e"]
    player.keys("LEFT", "DOWN", "RIGHT")
    assert "".join(shown(player)).replace("m", "0").replace("e", "0") == "110010011001"
    player.keys("ENTER")
    assert player.says("Steps")


def test_an_end_is_not_placed_where_that_would_move_those_of_other_mazes(player):
    drop(player, f"{UNFAMILIAR}\n{UNFAMILIAR}")
    player.drag(player.cell(1, 1), player.cell(1, 2))
    player.keys("KEY_1")
    assert shown(player) == GUESSED and not player.says("Choose an open cell")


def test_no_floor_shows_along_the_outer_wall_beside_a_gap(player):
    drop(player, "XXXRXXX\nX     X\nX     X\nXXXQXXX\n")
    (left, top), (right, _top) = player.cell(0, 2), player.cell(0, 3)
    side, picture = right - left, player.picture().convert("RGB")

    def is_floor(x):
        red, green, _blue = picture.getpixel((round(x), round(picture.height - top - side / 2) + 1))
        return red > green

    assert is_floor(right - 0.45 * side)
    assert not is_floor(left + 0.2 * side) and not is_floor(right + 0.8 * side)


def test_ends_that_no_symbol_marks_are_swapped_too(player):
    drop(player, "X XXX\nX   X\nXXX X\n")
    assert shown(player) == ["1m111", "10001", "111e1"]
    player.keys("X", "ENTER")
    assert player.scene.level.board == ["1e111", "10001", "111m1"]
