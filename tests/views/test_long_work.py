"""Long work is spread over frames, or given to a worker. How long a frame takes is in the benchmarks."""

import multiprocessing

import pytest

from game.core import slices
from game.play import autopilot
from game.storage.progress import Progress
from tests.samples import ROOM, level, write

WIN = "ud" * 150_000 + "RurD"
LONG = f"{ROOM}\nSolution\n" + "\n".join(WIN[at : at + 70] for at in range(0, len(WIN), 70))


@pytest.fixture(autouse=True)
def short_slices(monkeypatch):
    """So that no machine is quick enough to do it all in one frame."""
    for module in (slices, autopilot):
        monkeypatch.setattr(module, "SECONDS_A_FRAME", 0.002)


def test_a_long_solution_is_read_and_checked_while_the_window_goes_on(launch):
    player = launch()
    player.send("on_file_drop", 0, 0, [str(write("long.sok", LONG))])
    assert player.says("Reading the file…")
    player.until(lambda: hasattr(player.scene, "history"))
    scene = player.scene
    assert scene.session.par is None
    player.keys("TAB", "ENTER")
    assert player.says("Checking the level's solution…")
    player.until(lambda: scene.ai.pilot)
    assert (scene.session.par, scene.ai.pilot.moves) == (len(WIN), WIN)
    player.keys("L", "END")
    assert not scene.history.is_won
    player.until(lambda: scene.history.is_won)
    player.until(lambda: player.says(f"{len(WIN)} push C1 S to L14"))
    player.keys("R", "UP")

    player = launch()
    player.click("Levels", "My levels")
    assert player.says("Reading the file…")
    player.until(lambda: player.scene.shelf.levels)
    player.keys("ESCAPE")
    player.click("play")
    player.until(lambda: player.says(f"Par {len(WIN)}"))


def test_reading_can_be_cancelled(player):
    player.send("on_file_drop", 0, 0, [str(write("long.sok", LONG))])
    player.keys("ESCAPE")
    assert len(player.window.scenes) == 1 and not multiprocessing.active_children()


def test_a_long_game_comes_back_whole(player, start, home):
    player.window.progress.save_game(level(ROOM).puzzle, WIN[:-2], False)
    scene = start(ROOM)
    player.walk("l")
    player.until(lambda: not scene.session.is_resuming)
    player.walk("rd")
    assert Progress(home).best_moves(scene.puzzle) == WIN


def test_a_crate_is_dragged_across_the_largest_warehouse_before_its_targets_are_known(player, start):
    rows = ["#" * 255, "#@" + " " * 252 + "#", "# $" + " " * 250 + ".#", *["#" + " " * 253 + "#"] * 251, "#" * 255]
    scene = start("\n".join(rows))
    player.drag(player.cell(2, 2), player.cell(6, 8))
    assert scene.history.now.steps == 0
    player.until(lambda: scene.history.now.steps)
    assert scene.history.position.crates == 1 << scene.puzzle.index(6, 8)
    assert (scene.history.now.pushes, scene.history.now.steps) == (10, 13)
