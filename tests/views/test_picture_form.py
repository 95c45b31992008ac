from pathlib import Path

import pytest
from PIL import Image

import game
from game import language
from game.lab.timeline import Timeline
from game.pictures import files, subjects
from tests.samples import level, write

LEVEL = level("m0e")


@pytest.fixture
def ask(player):
    from game.views.parts.picture_form import ask_for_picture

    # Or the waiting scene would draw frames all the time, and its polite worker would give way to them.
    player.window.settings.reduced_motion = True

    def show_form(*solvers):
        timelines = [Timeline(LEVEL.puzzle, game.solve(LEVEL, name)) for name in solvers]
        ask_for_picture(player.window, LEVEL, "bog", timelines, 2)
        player.frames()
        return timelines

    return show_form


def test_a_step_is_saved_in_the_windows_look_and_language(player, ask):
    first_scene = player.scene
    language.use("pt")
    timelines = ask("bfs")
    player.keys("ENTER")
    player.frames()
    player.keys("ENTER")
    saved = Path(language._("Level {number}", number=1) + " bfs 2.png")
    player.until(saved.exists)
    expected = files.picture_of(subjects.of_timelines(LEVEL, timelines, subjects.Options(look="bog")), 2, files.SCALE)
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
