"""The campaigns' levels, opened in the real window."""

from game.play.playlist import Playlist
from game.storage.library import campaign
from scripts.screens import solution_of


def play(player, title):
    pack, index = next(
        (pack, index) for pack in campaign() for index, level in enumerate(pack.levels) if level.title == title
    )
    player.window.scenes.push("play", Playlist(pack, index))
    player.frames()
    return pack.levels[index]


def win(player):
    player.walk(solution_of(player.scene.level))
    player.until(lambda: player.scene.ending.victory)
