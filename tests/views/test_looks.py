"""A level is a place: each look's land, scenery, light and weather."""

import itertools

import pytest
from PIL import Image, ImageChops, ImageStat

import game
from game.kinds import KINDS
from game.play.playlist import Playlist
from game.play.wardrobe import looks
from game.storage.library import Pack, campaign
from game.views.stage.actors import ACTS
from game.views.stage.look import load_look
from tests.samples import ROOT
from tests.views.pixels import CLEARLY, FIELD, HARDLY, YARD, brightness, gap, patch

BESIDE_THE_BOARD = (0, 100, 150, 620)
NOOK = "m00\n000\n00e\n"


def wear(player, look, text):
    pack = Pack.of("Test", game.loads(text))
    pack.look = look
    player.window.scenes.push("play", Playlist(pack))
    return player.picture()


def test_each_pack_has_a_look_of_its_own():
    assert len({pack.look for pack in campaign()}) == len(campaign()) >= 7


@pytest.mark.parametrize("name", looks())
def test_a_look_has_all_that_it_names_and_can_be_worn_by_every_kind(name):
    look = load_look(name)
    for puzzle in (kind.showpiece for kind in KINDS.values()):
        assert set(puzzle.terrain().tiles[1:]) <= look.tiles.keys()
        assert {piece.name for piece in puzzle.pieces(puzzle.initial)} <= look.pieces.keys()
    assert {piece.acts for piece in look.pieces.values()} <= ACTS.keys()
    assert look.scenery and look.motes
    pictures = [art for tile in look.tiles.values() for art in (*tile.art, *tile.trims)]
    pictures += [piece.still() for piece in look.pieces.values()] + [mark.art for mark in look.marks.values()]
    assert {*pictures, *look.scenery, *look.motes, look.ground.art, look.light.art} <= look.art.keys()
    assert all((ROOT / "assets" / "sounds" / f"{sound}.wav").exists() for sound in look.sounds.values())


def test_the_small_art_is_the_large_art_shrunk():
    small_files = list(ROOT.glob("assets/looks/*/small/*.png"))
    assert small_files
    for small in small_files:
        with Image.open(small) as ready, Image.open(small.parents[1] / small.name) as large:
            assert gap(ready.convert("RGBA"), large.convert("RGBA").reduce(4)) < 0.5, small


@pytest.mark.parametrize(
    ("text", "floor", "things"),
    [
        (YARD, (2, 6), {"android": (2, 2), "crate": (2, 4), "goal": (2, 7), "wall": (3, 5)}),
        (FIELD, (1, 5), {"mouse": (0, 0), "cheese": (4, 8), "mud": (2, 5), "wall": (2, 4)}),
    ],
    ids=["warehouse", "maze"],
)
def test_in_every_look_each_tile_and_piece_stands_out(player, text, floor, things):
    pictures = []
    for look in looks():
        picture = wear(player, look, text)
        patches = {name: patch(player, picture, *cell) for name, cell in (things | {"floor": floor}).items()}
        for one, other in itertools.combinations(patches, 2):
            assert gap(patches[one], patches[other]) > CLEARLY, (look, one, other)
        pictures.append(picture)
    assert all(gap(one, other) > CLEARLY / 2 for one, other in itertools.combinations(pictures, 2))


def test_the_land_reaches_the_edges_and_its_scenery_goes_by_the_level(player):
    texts = NOOK, NOOK, NOOK.replace("000", "010")
    first, again, other = (wear(player, "garden", text).crop(BESIDE_THE_BOARD) for text in texts)
    assert len(first.crop((0, 0, 2, 520)).getcolors()) > 10
    assert gap(first, again) == 0 and gap(first, other) > 1


def test_no_scenery_stands_on_the_board(player):
    for pack in campaign():
        player.window.scenes.push("play", Playlist(pack))
        player.picture()
        stage = player.scene.stage
        cells = [stage.centre_of(cell) for cell, tile in enumerate(stage.ground.terrain.cells) if tile]
        scenery = [sprite.rect for sprites in stage.ground.land._patches.values() for sprite in sprites]
        assert scenery and not any(rect.point_in_rect(cell) for rect in scenery for cell in cells), pack.name


def test_mud_joins_into_a_puddle(player, start):
    start("m00000\n0~~0~0\n00000e\n")
    picture = player.picture()
    between_two, beside_one = patch(player, picture, 1, 1.5, 0.08), patch(player, picture, 1, 4.5, 0.08)
    assert brightness(between_two) + CLEARLY < brightness(beside_one)


def test_the_weather_moves_unless_motion_is_reduced(player):
    player.wake()
    for look, is_reduced in (("bog", False), ("frost", False), ("bog", True)):
        player.window.settings.reduced_motion = is_reduced
        wear(player, look, NOOK)
        player.frames(10, 0.1)
        before = player.picture().crop(BESIDE_THE_BOARD)
        player.frames(2, 0.1)
        change = ImageChops.difference(before, player.picture().crop(BESIDE_THE_BOARD))
        assert (max(high for _low, high in change.getextrema()) > CLEARLY) != is_reduced


def test_darkness_fills_the_scene_and_the_lantern_is_warm(player):
    grid = "grid = '''\n00000\n00m00\n0000e\n'''"
    by_day, in_fog = (wear(player, "garden", text) for text in (grid, f"fog = 2\n{grid}"))
    assert brightness(in_fog.crop(BESIDE_THE_BOARD)) < brightness(by_day.crop(BESIDE_THE_BOARD)) / 2
    red, _green, blue = ImageStat.Stat(patch(player, wear(player, "frost", f"fog = 2\n{grid}"), 1, 1)).mean
    assert red > blue + CLEARLY


def test_a_users_level_wears_any_look_and_keeps_it(launch):
    player = launch()
    player.window.set_clipboard_text(YARD)
    player.keys("CTRL+V")
    player.walk("r")
    worn = []
    for _ in range(len(looks()) + 1):
        player.keys("K")
        worn.append(player.scene.stage.look)
    assert set(worn) == set(map(load_look, looks())) and player.scene.history.moves() == "r"
    before = player.picture()
    player = launch()
    player.keys("ENTER")
    assert player.scene.stage.look is worn[-1]
    assert gap(player.picture().crop(BESIDE_THE_BOARD), before.crop(BESIDE_THE_BOARD)) < HARDLY
