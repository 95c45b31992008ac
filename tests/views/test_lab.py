"""The lab through the real window: why, cells, states, and solvers that fail."""

import pytest

from game.storage.progress import Progress
from tests.capers import BRIDGE, text
from tests.samples import ANDROID, ENDLESS, MOUSE, SEVEN, write
from tests.submissions import BFS_OF_STATES, MARKS_LATE, after_three_steps


def go_to_step(player, step):
    player.until(lambda: player.scene.contest.playback)
    player.keys("HOME", "COMMA", *["PERIOD"] * step)
    player.let_pass(1.5)


def patch(player, point, reach=8):
    """The pixels around a point, which counts upwards."""
    picture, (x, y) = player.picture(), map(round, point)
    return picture.crop((x - reach, picture.height - y - reach, x + reach, picture.height - y + reach))


def lit_line(player):
    """The words that lie on the lit bar of the pseudocode."""
    from game.views import theme

    player.texts()
    labels = [label for layer in player.window.easel._layers for label in layer.labels]
    inked = (label.words for label in labels if label.colour == theme.INK)
    return next(words for words in inked if "(" not in words)


def test_a_step_says_why_and_lights_its_line(player, start):
    start(SEVEN, ["astar"])
    go_to_step(player, 0)
    assert lit_line(player) == "put the start in the heap"
    go_to_step(player, 2)
    assert lit_line(player) == "add the neighbours whose g falls"
    assert player.says("Its g + h = 1 + 11 = 12 was the lowest") and "2 + 10 = 12" in player.texts()


def test_cells_show_their_notes_and_a_click_tells_a_story(player, start, home):
    start(SEVEN, ["bfs"])
    go_to_step(player, 9)
    pictures = []
    for _note in range(4):
        pictures.append(patch(player, player.cell(1, 1), 20).tobytes())
        player.keys("T")
    assert len(set(pictures)) == 4 and Progress(home).settings.cell_note == "visits"
    player.click(player.cell(1, 1))
    assert player.says("Reached from (1, 0) in step 2.") and player.says("Visit number 5, in step 5.")
    player.keys("RIGHT")
    assert player.says("Cell (1, 2)")
    player.keys("ESCAPE")
    assert not player.says("Cell (1, 2)") and player.says("Queue")


def test_with_the_frame_counted_the_stack_is_the_first_exercises(player, start):
    start(MOUSE, [])
    go_to_step(player, 4)
    assert player.says("Popped (1, 0) and pushed (1, 1).") and "5" not in player.texts()
    player.keys("B")
    assert [words for words in player.texts() if words.startswith("(")] == ["(2, 2)", "(2, 2)", "(2, 3)"]
    assert player.says("Popped (2, 1) and pushed (2, 2).") and "5" in player.texts(), "the last column's number"


def test_a_race_of_two_shows_both_containers(player, start):
    start(SEVEN, ["dfs", "bfs"])
    go_to_step(player, 3)
    assert {"Stack", "Queue"} <= set(player.texts())
    listed = [words for words in player.texts() if words.startswith("(")]
    assert listed == ["(2, 0)", "(1, 0)", "(0, 0)", "(2, 0)", "(1, 1)", "(0, 2)"]


@pytest.mark.parametrize(("line", "error"), [("1 / 0", "line 7: ZeroDivisionError"), ("os._exit(9)", "exit status 9")])
def test_a_failing_solver_plays_its_steps_and_then_shows_the_error(player, start, line, error):
    write("mine.py", after_three_steps(line))
    start(SEVEN, ["mine.py:search"])
    go_to_step(player, 1)
    unvisited = patch(player, player.cell(2, 0))
    go_to_step(player, 2)
    assert player.says("Visited (1, 0) and added") and not player.says(error)
    player.keys("SPACE")
    player.until(lambda: player.says(error))
    assert patch(player, player.cell(2, 0)) != unvisited


def test_a_solver_that_hangs_can_be_stopped_with_its_steps_kept(player, start):
    write("mine.py", after_three_steps("time.sleep(100)"))
    scene = start(SEVEN, ["mine.py:search"])
    player.until(lambda: player.says("visited: 3") and player.says("Press Space to stop it"))
    player.keys("SPACE")
    player.until(lambda: scene.contest.playback)
    assert scene.contest.playback.length == 3


def test_repeated_visits_are_shown(player, start):
    write("late.py", MARKS_LATE)
    scene = start(SEVEN, ["late.py:search"])
    player.until(lambda: scene.contest.playback)
    player.keys("END")
    assert player.says("Visits 262 First visits 37 Repeated visits 225")


def test_the_third_exercise_is_searched_wholly_on_screen(player):
    player.click("Lab", "states", "The exercise")
    scene = player.scene
    go_to_step(player, 3)
    assert player.says("Successors of S2") and player.says("Took S2: android L8, crates L5 L6.")
    assert player.says("push C1 N to L2 new: S4 move S illegal: a wall is in the way")
    assert player.says("move W to L7 pruned: the same as S0")
    assert [words for words in player.texts() if words[1:].isdigit() and words[0] == "S"] == ["S3", "S4", "S5"]
    assert scene.board.motion.player.place == scene.stage.centre_of(scene.level.puzzle.index(3, 2))
    early = player.picture()

    player.keys("END")
    player.let_pass(1)
    assert player.says("6 move E to L3 7 push C2 S to L9")
    count = len(scene.run.timeline.tree.nodes)
    assert player.says("Solved. Moves: 7.") and f"States: {count}" in player.texts()
    assert set(map(str, range(count))) <= set(player.texts()), "every node's number"
    assert scene.level.puzzle.is_won(scene.board.motion.position)

    x, y = scene.run.tree.place_of(2, int(scene.contest.beat))
    player.click((x * scene.canvas.scale, y * scene.canvas.scale))
    player.let_pass(1)
    middle = (300, 100, 650, 480)
    assert player.says("Successors of S2") and player.picture().crop(middle) == early.crop(middle), "rewound"


def test_l_opens_the_lab_from_a_caper_and_c_changes_the_search(player, start):
    start(text(BRIDGE))
    player.keys("L")
    go_to_step(player, 1)
    assert player.says("Heap") and player.says("It was alone in the heap, with g + h = 0 + ")
    player.keys("C", "C")
    go_to_step(player, 1)
    assert player.says("Queue") and player.says("push E to (1, 3) new: S2")
    player.keys("TAB")
    assert player.scene.session.level.kind == "caper"


def test_a_users_search_of_a_warehouse_grows_a_tree_until_it_fails(player, start):
    write("mine.py", BFS_OF_STATES.replace("puzzle.is_goal(state)", "len(plans) > 9 and 1 / 0"))
    start(ANDROID, ["mine.py:search"])
    go_to_step(player, 2)
    assert player.says("move N to L1 new: S3") and player.says("States: 4")
    player.keys("END")
    assert player.says("mine.py failed on line 7: ZeroDivisionError") and player.says("States: 10")


def test_a_large_search_shows_a_part_and_says_what_was_recorded(player, start):
    scene = start(ENDLESS, ["bfs"])
    player.until(lambda: player.says("Press Space") and scene.contest.job.progress.expanded > 5000)
    player.keys("SPACE")
    player.until(lambda: scene.contest.playback)
    player.keys("END")
    assert player.says("The nearest are shown.") and player.says("Only the first 5000 of its")


def test_a_node_of_the_tree_shows_its_position(player, start):
    scene = start(ANDROID, ["dfs"])
    go_to_step(player, 2)
    x, y = scene.run.tree.place_of(0, int(scene.contest.beat))
    pixels = patch(player, (x * scene.canvas.scale, y * scene.canvas.scale), 18).convert("RGB").getcolors(2000)
    android, crate = (0x12, 0x3F, 0xA8), (0xB5, 0x57, 0x0F)
    assert {android, crate} <= {colour for _count, colour in pixels}


def test_a_solver_that_reports_only_visits_has_no_container(player, start):
    write("mine.py", "def search(maze): maze.visit(maze.start); maze.visit((1, 0))")
    start(SEVEN, ["mine.py:search"])
    go_to_step(player, 2)
    plain = patch(player, player.cell(0, 0), 40).tobytes()
    player.keys("T", "T")
    assert patch(player, player.cell(0, 0), 40).tobytes() == plain
    go_to_step(player, 1)
    assert player.says("Visited (0, 0).") and not player.says("Seen, not visited")
    assert player.says("distances and parents are not known")


def test_a_race_says_why_a_solver_has_no_container(player, start):
    write("mine.py", "def search(maze): maze.visit(maze.start)")
    start(SEVEN, ["mine.py:search", "bfs"])
    go_to_step(player, 1)
    assert player.says("It reports only its visits.") and player.says("Queue")
