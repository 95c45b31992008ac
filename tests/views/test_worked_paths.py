"""The examples in docs/architecture.md that need the window."""

import shutil

from PIL import Image

from game.views.directory import SCENES
from game.views.stage.look import Look
from tests.samples import MOUSE, ROOT, example


def test_the_scene_shows_and_leads_on(player, monkeypatch):
    module = {}
    exec(example("game/views/scenes/credits/view.py"), module)
    monkeypatch.setitem(SCENES, "credits", module["CreditsScene"])
    player.window.scenes.push("credits")
    assert player.says("The next level could be yours.")
    player.click("Editor")
    assert player.says("Blank") and len(player.window.scenes) == 2


def test_the_look_is_a_folder_and_no_code(player, start, tmp_path, monkeypatch):
    looks, white = ROOT / "assets" / "looks", (250, 250, 255)
    (tmp_path / "look.toml").write_text(example("assets/looks/snow/look.toml"))
    for name in ("snow", "drifts", "fir", "flake"):
        Image.new("RGB", (64, 64), white).save(tmp_path / f"{name}.png")
    shutil.copy(looks / "frost" / "wall.png", tmp_path / "ice.png")
    monkeypatch.setattr("game.views.scenes.play.view.load_look", lambda name: Look([looks / "common", tmp_path]))
    start(MOUSE)
    x, y = player.cell(2, 0)
    picture = player.picture()
    assert picture.getpixel((int(x), picture.height - int(y))) == white
