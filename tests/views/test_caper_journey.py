"""The road on which the two characters meet, its story, and the Extras beside it."""

from game.play.resume import in_campaign
from game.storage.library import bundled_packs, campaign, level_text
from scripts.screens import finish
from tests.sitting import bundled
from tests.views.campaigns import win

NIBBLES, SHIFT, CAT, POND, *_, LAST = campaign("caper")


def finish_with_a_win(player, pack):
    """The player is in its first level, and ends at its finale."""
    assert player.scene.level == pack.levels[0]
    finish(player, pack.levels[1:])
    win(player)
    player.keys("ENTER")
    assert player.says("Pack complete!")


def test_a_new_player_goes_from_mazes_to_warehouses_to_the_meeting(launch):
    player = launch()
    player.keys("ENTER")
    player = launch()
    player.keys("ENTER")
    finish_with_a_win(player, NIBBLES)
    player.keys("ENTER")
    finish_with_a_win(player, SHIFT)
    player.keys("ENTER")
    assert all(player.says(line.says[:20]) for line in CAT.story)
    player.keys("ENTER")
    assert player.scene.level == CAT.levels[0]
    player = launch()
    player.keys("ENTER")
    finish_with_a_win(player, CAT)
    player.keys("ENTER")
    assert player.scene.tale.lines == POND.story


def test_the_maze_door_keeps_to_mazes_also_after_a_restart(launch):
    player = launch()
    player.click("maze")
    player.keys("ENTER", "RIGHT")
    player = launch()
    player.keys("ENTER", "R")
    finish_with_a_win(player, NIBBLES)
    player.keys("ENTER")
    assert player.scene.level == campaign("maze")[1].levels[0]


def test_the_story_is_told_again_on_request(player):
    player.click("caper")
    player.keys("PAGEDOWN", "PAGEDOWN")
    player.click("story")
    assert player.scene.tale.lines == CAT.story
    player.keys("ENTER")
    assert player.says(CAT.levels[0].title)


def test_the_last_pack_ends_the_story_before_its_finale(player):
    finish(player, [level for pack in campaign("caper") for level in pack.levels])
    player.window.scenes.push("finale", in_campaign(LAST, 0))
    assert player.scene.tale.lines == LAST.ending
    player.keys("ENTER")
    assert player.says("Journey complete!")


def test_whoever_last_won_a_level_that_has_since_moved_goes_on_with_its_campaign(launch):
    player, drizzle = launch(), bundled("Drizzle")
    finish(player, [*NIBBLES.levels, drizzle])
    player.window.progress.remember("place", {"pack": "Muddy Paths", "files": [], "level": level_text(drizzle)})
    player.window.progress.remember("last campaign", "maze")
    player = launch()
    player.keys("ENTER")
    assert player.scene.level == campaign("maze")[1].levels[0]


def test_a_level_that_moved_to_the_extras_keeps_its_stars_and_is_played_there(player):
    mazes = next(pack for pack in bundled_packs() if pack.is_extra)
    finish(player, mazes.levels[:2])
    player.click("maze", "Extras")
    player.frames(10)
    assert player.says(f"2/{len(mazes.levels)}")
    assert sorted(face.stars for face in player.scene.gallery._cards._faces.values())[-3:] == [0, 3, 3]
    player.keys("ENTER")
    assert player.scene.level == mazes.levels[2] and player.says("Par")
