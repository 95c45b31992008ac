import subprocess
import sys
from pathlib import Path

import game
from tests.samples import ANDROID, ONE_PUSH, ROOM, write


def save_reopen_and_win(player, launch, title, solver):
    player.keys("T")
    player.type(title)
    player.keys("ENTER", "CTRL+S")
    drawn = player.scene.editing.draft.level()
    player = launch()
    player.click("Levels", "My levels", "level 1")
    level = player.scene.level
    assert (level.title, level.board) == (title, drawn.board)
    player.walk(game.solve(level, solver).moves)
    player.until(lambda: player.scene.ending.victory)
    assert player.scene.history.is_won


def test_draw_save_open_and_win_a_maze(launch, home):
    player = launch()
    player.click("Editor", "Blank")
    player.drag(player.cell(0, 3), player.cell(10, 3))
    player.until(lambda: player.says("the mouse is trapped"))
    player.drag(player.cell(9, 3), button=4)
    player.drag(player.cell(10, 14), player.cell(0, 4))
    assert not player.says("trapped")
    player.until(lambda: player.says("Route: 22 steps"))
    save_reopen_and_win(player, launch, "../my maze", "bfs")
    assert [file.name for file in (home / "levels").iterdir()] == ["my maze.toml"]


def test_draw_save_open_and_win_a_warehouse(launch):
    player = launch()
    player.click("Editor", "Kind", "Blank")
    assert player.says("There is no android")
    for key, cell in (("KEY_5", (2, 2)), ("KEY_4", (3, 3)), ("KEY_3", (3, 6))):
        player.keys(key)
        player.click(player.cell(*cell))
    player.until(lambda: player.says("Solvable in 3 pushes."))
    assert player.scene.board.feedback.remark
    save_reopen_and_win(player, launch, "Three", "moves")


def test_trying_a_copy_loses_nothing_and_leaving_asks(player, start):
    start(ROOM)
    player.keys("E", "X", "DOWN", "UP", "SPACE")
    editor, draft = player.scene, player.scene.editing.draft
    for key in ("P", "TAB"):
        player.keys(key)
        assert player.scene.level.puzzle == draft.level().puzzle
        player.keys("ESCAPE")
    assert (player.scene, editor.editing.draft) == (editor, draft)
    player.send("on_close")
    assert player.says("not saved") and not player.window.closed
    player.click("Discard")
    player.frames()
    assert player.window.closed


def test_save_as_asks_and_never_replaces_a_collection(player, start):
    write("level.sok", f"{ANDROID}\n{ONE_PUSH}")
    start(ROOM + "Title: level")
    player.keys("E", "CTRL+SHIFT+S", "ENTER")
    assert player.says("holds other levels") and not player.says("Replace it")
    player.click("Add to it")
    player.keys("X", "CTRL+S")
    assert [each.board[2] for each in game.load("level.sok")] == ["# $$#", "#####", "#  $@ #"]


def test_a_draft_comes_back_after_a_crash(player, home):
    code = (
        "import sys, pathlib; from game.editor.draft import Draft; from game.editor.recovery import DraftKeeper;"
        "DraftKeeper(pathlib.Path(sys.argv[1])).keep(Draft('warehouse', ('#$', '# '), 'Half done'))"
    )
    subprocess.run([sys.executable, "-c", code, home], check=True)
    player.click("Editor", "Restore it")
    assert player.scene.editing.draft.rows == ("#$", "# ")
    assert player.says("Half done") and player.says("not saved")


def test_work_in_progress_is_kept_on_disk_until_it_is_saved(player, home):
    player.click("Editor", "Blank")
    player.click(player.cell(2, 2))
    player.until(lambda: list(Path(home, "drafts").glob("*.json")))
    player.keys("ESCAPE", "ENTER")
    assert not list(Path(home, "drafts").iterdir())
    assert len(list(Path(home, "levels").iterdir())) == 1
