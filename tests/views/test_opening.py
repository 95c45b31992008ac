import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game import language
from game.storage.progress import Progress
from tests.samples import ANDROID, MOUSE, ONE_PUSH, level, write

COLLECTION = f"{ANDROID}Title: [b]One[/b]\nAuthor: Zoë\n\n#####\n#@$$#\n#####\n\n{ONE_PUSH}"


def test_browse_to_a_collection_and_find_it_under_my_levels(launch):
    Path("sets").mkdir()
    write("sets/mine.sok", COLLECTION)
    player = launch()
    player.click("Levels", "My levels", "Open", "file sets")
    player.type("min")
    player.keys("ENTER")
    assert player.says("[b]One[/b]") and player.says("Zoë") and player.says("differ")
    shutil.rmtree("sets")
    player = launch()
    player.click("Levels", "My levels", "level 1")
    player.keys("N")
    assert player.scene.level.number == 3


def test_a_dropped_file_opens_and_a_bad_one_is_explained(player):
    player.send("on_file_drop", 0, 0, [str(write("bad.txt", "000\n00e\n"))])
    assert player.says("there is no mouse")
    player.send("on_file_drop", 0, 0, [str(write("good.txt", MOUSE))])
    assert player.scene.level.board == MOUSE.split()


@pytest.mark.parametrize("notes", ["", f":: {'a long note ' * 10}\n"], ids=["read at once", "read in a worker"])
def test_the_picker_reaches_the_end_of_a_long_collection(player, notes):
    player.send("on_file_drop", 0, 0, [str(write("long.xsb", f"{ONE_PUSH}{notes}\n" * 2000))])
    player.until(lambda: player.says("Levels: 2000"))
    player.keys("END")
    player.until(lambda: player.says("Level 2000"))
    player.keys("ENTER")
    assert player.scene.level.number == 2000


def test_a_damaged_store_is_announced(launch, home):
    home.mkdir()
    (home / "progress.sqlite").write_text("nonsense" * 100)
    assert launch().says("was damaged")


def test_the_language_setting_lasts(launch):
    launch().keys("F2", "RIGHT", "RIGHT")
    assert launch().says("Labirinto")


def test_an_unexpected_error_leads_back_to_the_menu(player, start, home):
    import pyglet

    start(ANDROID).update = lambda seconds: 1 / 0

    def leave(seconds):
        if "Sorry" in player.window.easel.texts:
            pyglet.clock.unschedule(leave)
            pyglet.app.exit()

    pyglet.clock.schedule_interval(leave, 0.02)
    player.window.run()
    assert player.says("Something went wrong")
    assert "ZeroDivisionError" in (home / "errors.log").read_text()


def test_no_screen_cuts_its_words_short(reader):
    from scripts.screens import screens

    meant = {language.translate(text) for text in ("Building the level…", "Still thinking…", "Searching…")}
    cut = {
        (name, text) for name in screens(reader) for text in reader.texts() if text.endswith("…") and text not in meant
    }
    assert not cut


@pytest.mark.skipif(
    sys.platform != "linux" or not (shutil.which("xdotool") or os.environ.get("CI")), reason="needs xdotool"
)
def test_real_keys_reach_the_real_program(player, home):
    player.window.close()
    process = subprocess.Popen([sys.executable, "-m", "game", "play", write("a.xsb", ANDROID)])
    try:
        found = subprocess.check_output(
            ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Cheese & Crates"], timeout=60
        )
        subprocess.run(["xdotool", "windowfocus", "--sync", found.split()[0]], timeout=60)
        end = time.monotonic() + 60
        while not Progress(home, read_only=True).best_moves(level(ANDROID).puzzle):
            assert time.monotonic() < end
            subprocess.run(["xdotool", "key", "--delay", "1", "r", "Up", "w", "d", "Down", "Up", "Right", "s"])
            time.sleep(0.3)
    finally:
        process.kill()
        process.wait()
    assert Progress(home).best_moves(level(ANDROID).puzzle) == "uurDurD"
