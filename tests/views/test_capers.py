"""Capers in the real window."""

import itertools

import arcade

import game
from game.editor.draft import Draft
from game.play.wardrobe import looks
from game.storage.progress import Progress
from tests.capers import BRIDGE, CAUGHT, EACH_OTHER, GATE, LURE, caper, text
from tests.views.pixels import CLEARLY, HARDLY, brightness, gap, patch, settled
from tests.views.test_looks import wear

SHOWROOM = "m.@.k.c ....... 1.2.A.B ....... o.~.$.#"


def actors(player):
    stage = player.scene.stage
    return {actor.name: actor for actor in stage.standing if hasattr(actor, "name")}


def steered(player):
    settled(player)
    return player.scene.stage.cast.spotlit.name


def test_it_is_played_by_keys_left_continued_and_won_with_three_stars(launch, home):
    player = launch()
    player.window.set_clipboard_text(text(BRIDGE))
    player.keys("CTRL+V", "RIGHT", "SPACE", "RIGHT")
    player = launch()
    player.keys("ENTER")
    assert (player.scene.history.moves(), steered(player)) == ("rE", "android")
    player.keys("LEFT", "SPACE", "UP", "RIGHT", "RIGHT", "DOWN", "RIGHT")
    player.until(lambda: player.scene.ending.victory)
    assert player.scene.ending.victory.outcome.stars == 3
    assert Progress(home).best_moves(player.scene.puzzle) == "rEwurrdr"


def test_space_a_click_and_the_faces_change_character_and_the_picture_shows_it(player, start):
    start(text(SHOWROOM))
    before = settled(player)
    player.keys("SPACE")
    assert steered(player) == "android"
    after = player.picture()
    for column in (0, 2):
        assert gap(patch(player, before, 0, column, 1), patch(player, after, 0, column, 1)) > HARDLY
    assert brightness(patch(player, after, 0, 0)) + CLEARLY < brightness(patch(player, before, 0, 0))
    player.click(player.cell(0, 0))
    assert steered(player) == "mouse"
    player.click("android")
    assert steered(player) == "android" and player.scene.history.moves() == ""


def test_a_held_arrow_does_not_carry_over_to_the_other_character(player, start):
    scene = start(text("m........c @........."))
    player.send("on_key_press", arcade.key.RIGHT, 0)
    player.keys("SPACE")
    player.frames(10, 0.1)
    assert scene.history.moves() == "r"


def test_the_gamepad_plays_it(pad, player, start):
    scene = start(text(GATE))
    pad.tap("a")
    pad.walk("rr")
    pad.tap("a")
    pad.walk("rrr")
    assert scene.history.moves() == "eerrr" and scene.session.is_won


def test_a_crate_is_dragged_into_the_water_and_undo_fishes_it_out(player, start):
    scene = start(text("m....#c .$...~. .@...#."))
    dry = settled(player)
    player.drag(player.cell(1, 1), player.cell(1, 5))
    assert scene.history.moves() == "wnEEEE"
    assert gap(patch(player, dry, 1, 5), patch(player, settled(player), 1, 5)) > CLEARLY
    player.keys("Z")
    assert gap(patch(player, dry, 1, 5), patch(player, settled(player), 1, 5)) < HARDLY
    assert actors(player)["crate"].place == scene.stage.centre_of(scene.puzzle.index(1, 1))


def test_whoever_steps_down_onto_a_bridge_is_drawn_over_it(player, start):
    scene = start(text("..m. @$~c"))
    player.walk("e")
    settled(player)
    player.walk("d")
    while scene.board.motion.is_moving:
        player.frames()
        assert actors(player)["mouse"].depth > actors(player)["crate"].depth


def test_the_cat_walks_onto_the_plate_and_the_gate_opens(player, start):
    scene = start(text(LURE))
    shut, places = settled(player), set()
    player.keys("RIGHT")
    while scene.board.motion.is_moving:
        player.frames(1, 0.04)
        places.add(actors(player)["cat"].place[0])
    assert len(places) > 4 and max(places) == 4.5
    assert gap(patch(player, shut, 2, 6), patch(player, settled(player), 2, 6)) > CLEARLY


def test_the_cat_pounces_and_the_step_is_taken_back(player, start):
    scene = start(text(CAUGHT))
    before, poses = settled(player), set()
    player.keys("RIGHT")
    while scene.board.motion.is_moving:
        player.frames(1, 0.05)
        poses.add((actors(player)["cat"].moment()[0].action, actors(player)["mouse"].moment()[0].action))
    assert ("pounce", "fright") in poses and scene.history.moves() == ""
    assert actors(player)["cat"].place == scene.stage.centre_of(scene.puzzle.initial.cat)
    assert gap(patch(player, before, 1, 2), patch(player, settled(player), 1, 2)) < HARDLY


def test_the_forecast_is_drawn_and_follows_the_pointer(player, start):
    start(text("k...... ....... @...m.c"))
    with_forecast = settled(player)
    player.send("on_mouse_motion", *player.cell(2, 5), 0, 0)
    pointed = settled(player)
    player.keys("SPACE")
    without = settled(player)
    assert gap(patch(player, with_forecast, 0, 2), patch(player, without, 0, 2)) > CLEARLY
    assert gap(patch(player, pointed, 0, 1), patch(player, with_forecast, 0, 1)) > HARDLY


def test_a_hint_and_the_demo_come_from_a_real_worker(player, start):
    scene = start(text(EACH_OTHER))
    player.walk("rrr")
    player.keys("H", "ENTER")
    player.until(lambda: scene.ai.hint == "eeE")
    assert steered(player) == "android"
    scene = start(text(LURE), [])
    player.until(lambda: scene.board.cheer.seconds)
    assert scene.history.moves() == "rdd" and actors(player)["cat"].moment()[0].action == "sulk"


def test_in_every_look_each_tile_and_piece_stands_out(player):
    cells = [(row, column) for row in (0, 2, 4) for column in (0, 2, 4, 6)] + [(3, 3)]
    for look in looks():
        picture = wear(player, look, text(SHOWROOM))
        patches = {cell: patch(player, picture, *cell, 0.7) for cell in cells}
        for one, other in itertools.combinations(cells, 2):
            assert gap(patches[one], patches[other]) > CLEARLY, (look, one, other)


def test_the_editor_judges_each_stroke_and_saves(player, home):
    player.window.scenes.push("editor", Draft.blank("caper"))
    player.until(lambda: player.says("Fewest moves: 13."))
    player.click("gate A")
    player.drag(player.cell(1, 5), player.cell(6, 5))
    player.until(lambda: player.says("The gate (A) has no plate (1) to open it."))
    player.keys("SHIFT+B")
    player.click(player.cell(6, 1))
    player.until(lambda: player.says("Unsolvable"))
    player.click("android", player.cell(4, 1))
    player.until(lambda: player.says("Fewest moves: 15."))
    player.keys("CTRL+S")
    [file] = (home / "levels").iterdir()
    [saved] = game.load(file)
    assert saved.board == list(player.scene.editing.draft.rows) and len(saved.solutions[0]) == 15
    player.click("floor", player.cell(6, 5))
    player.until(lambda: player.says("Fewest moves: 13."))
    player.keys("CTRL+S")
    assert [len(moves) for moves in game.load(file)[0].solutions] == [13]


def test_the_editor_says_unasked_that_it_is_still_thinking(player):
    rows = " ".join(["m.@" + "." * 27, *[".$" * 15, "." * 30] * 10, "~" * 30, "~" * 30, "c" + "." * 29])
    player.window.scenes.push("editor", Draft.of(caper(rows)))
    player.frames(6, 0.04)
    assert "Still thinking…" in player.window.easel.texts
