import game
from game.maze.rival import RIVALS
from tests.samples import CORRIDOR
from tests.views.campaigns import play


def rival(player):
    return player.scene.session.view.extras()[0]


def test_the_rival_keeps_its_place_when_the_player_leaves_or_quits(launch):
    player = launch()
    level = play(player, "Warm-up")
    moves, at_the_start = game.solve(level, "bfs").moves, rival(player)
    player.walk(moves[:2])
    player.frames(12, 0.1)
    left_at = rival(player)
    assert left_at != at_the_start
    player.keys("ESCAPE")
    play(player, "Warm-up")
    player.frames(3, 0.1)
    assert rival(player) == left_at
    player.walk(moves[2])
    player.frames(6, 0.1)
    quit_at = rival(player)
    assert quit_at != left_at
    player = launch()
    play(player, "Warm-up")
    assert player.says("is waiting for your next step") and rival(player) == quit_at


def test_a_click_on_the_cheese_walks_ten_cells(player):
    maze = play(player, "Company").puzzle
    player.click(player.cell(*maze.cell(maze.exit)))
    assert player.scene.history.now.steps == 10


def test_a_lost_race_names_the_winner_and_starts_afresh(player):
    level = play(player, "Company")
    at_the_start = rival(player)
    player.walk(game.solve(level, "bfs").moves[0])
    player.scene.update(60)
    assert player.says("Dash reached the cheese first")
    player.keys("ENTER", "Z")
    assert (player.scene.history.moves(), rival(player)) == ("", at_the_start)


def test_each_rival_is_introduced_by_name_with_a_face_of_its_own(player, start):
    faces = set()
    for solver, character in RIVALS.items():
        scene = start(f'rival = "{solver}"\ngrid = "{CORRIDOR}"')
        assert player.says(str(character.name)) and not player.says(solver)
        faces.add(scene.stage.look.face_of(rival(player).name))
        player.keys("ESCAPE")
    assert len(faces) == len(RIVALS)
