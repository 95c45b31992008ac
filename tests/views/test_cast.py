"""The characters, the crates, the marks and the dust, as the real window shows them."""

import math
from itertools import combinations

import pytest
from arcade.types import Color
from PIL import Image, ImageChops, ImageOps, ImageStat

from game.maze.rival import RIVALS
from game.resources import bundled
from game.views import images
from game.views.stage.actors import Prop
from game.views.stage.costumes import Costume, Frame, dyed
from game.views.stage.look import load_look
from game.views.stage.puffs import MOST_PUFFS

YARD = "##########\n#        #\n#        #\n#  @$  . #\n#  $   . #\n#        #\n##########\n"
FIELD = "0000000\n0000000\n00m00~0\n0000000\n100000e\n"
BOTH = pytest.mark.parametrize("text", [YARD, FIELD], ids=["android", "mouse"])
LOOK = load_look()


def gap(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def colours_in(picture):
    return {colour for _count, colour in picture.convert("RGB").getcolors(100_000)}


def run(player, seconds, tick=1 / 50):
    """Yields after each tick. Drawing is slow, and is left to those who look."""
    for _ in range(round(seconds / tick)):
        player.scene.board.update(tick, False, lambda: None)
        yield


def wait(player, seconds):
    list(run(player, seconds))


def shown(actor):
    return actor.texture.image.tobytes(), actor.width < 0


def frame_of(actor, facing, action=""):
    return actor.costume.texture(Frame(facing, action)).image.tobytes(), facing == "l"


def puffs_in(scene):
    """The names of the pictures of those that can be seen."""
    return [puff.art.art for puff in scene.stage.cast.puffs.flying if puff.sprite.visible and puff.sprite.alpha]


@pytest.fixture
def hero(player, start):
    def of(text):
        scene = start(text)
        player.frames()
        return scene.board.motion.player

    return of


@BOTH
def test_it_faces_four_ways_and_walks_on_each_foot_in_turn(player, hero, text):
    actor, rests = hero(text), set()
    for move in "udlr":
        player.walk(move * 2)
        seen = {shown(actor) for _ in run(player, 0.6)}
        assert {frame_of(actor, move, "step1"), frame_of(actor, move, "step2")} < seen
        assert len(seen) > 2
        rests.add(shown(actor))
    assert len(rests) == 4


@BOTH
def test_it_fidgets_only_while_the_window_is_lively(player, hero, text):
    actor = hero(text)
    rest = shown(actor)
    assert {shown(actor) for _ in run(player, 5)} == {rest}
    player.wake()
    fidgets = {frame_of(actor, "d", action) for action in ("blink", "sense1", "sense2", "left", "right")}
    assert len(fidgets - {rest}) == 5
    assert {shown(actor) for _ in run(player, 15)} == {rest, *fidgets}
    player.rest()
    assert {shown(actor) for _ in run(player, 3)} == {rest}


def test_a_bump_squashes_it_and_it_springs_back(player, hero):
    mouse = hero("0m1e\n0000\n")
    width, x = mouse.width, mouse.center_x
    player.walk("r")
    wait(player, 0.08)
    assert shown(mouse) == frame_of(mouse, "r", "bump")
    assert mouse.width < width * 0.9 and mouse.center_x > x
    wait(player, 0.3)
    assert (mouse.width, mouse.center_x) == pytest.approx((width, x))


def test_it_strains_from_one_push_to_the_next_and_then_relaxes(player, hero):
    android = hero(YARD)
    straining = {frame_of(android, "r", "push1"), frame_of(android, "r", "push2")}
    for _ in range(2):
        player.walk("r")
        assert {shown(android) for _ in run(player, 0.2)} == straining
    wait(player, 0.5)
    assert shown(android) == frame_of(android, "r")


@pytest.mark.parametrize(("text", "is_calm"), [("#####\n#@$.#\n#####\n", False), ("me\n00", False), ("me\n00", True)])
def test_a_win_is_danced_unless_motion_is_reduced(player, hero, text, is_calm):
    player.window.settings.reduced_motion = is_calm
    actor = hero(text)
    ground = actor.center_y
    player.walk("r")
    wait(player, 0.2)
    highest = max(actor.center_y for _ in run(player, 3))
    assert highest == pytest.approx(ground) if is_calm else highest > ground + 0.3
    assert shown(actor) == frame_of(actor, "d", "cheer") != frame_of(actor, "d")


@pytest.mark.parametrize(("text", "art"), [(YARD, "puff_sparkle"), (FIELD, "puff_drop")], ids=["home", "mud"])
def test_puffs_fly_every_time_and_settle_and_reduced_motion_has_none(player, hero, text, art):
    hero(text)

    def raised():
        player.walk("rrr")
        seen = {name for _ in run(player, 2) for name in puffs_in(player.scene)}
        assert not puffs_in(player.scene)
        player.keys("Z", "Z", "Z")
        wait(player, 1)
        return seen

    assert raised() == raised() == {"puff_dust", art}
    player.window.settings.reduced_motion = True
    wait(player, 0.1)
    assert not raised()


def test_a_long_walk_makes_no_new_textures_and_few_sprites(player, hero, monkeypatch):
    hero(FIELD)
    sprites = len(player.scene.stage.standing)

    def lap():
        player.walk("uullddrr")
        wait(player, 1.2)

    for _ in range(3):
        lap()
    monkeypatch.setattr(images, "as_texture", lambda image: pytest.fail("a texture was made"))
    for _ in range(10):
        lap()
    assert len(player.scene.stage.standing) <= sprites + MOST_PUFFS


def test_of_hundreds_of_crates_only_the_pushed_one_is_animated(player, hero, monkeypatch):
    hero("\n".join(["#" * 22, "#@$ ." + " " * 16 + "#", *["#" + "*" * 20 + "#"] * 20, "#" * 22]))
    player.wake()
    animated = set()
    monkeypatch.setattr(Prop, "update_animation", lambda crate, seconds: animated.add(crate))
    player.walk("r")
    wait(player, 3)
    assert len(animated) == 1


@pytest.mark.parametrize("text", ["######\n#@#$.#\n######\n", "11111\n1m1e1\n11111\n"], ids=["warehouse", "maze"])
def test_walls_on_every_side_hide_no_part_of_a_piece(player, hero, text):
    hero(text)
    stage, with_walls = player.scene.stage, player.picture()
    pieces = [sprite for sprite in stage.standing if hasattr(sprite, "piece")]
    for sprite in stage.standing:
        sprite.visible = sprite in pieces
    without = player.picture()
    assert gap(with_walls, without) > 1
    for piece in pieces:
        left, top = stage.camera.pixel_of((piece.center_x - piece.width / 2, piece.center_y + piece.height / 2))
        body = Image.new("L", without.size)
        solid = piece.texture.image.getchannel("A").point(lambda alpha: 255 * (alpha == 255))
        body.paste(solid, (round(left), round(without.height - top)))
        assert max(ImageStat.Stat(ImageChops.difference(with_walls, without), body).mean) < 0.5, piece.name


def test_a_rival_races_in_its_own_colours_and_shows_through_fog(player, start):
    scene = start(f"fog = 1\nrival = 'bfs'\ngrid = '''\nm{'0' * 10}e\n{'0' * 12}\n'''")
    player.walk("d")
    for _ in range(15):
        scene.update(0.1)
    picture, rival = player.picture(), scene.stage.cast.extra("rival_bfs")
    assert rival.place[0] > 5
    x, y = scene.stage.camera.pixel_of(rival.position)
    half, y = scene.stage.camera.zoom / 2, picture.height - y
    assert LOOK.pieces["rival_bfs"].fur.rgb in colours_in(picture.crop((x - half, y - half, x + half, y + half)))


def test_each_mouse_has_its_own_fur_accessory_and_portrait(player):
    mice = [LOOK.pieces[name] for name in ("mouse", "rival", *(rival.piece for rival in RIVALS.values()))]
    for one, other in combinations(mice, 2):
        assert one.fur != other.fur and one.wears != other.wears
        assert gap(*(images.resampled(LOOK.art[it.portrait], 40) for it in (one, other))) > 5
    for mouse in mice:
        colours = colours_in(images.resampled(LOOK.art[mouse.still()], 128))
        assert min(math.dist(mouse.fur.rgb, colour) for colour in colours) < 4
        dressed, bare = (Costume(it, LOOK.art, 40) for it in (mouse, mouse._replace(wears="")))
        for facing in "udlr":
            assert dressed.texture(Frame(facing)).image != bare.texture(Frame(facing)).image


def test_dye_leaves_no_green_on_any_frame():
    for name in LOOK.art:
        if name.startswith(("mouse_d", "mouse_u", "mouse_r")):
            _red, green, blue, _alpha = dyed(images.resampled(LOOK.art[name], 60), Color(200, 0, 200)).split()
            assert not ImageChops.subtract(green, blue).getbbox(), name


def test_marks_and_crates_differ_even_in_grey():
    marks = ("target", "walk_here", "next_step", "push_this_way", "dead_square", "visited", "frontier", "dead_end")
    shapes = {}
    for name in ("goal", "crate", "crate_home", "crate_lost", *(LOOK.marks[mark].art for mark in marks)):
        grey = Image.alpha_composite(Image.new("RGBA", (24, 24), "silver"), images.resampled(LOOK.art[name], 24))
        shapes[name] = ImageOps.autocontrast(grey.convert("L"))
    assert len(shapes) == len(marks) + 4
    for one, other in combinations(shapes, 2):
        assert gap(shapes[one], shapes[other]) > 15, (one, other)


def test_no_looks_scenery_takes_the_name_of_common_art():
    for manifest in (bundled("assets") / "looks").glob("*/look.toml"):
        look = load_look(manifest.parent.name)
        assert not (look.scenery.keys() | look.motes.keys()) & LOOK.art.keys()
