"""A campaign as a journey, and the levels that lie off its road."""

from datetime import date, timedelta

import pytest

from game.kinds import KINDS
from game.play import daily
from game.storage.library import campaign
from scripts.screens import finish
from tests.views.campaigns import win
from tests.views.pixels import CLEARLY, gap

MAZES = campaign("maze")
LAND = (0, 200, 960, 260)


def test_it_opens_at_the_next_level_with_the_stars_counted(player):
    finish(player, MAZES[0].levels + MAZES[1].levels[:2])
    player.click("maze")
    count = sum(len(pack.levels) for pack in MAZES)
    assert player.says(f"24 / {3 * count}") and player.says(f"6 / {3 * len(MAZES[1].levels)}")
    assert player.says(MAZES[1].levels[2].title)
    player.keys("ENTER")
    assert player.scene.level == MAZES[1].levels[2]


def test_nothing_is_locked_and_each_pack_has_its_own_land(player):
    player.window.settings.reduced_motion = True
    player.click("maze")
    first = player.picture().crop(LAND)
    player.keys("PAGEDOWN", "RIGHT", "RIGHT", "RIGHT", "RIGHT")
    player.frames(2)
    assert player.says(MAZES[1].levels[4].title) and gap(player.picture().crop(LAND), first) > CLEARLY
    player.keys("END", "RIGHT", "LEFT", "ENTER")
    assert player.scene.level == MAZES[-1].levels[-2]


def test_a_pointer_alone_reaches_the_last_level(player):
    player.window.settings.reduced_motion = True
    player.click("warehouse")
    last = campaign("warehouse")[-1]
    for _pack in campaign("warehouse"):
        player.click("right")
        player.frames(2)
    player.click(f"{last.name} {len(last.levels)}")
    assert player.scene.level == last.levels[-1]


def test_the_wheel_takes_the_character_along(player):
    player.click("maze")
    player.frames()
    player.send("on_mouse_scroll", 400, 400, 0, -20)
    player.let_pass(1)
    player.keys("ENTER")
    assert player.scene.playlist.pack is not MAZES[0]


def test_after_a_win_the_character_goes_on_and_otherwise_it_stays(player):
    player.click("maze")
    player.keys("RIGHT", "ENTER", "ESCAPE")
    assert player.says(MAZES[0].levels[1].title) and player.says("0 / 18")
    player.keys("ENTER")
    win(player)
    player.keys("ESCAPE")
    assert player.says(MAZES[0].levels[2].title) and player.says("3 / 18")


def test_the_arrows_go_through_the_tabs_and_levels_returns_to_the_last_campaign(player):
    player.click("Levels")
    player.keys("UP", "RIGHT")
    assert player.says("More Mazes")
    player.keys("RIGHT")
    assert player.says("A place for your own levels")
    player.keys("RIGHT", "RIGHT", "ENTER", "ENTER")
    assert player.scene.level == campaign("warehouse")[0].levels[0]
    player.keys("ESCAPE", "ESCAPE")
    player.click("Levels")
    assert player.says("Daily warehouse")


def test_the_daily_maze_builds_a_streak_across_midnight(player, monkeypatch):
    boards = []
    player.click("maze")
    for days in range(2):
        monkeypatch.setattr(daily, "today", lambda days=days: date(2027, 1, 1) + timedelta(days))
        assert player.says("Keep your streak going" if days else "A new one every day")
        player.click("daily")
        player.until(lambda: hasattr(player.scene, "history"))
        boards.append(player.scene.level.board)
        win(player)
        player.let_pass(2.5)
        assert player.says(f"Days in a row: {days + 1}")
        player.keys("ENTER")
        assert player.says("Done! Another tomorrow")
    player.click("daily")
    assert player.scene.level.board == boards[1] != boards[0]


@pytest.mark.parametrize(("presses", "title"), [(0, "Easy maze"), (1, "Medium maze"), (2, "Hard maze")])
def test_a_random_maze_is_chosen_by_its_grade_which_is_remembered(player, presses, title):
    player.click("maze", "random")
    assert not player.says("Size")
    player.keys(*["RIGHT"] * presses)
    for _twice in range(2):
        player.keys("ENTER")
        player.until(lambda: hasattr(player.scene, "history"))
        maze = player.scene.puzzle
        assert player.says(title) and (maze.rows, maze.columns) == KINDS["maze"].recipe.presets[presses].chosen["size"]
        player.keys("ESCAPE")
        player.click("random")


def test_behind_more_the_same_number_gives_the_same_level(player):
    player.click("maze")
    boards = []
    for number in ("7", "7", "8"):
        player.click("random", "More", "Size", "Number")
        player.keys("CTRL+A")
        player.type(number)
        player.click("Play")
        player.until(lambda: hasattr(player.scene, "history"))
        boards.append(player.scene.level.board)
        player.keys("ESCAPE")
    assert boards[0] == boards[1] != boards[2] and len(boards[0]) == 15
