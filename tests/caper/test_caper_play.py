"""Steering, the pointer, the forecast and help, with no window."""

import pytest

from tests.capers import BRIDGE, CAUGHT, EACH_OTHER, LURE, caper
from tests.sitting import Sitting

YARD = "m....#c .$...~. .@...#."
PROWL = "k..#... ....... ....m.c"


@pytest.fixture
def sit(home):
    sittings = []

    def sit_down(rows):
        sittings.append(Sitting(caper(rows), home))
        return sittings[-1]

    yield sit_down
    for sitting in sittings:
        sitting.progress.database.close()


def press_arrows(sitting, directions):
    for direction in directions:
        sitting.session.move(sitting.view.move_for(direction))


def marks(sitting, pointed=None):
    puzzle = sitting.level.puzzle
    return {(mark.name, *puzzle.cell(mark.cell)) for mark in sitting.view.marks(pointed and puzzle.index(*pointed))}


def test_a_change_of_character_is_no_move_and_undo_goes_to_whoever_moved(sit):
    sitting = sit(BRIDGE)
    press_arrows(sitting, "r")
    sitting.view.steer(sitting.view.crew().next)
    press_arrows(sitting, "r")
    sitting.view.steer("mouse")
    assert sitting.history.moves() == "rE"
    sitting.session.undo()
    assert sitting.view.crew().active == "android"
    sitting.session.undo()
    assert sitting.view.crew().active == "mouse"


def test_a_restart_begins_with_the_mouse(sit):
    sitting = sit(BRIDGE)
    sitting.walk("E")
    sitting.session.restart()
    assert sitting.view.crew().active == "mouse"


def test_a_saved_game_keeps_its_character(sit):
    sitting = sit(BRIDGE)
    press_arrows(sitting, "r")
    sitting.view.steer("android")
    sitting = sitting.come_back()
    assert (sitting.history.moves(), sitting.view.crew().active) == ("r", "android")
    sitting.leave()


def test_a_level_with_no_android_has_no_crew_and_a_small_one_has_a_par(sit):
    sitting = sit(LURE)
    assert (sitting.view.crew(), sitting.session.par) == (None, 3)


def test_clicks_choose_a_character_walk_it_and_send_a_crate(sit):
    sitting = sit(YARD)
    sitting.click(2, 1)
    sitting.click(1, 0)
    assert sitting.history.moves() == "wn"
    sitting.click(1, 1)
    assert sitting.history.moves() == "wnE"
    sitting.click(2, 0)
    sitting.click(1, 2)
    assert marks(sitting) == {("chosen", 1, 2)}
    sitting.click(1, 5)
    assert sitting.history.moves().endswith("EEE") and sitting.session.now.position.bridges
    for cell in ((2, 4), (0, 0), (0, 6)):
        sitting.click(*cell)
    assert sitting.session.is_won


def test_a_click_never_outwits_the_cat(sit):
    sitting = sit("m....c ...... ....k.")
    sitting.click(0, 5)
    assert sitting.history.moves() == "r" and "pounce" in sitting.mishaps[0]


def test_a_caught_step_is_shown_and_not_counted(sit):
    sitting = sit(CAUGHT)
    press_arrows(sitting, "ru")
    assert len(sitting.mishaps) == 1 and not sitting.history.can_undo


def test_the_forecast_shows_where_each_step_would_bring_the_cat(sit):
    assert marks(sit(CAUGHT)) == {("danger", 1, 2), ("danger", 2, 1)}
    sitting = sit(PROWL)
    assert {("step_r", 2, 5), ("answer_to_r", 0, 2), ("answer_to_u", 0, 2), ("cat_shadow", 0, 2)} <= marks(sitting)
    press_arrows(sitting, "r")
    assert sitting.level.puzzle.cell(sitting.session.now.position.cat) == (0, 2)


def test_the_forecast_follows_the_pointer(sit):
    sitting = sit(PROWL)
    assert marks(sitting, (2, 5)) == {
        ("mouse_track", 2, 5),
        ("cat_paws", 0, 1),
        ("cat_shadow", 0, 2),
    }
    assert ("danger", 2, 2) in marks(sitting, (2, 0))


def test_a_hint_picks_the_character_and_stays_while_it_is_followed(sit):
    sitting = sit(EACH_OTHER)
    sitting.walk("rrr")
    assert (sitting.hint(), sitting.view.crew().active) == ("eeE", "android")
    press_arrows(sitting, "r")
    assert sitting.ai.hint == "eE"
    assert [mark.name for mark in sitting.view.hint_marks("eE")] == ["next_step", "chosen", "push_this_way"]
    assert len(sitting.view.hint_marks("ewe")) == 1
    assert [mark.direction for mark in sitting.view.hint_marks("se")] == ["r", "r"]
    press_arrows(sitting, "l")
    assert sitting.ai.hint == ""


def test_hints_alone_win_in_par_with_one_star_for_help(sit):
    sitting = sit(EACH_OTHER)
    while not sitting.session.is_won:
        sitting.walk(sitting.hint())
    assert (sitting.session.now.steps, sitting.session.par, sitting.history.helped) == (11, 11, True)


def test_a_lost_position_is_flagged_and_a_hint_finds_the_way_back(sit):
    sitting = sit("..@.m#c .$...~. .....#.")
    sitting.walk("sW")
    assert sitting.view.advice() is None
    sitting.walk("nwS" + "d")
    assert sitting.view.advice().text == "There is no way left to the cheese."
    assert sitting.hint() == "" and "Moves to take back: 5" in sitting.ai.advice().text
    sitting.ai.advice().button[1]()
    sitting.hand_over()
    assert sitting.session.is_won


def test_a_mouse_that_the_android_can_free_is_not_cornered(sit):
    sitting = sit("ck...m. ####@##")
    sitting.walk("r")
    assert sitting.view.advice() is None


@pytest.mark.parametrize("rows", ["ck...m.", "ck...m. ####### @......"], ids=["alone", "with an android shut out"])
def test_a_cornered_mouse_is_told_so(sit, rows):
    sitting = sit(rows)
    sitting.walk("r")
    advice = sitting.view.advice()
    assert advice.text == "The mouse is cornered."
    advice.button[1]()
    assert sitting.history.moves() == ""
