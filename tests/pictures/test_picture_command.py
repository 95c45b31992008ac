import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import game
from game.lab.cell_notes import Note
from game.pictures import files, subjects
from tests.samples import ANDROID, BROKEN, MOUSE, ROOT, level, write

WITHOUT_ARCADE = """
import sys
from game.cli import cli

if __name__ == "__main__":
    assert "game.pictures" not in sys.modules
    try:
        cli()
    finally:
        print(sorted({"arcade", "pyglet"} & sys.modules.keys()))
"""


def test_it_needs_no_display_and_draws_what_was_asked():
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    options = ["--step", "4", "--style", "print", "--cells", "order", "--frame"]
    command = [sys.executable, "-c", WITHOUT_ARCADE, "picture", "-", "out.png", *options]
    done = subprocess.run(
        command, input=MOUSE, env=environment | {"PYTHONPATH": str(ROOT)}, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "[]\n", "")
    asked = subjects.Options("print", note=Note.ORDER, counts_frame=True)
    subject = subjects.of_result(level(MOUSE), game.solve(level(MOUSE), "backtrack"), asked)
    assert Image.open("out.png").tobytes() == files.picture_of(subject, subject.beat_of(4), files.SCALE).tobytes()


def test_with_no_solver_it_is_the_bare_level(run):
    assert run("picture", "-", "out.PNG", "--style", "print", input=ANDROID).exit_code == 0
    picture = Image.open("out.PNG")
    assert (picture.width < 800, picture.getpixel((0, 0))) == (True, (255, 255, 255))


def test_a_film_stops_at_the_step_and_no_route_is_status_1(run):
    result = run("picture", "-", "out.gif", "--step", "2", "--style", "print", input="m001e")
    assert result.exit_code == 1
    assert "trapped" in result.stderr
    with Image.open("out.gif") as film:
        assert (film.n_frames, film.convert("RGB").getpixel((0, 0))) == (3, (255, 255, 255))


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["maze.png", "out.png", "--step", "8"], 2, "there is no step 8: the last is 7"),
        (["maze.png", "out.jpg"], 2, "must end in .png"),
        (["maze.png", "maze.png"], 2, "is the input"),
        (["maze.png", "mine.png", "--solver", f"run:'{sys.executable}' mine.png"], 2, "is the input"),
        (["maze.png", "absent/out.png"], 2, "cannot write it"),
        (["two.sok", "out.png", "--level", "2"], 1, "Level 2 is invalid"),
    ],
)
def test_refusals_write_nothing(run, arguments, status, words):
    sources = {"maze.png": MOUSE, "mine.png": "print('none')", "two.sok": f"{ANDROID}\n{BROKEN}"}
    for name, text in sources.items():
        write(name, text)
    result = run("picture", *arguments)
    assert (result.exit_code, words in result.stderr) == (status, True)
    assert {file.name: file.read_text() for file in Path().glob("*.*")} == sources
