"""The change from one scene to the next."""

from PIL import ImageChops

from tests.samples import ROOM


def differs(one, other):
    return ImageChops.difference(one, other).getbbox() is not None


def test_the_last_picture_melts_away_without_a_flash_of_the_scenes_between(player):
    scenes = player.window.scenes
    scenes.push("keys")
    before = player.picture()
    player.wake()
    scenes.pop()
    scenes.push("editor")
    scenes.replace("browser", print)
    assert not differs(before, player.picture(advance=False))
    player.frames(3, 0.1)
    halfway = player.picture(advance=False)
    player.frames(4, 0.1)
    assert not player.window.transition.is_running
    assert differs(halfway, before) and differs(halfway, player.picture())


def test_the_new_scene_takes_keys_at_once(player, start):
    player.wake()
    player.frames()
    scene = start(ROOM)
    player.walk("ur")
    assert player.window.transition.is_running and scene.history.moves() == "ur"


def test_there_is_none_before_the_first_frame_or_with_reduced_motion(player):
    window = player.window
    player.wake()
    window.scenes.push("keys")
    assert not window.transition.is_running
    player.frames()
    window.settings.reduced_motion = True
    window.scenes.pop()
    assert not window.transition.is_running
