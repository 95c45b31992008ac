"""Pictures of looks in the real game.

xvfb-run python -m scripts.look_sheet OUT.png LOOK...     a row for each: its pack, the other kind, and the lab
xvfb-run python -m scripts.look_sheet OUT.png --one LOOK  a level of its pack, at full size
"""

import sys
from collections.abc import Iterator

from PIL import Image

from game.play.playlist import Playlist
from game.storage.library import Pack, campaign
from scripts.driver import Driver
from scripts.screens import enter, fresh_game


def wearing(look: str, pack_name: str, index: int) -> Playlist:
    levels = next(pack for pack in campaign() if pack.name == pack_name).levels
    pack = Pack.of(look, levels)
    pack.look = look
    return Playlist(pack, index)


def shots_of(game: Driver, look: str) -> Iterator[Image.Image]:
    own = next(pack for pack in campaign() if pack.look == look)
    other = wearing(look, "Cold Store", 2) if "maze" in own.kinds else wearing(look, "Muddy Paths", 1)
    for playlist in (Playlist(own, 1), other):
        enter(game, playlist)
        game.frames(12, 0.1)
        yield game.picture()
    enter(game, wearing(look, "Muddy Paths", 4), ["bfs"])
    game.until(lambda: game.scene.contest.playback)
    game.scene.contest.playback.seek(game.scene.contest.playback.length * 0.5)
    game.frames(3, 0.1)
    yield game.picture()


def main(out: str, names: list[str]) -> None:
    with fresh_game() as game:
        game.wake()
        if names[0] == "--one":
            next(shots_of(game, names[1])).save(out)
            return
        sheet = Image.new("RGB", (3 * 640, len(names) * 360))
        for row, look in enumerate(names):
            for column, picture in enumerate(shots_of(game, look)):
                sheet.paste(picture.reduce(2), (column * 640, row * 360))
        sheet.save(out)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
