"""What is on the board."""

import pytest
from PIL import ImageChops

from game.maze.generator import generate_maze
from tests.views.pixels import CLEARLY, FIELD, HARDLY, YARD, brightness, gap, patch, settled


def test_the_picture_follows_a_push_and_its_undo(player, start):
    start(YARD)
    before = player.picture()
    player.walk("rr")
    after = settled(player)
    for cell in ((2, 2), (2, 4), (2, 5)):
        assert gap(patch(player, after, *cell), patch(player, before, *cell)) > CLEARLY
    assert gap(patch(player, after, 2, 5), patch(player, before, 2, 4)) < CLEARLY
    player.keys("Z", "Z")
    assert gap(patch(player, settled(player), 2, 4), patch(player, before, 2, 4)) < HARDLY


def test_a_step_passes_between_its_cells(player, start):
    start(YARD)
    still = patch(player, player.picture(), 2, 2.5, 0.2)
    player.walk("r")
    player.frames(2)
    assert gap(patch(player, player.picture(), 2, 2.5, 0.2), still) > CLEARLY


def overlap(player, mover, cell, nudge):
    """Draws an actor almost on top of a cell, and gives how much of that cell's picture it changes."""
    scene, before = player.scene, player.picture()
    target = scene.puzzle.index(*cell)
    scene.stage.cast.glide(mover, target, target + nudge * scene.puzzle.stride, 0.05)
    mover.facing = "d"
    return gap(patch(player, before, *cell, 0.3), patch(player, player.picture(), *cell, 0.3))


@pytest.mark.parametrize("cell", [(3, 5), (2, 4)], ids=["wall", "crate"])
def test_what_is_further_up_the_board_is_behind(player, start, cell):
    android = start(YARD).board.motion.player
    assert overlap(player, android, cell, nudge=-1) < HARDLY
    assert overlap(player, android, cell, nudge=1) > CLEARLY


def test_a_rival_on_the_players_cell_does_not_hide_the_player(player, start):
    scene = start("rival = 'bfs'\ngrid = '''\nm000e\n'''")
    player.picture()
    mouse, rival = scene.board.motion.player, scene.stage.cast.extra("rival_bfs")
    assert mouse.center_x - rival.center_x > 0.4 and mouse.depth > rival.depth


def test_fog_hides_then_lights_then_dims(player, start):
    start(f"fog = 2\ngrid = '''\n{'0' * 16}\nm{'0' * 14}e\n{'0' * 16}\n'''")
    dark = player.picture()
    player.walk("r" * 8)
    later = settled(player)
    unseen, lit, remembered = patch(player, dark, 1, 7), patch(player, later, 1, 7), patch(player, later, 1, 1)
    assert brightness(unseen) + CLEARLY < brightness(remembered) < brightness(lit) - CLEARLY
    assert gap(patch(player, dark, 1, 15), unseen) > CLEARLY, "the cheese shows through"


def test_a_hint_a_chosen_crate_and_a_lost_one_are_marked(player, start):
    scene = start(YARD)
    plain = player.picture()
    player.keys("H")
    player.until(lambda: scene.ai.hint)
    assert gap(patch(player, player.picture(), 2, 3, 0.15), patch(player, plain, 2, 3, 0.15)) > CLEARLY
    player.click(player.cell(2, 4))
    assert gap(patch(player, player.picture(), 1, 6, 0.15), patch(player, plain, 1, 6, 0.15)) > CLEARLY
    player.keys("ESCAPE")
    player.walk("drru")
    assert gap(patch(player, settled(player), 1, 4), patch(player, plain, 2, 4)) > CLEARLY


def test_a_searchs_marks_are_the_same_however_a_moment_is_reached(player, start):
    scene = start(FIELD, ["backtrack"])
    player.until(lambda: scene.contest.playback)
    player.keys("SPACE", "HOME")
    blank = player.picture()
    player.keys(*["PERIOD"] * 12)
    player.frames(20, 0.1)
    beat, stepped = scene.contest.beat, player.picture()
    assert gap(patch(player, stepped, 0, 3), patch(player, blank, 0, 3)) > CLEARLY
    player.keys("END")
    assert gap(patch(player, player.picture(), 0, 3), patch(player, stepped, 0, 3)) > CLEARLY
    scene.contest.playback.seek(beat)
    player.frames(20, 0.1)
    assert gap(player.picture(), stepped) < 0.05


@pytest.mark.parametrize("side", [61, 201], ids=["one picture", "flat colours"])
def test_a_large_board_shows_its_walls_and_its_search(player, start, side):
    rows = [
        "m" + "0" * (side - 1),
        *["1" * (side // 2) + "0" * (side - side // 2)] * (side - 2),
        "0" * (side - 1) + "e",
    ]
    scene = start("\n".join(rows), ["bfs"])
    player.until(lambda: scene.contest.playback)
    player.keys("SPACE", "HOME")
    before = player.picture()
    wall, floor = (side // 2, side // 4), (side // 3, side * 3 // 4)
    assert gap(patch(player, before, *wall, 4), patch(player, before, *floor, 4)) > CLEARLY
    player.keys("END")
    after = player.picture()
    assert gap(patch(player, after, *floor, 4), patch(player, before, *floor, 4)) > CLEARLY
    assert gap(patch(player, after, *wall, 4), patch(player, before, *wall, 4)) < HARDLY


def test_a_board_that_slid_into_view_looks_like_one_that_was_jumped_to(player, start):
    scene = start("\n".join(generate_maze(81, 81, "random", density=0.2).board()), ["bfs"])
    player.until(lambda: scene.contest.playback)
    player.keys("SPACE", "F")
    scene.contest.playback.seek(250)
    player.frames()
    camera = scene.stage.camera
    for right, up in [(-50, 40)] * 8 + [(45, -30)] * 3:
        camera.pan(right, up)
        scene.contest.playback.seek(scene.contest.playback.beat + 9)
        player.picture()
    slid = player.picture()
    for right in (-1200, 1200):
        camera.pan(right, 0)
        jumped = player.picture()
    assert gap(slid, jumped) == 0


def test_the_labs_numbers_stay_off_a_board_that_fills_its_view(player, start, monkeypatch):
    scene = start("\n".join(generate_maze(121, 121).board()), ["bfs"])
    player.until(lambda: scene.contest.playback)
    player.keys("END", "F")
    player.frames(10, 0.1)
    numbered = player.picture()
    monkeypatch.setattr("game.views.scenes.lab.rulers._number_the_edges", lambda *arguments: None)
    numbers = ImageChops.difference(numbered, player.picture(advance=False))
    view, height = scene.stage.camera.viewport, numbers.height
    assert numbers.crop((0, height - view.top, view.left, height - view.bottom)).getbbox()
    assert not numbers.crop((view.left, height - view.top, view.right, height - view.bottom)).getbbox()


def test_the_view_follows_a_walking_mouse_but_not_one_that_is_a_blur(player, start):
    scene = start("m" + "0" * 3000 + "e", ["bfs"])
    player.until(lambda: scene.contest.playback)
    playback, camera = scene.contest.playback, scene.stage.camera
    playback.seek(3100)
    for speed, follows in ((1000, False), (30, True)):
        playback.speed = speed
        player.keys("F")
        before = camera.centre
        player.frames(5, 0.1)
        assert (camera.centre != before) == follows


def test_an_edited_board_looks_like_one_that_was_opened_so(player):
    player.window.scenes.push("editor")
    player.click("Blank")
    player.drag(player.cell(2, 2), player.cell(2, 9), player.cell(6, 9))
    player.drag(player.cell(2, 5), button=4)
    pictures, draft = [], player.scene.editing.draft
    for _ in range(2):
        player.until(lambda: player.scene.board.feedback.timeline)
        player.send("on_mouse_motion", 0, 0, 0, 0)
        pictures.append(patch(player, player.picture(), 5, 7, 11))
        player.window.scenes.push("editor", draft)
    assert gap(*pictures) < 0.05


def test_a_win_throws_confetti_unless_motion_is_reduced(player, start):
    changes = []
    for is_reduced in (False, True):
        player.window.settings.reduced_motion = is_reduced
        start("m0e" + "0" * (20 if is_reduced else 21))
        above = (0, 130, 960, 290)
        before = player.picture().crop(above)
        player.walk("rr")
        player.until(lambda: player.scene.board.cheer.seconds > 0.3)
        changes.append(ImageChops.difference(before, player.picture().crop(above)).getbbox())
    assert changes[0] and not changes[1]


def test_words_and_counts_are_drawn_and_come_to_rest(player, start):
    scene = start(FIELD, ["astar"])
    player.until(lambda: scene.contest.playback)
    sentence, counters = (0, 575, 690, 620), (650, 30, 840, 60)
    player.keys("SPACE", "HOME")
    first = player.picture()
    for _ in range(6):
        player.keys("PERIOD")
        player.frames(4)
    player.frames(60)
    assert not player.window.easel.painter.is_behind
    player.scene.on_draw()
    gradual = player.picture(advance=False)
    assert (
        gap(gradual.crop(sentence), first.crop(sentence)) > 1
        and gap(gradual.crop(counters), first.crop(counters)) > 0.3
    )
    player.window.easel.painter.forget()
    assert gap(player.picture(advance=False), gradual) == 0


def test_the_art_survives_when_the_atlas_grows_during_a_frame(player, start):
    start(YARD)
    before, atlas = player.picture(), player.window.ctx.default_atlas
    wider = atlas.width * 2, atlas.height
    player.window.push_handlers(on_refresh=lambda seconds: atlas.resize(wider))
    player.window.redraw()
    player.frames()
    assert atlas.size == wider and gap(player.picture(advance=False), before) == 0
