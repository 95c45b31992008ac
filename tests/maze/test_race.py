from dataclasses import replace

import pytest

from game.maze.rival import RIVALS
from game.maze.searches import SEARCHES
from game.storage.progress import Progress
from tests.samples import CORRIDOR, level
from tests.sitting import Sitting

RACE = replace(level(CORRIDOR), rival="dfs")


@pytest.fixture
def race(home):
    """Two steps and 1.3 seconds into it."""
    race = Sitting(RACE, home)
    race.walk("rr")
    race.session.save()
    race.view.update(1.3)
    return race


def is_running(race):
    return race.view.update(0)


def test_the_rival_keeps_its_place_and_waits_for_the_next_step(race):
    place = race.view.extras()
    race = race.come_back().come_back()
    race.session.redo()
    race.walk("u")
    race.view.update(60)
    assert race.view.extras() == place
    assert race.view.advice().text == "Dash is waiting for your next step."
    race.walk("r")
    assert is_running(race) and race.view.advice() is None


@pytest.mark.parametrize("clock", [None, -1.0, 1e9, float("nan"), "1"])
def test_a_game_saved_with_no_sound_clock_gives_the_rival_a_fair_start(home, clock):
    Progress(home).save_game(RACE.puzzle, "r" * 10, False, {"view": clock})
    assert Sitting(RACE, home).view.rival.clock == pytest.approx(1.1)


def test_undo_does_not_turn_the_rival_back(race):
    race.session.undo()
    assert race.view.rival.clock == 1.3 and is_running(race)


@pytest.mark.parametrize(("back", "again"), [(["undo", "undo"], "redo"), (["restart"], "undo")])
def test_a_race_that_is_taken_up_again_goes_on(race, back, again):
    race = race.come_back()
    for action in back:
        getattr(race.session, action)()
    assert race.view.rival.clock == 0 and not is_running(race)
    getattr(race.session, again)()
    assert race.view.rival.clock == 1.3


def test_after_a_restart_the_same_steps_are_a_new_race(race):
    race.session.restart()
    race.session.move("r")
    race.session.move("r")
    assert race.view.rival.clock == 0


def test_a_lost_race_names_the_rival_and_cannot_be_undone(race):
    race.view.update(60)
    race.session.undo()
    assert len(race.losses) == 1 and race.losses[0].startswith("Dash reached the cheese first")
    assert (race.history.moves(), race.come_back().view.rival.clock) == ("", 0)


def test_the_rival_waits_while_the_ai_helps(race):
    race.ai.give_hint()
    assert not is_running(race)
    race.hand_over(3)
    assert not is_running(race)
    race.walk("r")
    assert is_running(race) and race.history.helped


def test_a_won_race_is_over(race):
    race.walk("r" * 29)
    race.view.update(60)
    assert not race.losses and race.come_back().view.rival.clock == 0


def test_the_rival_is_introduced_unless_there_is_a_tip(home):
    view = Sitting(RACE, home).view
    assert view.advice().text.startswith("Dash dives down every path to its end.")
    assert view.advice().face == view.opponent().piece == view.extras()[0].name
    assert Sitting(replace(RACE, tip="Run!"), home).view.advice() is None
    assert Sitting(level(CORRIDOR), home).view.opponent() is None


def test_every_search_has_a_rival_of_its_own():
    assert RIVALS.keys() == SEARCHES.keys()
    assert len({str(name) for name, _habit, _piece in RIVALS.values()}) == len(RIVALS)
    assert all(str(habit).startswith(str(name)) for name, habit, _piece in RIVALS.values())


@pytest.mark.parametrize(("rival", "length", "walked"), [("dfs", 9, 9), ("dfs", 30, 10), (None, 4090, 400)])
def test_a_click_on_a_far_cell_walks_the_first_part_of_the_way(home, rival, length, walked):
    game = Sitting(replace(level("m" + "0" * length + "e"), rival=rival), home)
    game.click(0, length)
    assert game.history.moves() == "r" * walked


def test_in_fog_a_click_keeps_to_what_was_seen(home):
    game = Sitting(replace(level("m000000\n1111110\ne000000"), fog=2, rival="dfs"), home)
    game.click(2, 0)
    game.click(0, 5)
    assert game.history.moves() == ""
    game.walk("rrrrrrddlllll")
    game.click(0, 0)
    assert game.history.moves()[13:] == "rrrrruulll"


def test_a_click_across_a_large_maze_does_not_hold_up_a_frame(home, monkeypatch):
    game = Sitting(level("size = [100, 100]\nwalls = []"), home)
    errands = []
    monkeypatch.setattr(game.session, "run_errand", lambda work, then: errands.append(work))
    game.click(99, 99)
    assert len(list(errands[0])) >= 2
