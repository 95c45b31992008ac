"""The display around a level, and what a win does with it."""

import pytest

from game import language
from game.play.playlist import Playlist
from game.storage.library import campaign
from tests.views.pixels import CLEARLY, gap

TWO_WAYS = "m000\n000e\n"
PAR, ROUNDABOUT, LOST = "rrrd", "durrrd", "dudurrrd"


def win(player, moves):
    player.walk(moves)
    player.until(lambda: player.scene.ending.victory)
    return player.scene.ending.victory


def covered(player):
    """The names of the controls that lie over the board."""
    player.frames()
    board = player.scene.stage.board_rect
    return [spot.name for spot in player.scene.front().ui.spots.all if spot.rect.overlaps(board)]


@pytest.mark.parametrize(("moves", "stars"), [(PAR, 3), (ROUNDABOUT, 2), (LOST, 1)])
def test_the_stars_land_one_by_one(player, start, moves, stars):
    start(TWO_WAYS)
    victory = win(player, moves)
    counts, above = [0], (340, 0, 620, 130)
    empty = player.picture().crop(above)
    for _ in range(25):
        player.frames(1, 0.1)
        counts.append(victory.stars_landed)
    assert list(dict.fromkeys(counts)) == list(range(stars + 1))
    assert gap(player.picture().crop(above), empty) > CLEARLY / 4 * stars


def test_with_reduced_motion_the_stars_are_there_at_once(player, start):
    player.window.settings.reduced_motion = True
    start(TWO_WAYS)
    assert win(player, PAR).stars_landed == 3


def test_only_a_better_win_is_a_new_record(player, start):
    player.window.settings.reduced_motion = True
    start(TWO_WAYS)
    for moves, is_record in ((LOST, False), (ROUNDABOUT, True), (ROUNDABOUT, False), (PAR, True), (LOST, False)):
        win(player, moves)
        assert player.says("New record!") == is_record
        last_words = " ".join(player.texts())
        player.keys("R")
    assert "Your best: 4." in last_words and "For another star: 6 or less." in last_words


def test_enter_goes_on_before_the_stars_have_landed(player):
    player.window.scenes.push("play", Playlist(campaign()[4]))
    player.walk("rrr")
    player.keys("ENTER")
    assert player.scene.level.number == 2


def test_the_board_stays_in_view_at_a_win_and_undo_goes_back_to_it(player, start):
    start("m" + "0" * 14 + "\n" + ("0" * 15 + "\n") * 12 + "0" * 14 + "e")
    win(player, "r" * 14 + "d" * 13)
    assert not covered(player)
    player.keys("Z")
    assert player.says("Hint") and not player.says("Cheese found!")


def test_no_tip_covers_a_cell_or_is_cut_short(reader):
    for pack in campaign():
        for index, level in enumerate(pack.levels):
            if level.tip:
                reader.window.scenes.replace("play", Playlist(pack, index))
                assert not covered(reader) and reader.says(language.translate(level.tip)), level.title
