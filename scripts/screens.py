"""Visit every screen of the game.

    xvfb-run -s "-screen 0 1920x1080x24" python -m scripts.screens sheets FOLDER   contact sheets
    xvfb-run -s "-screen 0 1920x1080x24" python -m scripts.screens docs            the pictures in docs/images

There is a sheet for each language at 800 x 600 and at 1920 x 1080.
"""

import contextlib
import math
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from game import language
from game.language import _
from game.play.playlist import Playlist
from game.storage.library import bundled_packs
from game.views import app
from scripts.driver import Driver

IMAGES = Path(__file__).parent.parent / "docs" / "images"


@contextlib.contextmanager
def fresh_game(size: tuple[int, int] = (1280, 720), tongue: str = "en") -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHEESE_AND_CRATES_HOME"] = home
        with contextlib.closing(app.open_window(size)) as window:
            language.use(tongue)
            yield Driver(window)


def enter(game: Driver, playlist: Playlist, solvers: list[str] | None = None) -> None:
    """Play a level, or with a list of solvers watch it."""
    game.window.scenes.unwind()
    game.window.toasts.clear()
    if solvers is None:
        game.window.scenes.push("play", playlist)
    else:
        game.window.scenes.push("watch", playlist, solvers)


def show(game: Driver, pack: str, index: int, solvers: list[str] | None = None) -> None:
    enter(game, Playlist(next(each for each in bundled_packs() if each.name == pack), index), solvers)
    if hasattr(game.scene, "contest"):
        game.until(lambda: game.scene.contest.playback)


def screens(game: Driver) -> Iterator[str]:
    """Brings up each screen, and yields its name."""
    yield "menu"
    for name, label in {
        "settings": _("Settings"),
        "random maze": _("Random maze"),
        "racers": _("Race"),
        "empty": _("My levels"),
    }.items():
        game.click(label)
        yield name
        game.keys("ESCAPE")
    game.click(_("Settings"), _("Keys"))
    game.keys("DOWN", "ENTER")
    yield "keys"
    game.keys("ESCAPE", "ESCAPE")
    game.click(_("Random warehouse"))
    yield "random warehouse"
    game.keys("ENTER")
    yield "waiting"
    game.keys("ESCAPE")
    game.click("warehouse")
    game.frames(20)
    yield "picker"
    game.keys("CTRL+O")
    yield "browser"
    yield from _playing(game)
    yield from _watching(game)
    yield from _editing(game)


def _playing(game: Driver) -> Iterator[str]:
    show(game, "First Shift", 2)
    yield "tip"
    game.walk("uld")
    game.frames(7, 0.1)
    yield "deadlock"
    game.keys("H")
    game.until(lambda: game.says(_("Go back")))
    yield "rescue"
    game.keys("R")
    game.walk("dlUruLL")
    game.until(lambda: game.scene.dialog)
    game.frames(10, 0.1)
    yield "win"
    show(game, "Night Shift", 3)
    game.keys("H")
    yield "hint"
    game.keys("TAB")
    game.frames(16, 0.1)
    game.frames(4)
    yield "plan"
    game.keys("F1")
    yield "help"
    show(game, "Lantern Walk", 4)
    game.keys("TAB")
    game.until(lambda: game.says(_("Take over")))
    game.frames(33, 0.1)
    game.keys("TAB")
    yield "fog"
    show(game, "Mouse Race", 0)
    game.walk("rd")
    game.until(lambda: game.scene.dialog)
    yield "lost race"
    show(game, "First Nibbles", 5)
    game.keys("H")
    game.until(lambda: game.scene.dialog)
    yield "trapped"


def _watching(game: Driver) -> Iterator[str]:
    show(game, "Classics", 2, [])
    game.until(lambda: game.says(_("The plan")))
    yield "demo"
    show(game, "Muddy Paths", 3, ["astar"])
    game.frames(67, 0.1)
    yield "lab"
    show(game, "Lantern Walk", 2, ["dfs", "bfs", "bidirectional", "greedy"])
    game.keys("END")
    game.frames(20)
    yield "race"


def _editing(game: Driver) -> Iterator[str]:
    game.window.scenes.unwind()
    game.click(_("Editor"))
    yield "new level"
    game.keys("ENTER")
    game.drag(game.cell(0, 4), game.cell(7, 4), game.cell(7, 10), game.cell(3, 10))
    game.until(lambda: game.says("24"))
    yield "maze editor"
    for name, key in {"details": "T", "resize": "G", "editor help": "F1", "unsaved": "ESCAPE"}.items():
        game.keys(key)
        yield name
        game.keys("ESCAPE")
    game.keys("ESCAPE")
    game.click(_("Discard"))
    show(game, "Cold Store", 5)
    game.keys("E")
    game.until(lambda: game.scene.board.feedback.verdict)
    yield "warehouse editor"


def contact_sheets(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for width, height in ((800, 600), (1920, 1080)):
        for tongue in language.LANGUAGES:
            with fresh_game((width, height), tongue) as game:
                pictures = [game.picture().reduce(width // 800) for _name in screens(game)]
            across, down = pictures[0].width + 8, pictures[0].height + 8
            sheet = Image.new("RGB", (4 * across, math.ceil(len(pictures) / 4) * down), "white")
            for at, picture in enumerate(pictures):
                sheet.paste(picture, (at % 4 * across + 4, at // 4 * down + 4))
            sheet.save(folder / f"{tongue}-{width}x{height}.png")


def pictures_for_docs() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    with fresh_game() as game:
        for name in screens(game):
            if name in ("menu", "plan", "fog", "lab", "race", "maze editor"):
                game.picture().save(IMAGES / f"{name.replace(' ', '-')}.webp", quality=88)
    film: list[Image.Image] = []
    with fresh_game((1120, 720)) as game:
        for pack, index, solvers, faster, count in (("Muddy Paths", 2, ["bfs"], 2, 85), ("Loading Bay", 3, [], 1, 95)):
            show(game, pack, index, solvers)
            game.keys(*["PAGEUP"] * faster)
            for _frame in range(count):
                game.frames(1, 0.06 - 1 / 60)
                film.append(game.picture().resize((784, 504), Image.Resampling.LANCZOS))
    film[0].save(IMAGES / "demo.webp", save_all=True, append_images=film[1:], duration=60, loop=0, quality=70)


if __name__ == "__main__":
    if sys.argv[1] == "sheets":
        contact_sheets(Path(sys.argv[2]))
    else:
        pictures_for_docs()
