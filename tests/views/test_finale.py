"""The end of a pack, and of a campaign."""

import pytest

from game.play.playlist import Playlist
from game.storage.library import campaign
from scripts.screens import finish
from tests.views.campaigns import play, win

SHIFT, BAY = campaign("warehouse")[:2]


def win_the_pack(player):
    finish(player, SHIFT.levels[1:])
    play(player, SHIFT.levels[0].title)
    win(player)


@pytest.mark.parametrize("key", ["ENTER", "N", "ESCAPE"])
def test_the_win_that_completes_a_pack_leads_to_its_finale_however_it_is_left(player, key):
    win_the_pack(player)
    player.keys(key)
    assert player.says("Pack complete!") and player.says(BAY.levels[0].title)
    player.keys("ENTER")
    assert player.scene.level == BAY.levels[0]


def test_the_stars_are_counted_up_and_the_finale_comes_once(player):
    win_the_pack(player)
    player.keys("ENTER")
    ceremony, counts = player.scene.ceremony, []
    for _ in range(25):
        player.scene.update(0.1)
        counts.append(ceremony.stars_counted)
    assert counts[0] == 0 and len(set(counts)) > 5 and ceremony.confetti
    assert player.says("30 of 30 stars")
    play(player, SHIFT.levels[0].title)
    win(player)
    player.keys("ENTER")
    assert player.scene.level == SHIFT.levels[1]


def test_the_last_level_of_an_unfinished_pack_has_none(player):
    play(player, SHIFT.levels[-1].title)
    win(player)
    player.keys("ENTER")
    assert not player.says("Pack complete!")


def test_a_pack_finished_with_an_earlier_release_has_none(player):
    finish(player, SHIFT.levels)
    play(player, SHIFT.levels[0].title)
    win(player)
    player.keys("ENTER")
    assert player.scene.level == SHIFT.levels[1]


def test_a_whole_campaign_leads_to_another_and_all_to_thanks(player):
    player.window.settings.reduced_motion = True
    onward = {"maze": SHIFT.levels[0].title, "caper": BAY.levels[0].title, "warehouse": "Every star is yours"}
    for kind, words in onward.items():
        finish(player, [level for pack in campaign(kind) for level in pack.levels])
        player.window.scenes.push("finale", Playlist(campaign(kind)[-1]))
        assert player.says("Journey complete!") and player.says(words)
    player.keys("ENTER")
    assert player.says("Daily warehouse") and len(player.window.scenes) == 2
