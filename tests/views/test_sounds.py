"""What reaches the audio driver, which is pyglet's silent one where the machine has no sound."""

import wave
from array import array

import pyglet
import pytest

from game.resources import bundled
from tests.samples import ANDROID, CORRIDOR, ROOM

FILES = sorted((bundled("assets") / "sounds").glob("*.wav"))


def samples_of(file):
    with wave.open(str(file)) as sound:
        return sound.readframes(sound.getnframes())


@pytest.fixture
def heard(player, monkeypatch):
    """The name and volume of each sound, known by its samples."""
    names = {samples_of(file): file.stem for file in FILES}
    driver, sounds = pyglet.media.get_audio_driver(), []
    create = driver.create_audio_player

    def listen(source, sound_player):
        samples = source.get_audio_data(10**7).data
        source.seek(0)
        sounds.append((names[bytes(samples)], sound_player.volume))
        return create(source, sound_player)

    monkeypatch.setattr(driver, "create_audio_player", listen)
    monkeypatch.setattr("game.views.shell.sounds._SHORTEST_GAP", 0)
    return sounds


def sounds_of(player, heard, *keys):
    heard.clear()
    for key in keys:
        player.keys(key)
        player.frames(4, 0.1)
    return [name for name, volume in heard]


def test_each_thing_that_happens_in_a_warehouse_has_its_sound(player, start, heard):
    start(ROOM)
    assert sounds_of(player, heard, "UP", "UP", "Z", "RIGHT") == ["step", "bump", "undo", "push"]
    assert sounds_of(player, heard, "UP", "RIGHT", "DOWN") == ["step", "step", "goal", "win"]


def test_each_thing_that_happens_in_a_maze_has_its_sound(player, start, heard):
    start("m0~e")
    assert sounds_of(player, heard, "RIGHT", "UP") == ["step", "bump"]
    player.keys("RIGHT", "RIGHT")
    player.until(lambda: player.scene.ending.victory)
    assert [name for name, volume in heard[2:]] == ["mud", "eat", "win"]


def test_a_hint_a_stuck_crate_and_a_button_are_heard(player, start, heard):
    scene = start(ANDROID)
    player.keys("H")
    player.until(lambda: scene.ai.hint)
    assert heard[-1][0] == "hint"
    assert "lost" in sounds_of(player, heard, "RIGHT", "UP")
    player.click("Restart")
    player.frames()
    assert heard[-1][0] == "click"


def test_the_volume_and_the_mute_key_are_obeyed(player, start, heard):
    start(CORRIDOR)
    player.window.settings.volume = 30
    assert sounds_of(player, heard, "RIGHT") and heard[0][1] == pytest.approx(0.3)
    assert sounds_of(player, heard, "M", "RIGHT", "UP") == []
    assert sounds_of(player, heard, "M", "RIGHT") == ["step"]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_no_sound_is_silence(file):
    assert max(array("h", samples_of(file))) > 1000
