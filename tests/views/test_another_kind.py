"""A kind that the window has never heard of: one module, and one line in the table."""

from game.storage.progress import Progress

PANTRY = '[[pantry]]\ntitle = "Locked"\ngrid = "k.m.Dc"\n'


def test_it_is_played_undone_saved_continued_and_won(pantry, launch, home):
    player = launch()
    assert player.says("Pantry")
    player.window.set_clipboard_text(PANTRY)
    player.keys("CTRL+V")
    player.walk("rr")
    assert player.scene.history.moves() == "e", "the door is locked"
    player.keys("Z")
    player.walk("ll")
    player.frames(30)
    assert {actor.name for actor in player.scene.stage.standing if hasattr(actor, "name")} == {"mouse", "cheese"}
    player = launch()
    player.keys("ENTER")
    assert player.scene.history.moves() == "ww"
    player.walk("rrrrr")
    player.until(lambda: player.says("Cheese found!"))
    assert Progress(home).best_moves(player.scene.puzzle) == "wweeeee"


def test_it_gets_hints_a_demo_and_a_card(pantry, player, start):
    scene = start(PANTRY)
    plain = player.picture()
    player.keys("H")
    player.until(lambda: scene.ai.hint == "w")
    assert player.picture() != plain
    scene = start(PANTRY, [])
    player.until(lambda: scene.board.cheer.seconds)
    assert scene.history.moves() == "wweeeee"
    player.window.set_clipboard_text(PANTRY * 2)
    player.keys("CTRL+V")
    player.frames(5)
    assert player.texts().count("Locked") == 2
