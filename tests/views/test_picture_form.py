from pathlib import Path

import pytest
from PIL import Image

from game import language
from game.pictures import files, subjects
from tests.samples import ANDROID, level, write

LEVEL = level("m0e")


@pytest.fixture
def ask(player, start):
    """Presses the key in the lab, at beat 2."""
    # Or the waiting scene would draw frames all the time, and its polite worker would give way to them.
    player.window.settings.reduced_motion = True

    def show_form(*solvers, board="m0e"):
        contest = start(board, list(solvers)).contest
        player.until(lambda: contest.playback)
        contest.playback.seek(2)
        player.keys("CTRL+S")
        player.frames()
        return [entrant.timeline for entrant in contest.entrants]

    return show_form


def test_a_step_is_saved_in_the_windows_language(player, ask):
    language.use("pt")
    timelines = ask("bfs")
    first_scene = player.scene
    player.keys("ENTER")
    player.frames()
    player.keys("ENTER")
    saved = Path(language._("Level {number}", number=1) + " bfs 2.png")
    player.until(saved.exists)
    expected = files.picture_of(subjects.of_timelines(LEVEL, timelines, subjects.Options()), 2, files.SCALE)
    assert Image.open(saved).tobytes() == expected.tobytes()
    assert player.scene is first_scene
    player.until(lambda: player.says(saved.name))


def test_a_film_of_a_race_replaces_a_file_only_when_told_to(player, ask):
    old = write("old.gif", "precious")
    ask("bfs", "dfs")
    player.keys("RIGHT", "DOWN", "RIGHT", "ENTER")
    player.frames()
    player.type("old.txt")
    player.keys("ENTER")
    player.until(lambda: player.says("must end in .gif"))
    player.scene.text_field.clear()
    player.type("old")
    player.keys("ENTER")
    assert player.says("There is already a file called old.gif.")
    player.keys("ENTER")
    assert player.says("Save as a file")
    assert old.read_text() == "precious"
    player.keys("ENTER")
    player.frames()
    player.click("Replace it")
    player.until(lambda: old.read_bytes() != b"precious")
    with Image.open(old) as film:
        assert (film.n_frames, film.convert("RGB").getpixel((0, 0))) == (4, (255, 255, 255))


def test_a_tree_is_saved_too(player, ask):
    ask("astar", board=ANDROID)
    player.keys("ENTER")
    player.frames()
    player.keys("ENTER")
    player.until(Path("Level 1 astar 2.png").exists)
    assert Image.open("Level 1 astar 2.png").size == (3840, 2160)
