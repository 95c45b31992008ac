import multiprocessing

import pytest

from game.play.playlist import tour
from game.storage.progress import Progress
from tests.samples import ANDROID, ENDLESS, MOUSE, SEVEN, write


def test_a_tour_of_the_bundled_levels_goes_on_until_escape(player, home):
    player.window.scenes.push("watch", tour())
    seen = [player.scene]
    for _ in range(3):
        player.until(lambda: player.scene is not seen[-1])
        seen.append(player.scene)
    assert [scene.level.kind for scene in seen] == ["maze", "maze", "warehouse", "maze"]
    assert seen[0].contest.playback.finished and seen[2].history.moves() == "uurDurD"
    player.keys("ESCAPE")
    assert player.says("AI demo") and not multiprocessing.active_children()
    assert Progress(home).best_score(seen[2].puzzle) is None


def test_the_lab_steps_scrubs_and_changes_solver(player, start):
    scene = start(MOUSE, [])
    player.until(lambda: scene.contest.playback)
    player.keys("SPACE", "HOME", *["PERIOD"] * 5, "COMMA")
    player.frames(60)
    assert player.says("Popped (1, 0) and pushed (1, 1).")
    assert player.texts().count("(1, 1)") == 2
    player.drag(player.widget("slider"), (player.window.width, 0))
    assert player.says("The route takes 6 steps")
    player.keys("C", "C")
    player.until(lambda: player.says("The route takes 2 steps"))
    assert player.says("Queue")


def test_the_names_on_the_board_never_blink_while_a_plan_plays(player, start):
    scene = start(f"{ANDROID}\nSolution\nuduurdurd\n", [])
    player.until(lambda: scene.ai.pilot)
    moves_seen = set()
    while scene.ai.pilot.index < 4:
        assert "C1" in player.texts(), f"at move {scene.ai.pilot.index}"
        moves_seen.add(scene.ai.pilot.index)
    assert len(moves_seen) >= 3


def test_an_unsolvable_level_says_so(player, start):
    start("m1e", [])
    player.until(lambda: player.says("The mouse is trapped"))
    scene = start("#####|#$@.#|#####", [])
    player.until(lambda: scene.dialog)
    assert player.says("cannot be solved")


def test_a_stored_solution_is_watched_as_it_is(player, start):
    scene = start(f"{ANDROID}\nSolution\nuduurdurd\n", [])
    player.until(lambda: scene.history.is_won)
    assert scene.history.moves() == "uduurDurD"


def test_leaving_ends_the_solvers_process(player, start):
    start(ENDLESS, [])
    player.until(lambda: player.says("Thinking"))
    player.keys("ESCAPE")
    assert not multiprocessing.active_children()


def test_a_race_from_the_menu_ends_in_a_table(player):
    player.click("Lab", "races", "Start", "level 1")
    player.until(lambda: player.scene.contest.playback)
    player.keys("END")
    assert sum(text.endswith(" ms") for text in player.texts()) == 3


@pytest.mark.parametrize("solvers", [["bfs"], ["bfs", "dfs"]])
def test_a_toast_leaves_the_timeline_and_the_words_of_a_search_clear(player, start, solvers):
    scene = start(MOUSE, solvers)
    player.until(lambda: scene.contest.playback)
    player.keys("END")
    before = player.texts()
    player.keys("CTRL+C")
    assert player.texts() == [*before, "The level is on the clipboard."]
    places = {spot.name: spot.rect for spot in scene.ui.spots.all}
    assert places["notice"].bottom > places["slider"].top


def test_a_faulty_own_solver_does_not_stop_the_race(player, start):
    write("mine.py", "def search(maze):\n    return maze.nothing\n")
    scene = start(SEVEN, ["bfs", "mine.py:search"])
    player.until(lambda: scene.contest.playback and scene.contest.playback.finished)
    assert player.says("failed on line 2")


def test_a_large_maze_is_drawn_far_and_near(player):
    player.click("Lab", "Random maze", "More")
    player.keys("LEFT", "LEFT", "LEFT", "LEFT")
    player.click("Watch")
    player.until(lambda: hasattr(player.scene, "contest") and player.scene.contest.playback)
    scene = player.scene
    player.keys("SPACE", "HOME")
    before = player.picture()
    player.keys("END")
    assert scene.stage.camera.zoom < 6 and player.picture() != before
    player.keys("F")
    player.frames(30)
    assert scene.stage.camera.zoom > 30 and scene.stage.camera.in_sight.point_in_rect(
        scene.stage.centre_of(scene.contest.puzzle.exit)
    )
    player.keys("KEY_0")
    assert not scene.stage.camera.is_zoomed


@pytest.mark.parametrize("solvers", [None, ["bfs"], ["bfs", "dfs"]], ids=["play", "lab", "race"])
def test_a_right_drag_pans_and_a_left_drag_does_not(player, start, solvers):
    camera = start("m" + "0" * 200 + "e", solvers).stage.camera
    player.frames()
    player.keys("F")
    player.frames()
    x, y = camera.viewport.center
    before = camera.position.x
    player.drag((x, y + 60), (x - 72, y + 60))
    assert camera.position.x == before
    player.drag((x, y + 60), (x - 72, y + 60), button=4)
    assert camera.position.x == pytest.approx(before + 72 / camera.zoom)
