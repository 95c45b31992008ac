"""Which lines of story are due. Each is told once, to a player who is on a journey."""

from typing import NamedTuple

from game.play.playlist import Playlist
from game.storage.library import Line, Pack
from game.storage.progress import Progress


class Tale(NamedTuple):
    pack: Pack
    lines: tuple[Line, ...]

    @property
    def speakers(self) -> list[str]:
        return list(dict.fromkeys(line.who for line in self.lines))


def take_opening(playlist: Playlist, progress: Progress) -> Tale | None:
    """For the first visit to a pack."""
    return _take(playlist, playlist.pack.story, "story", progress)


def take_ending(playlist: Playlist, progress: Progress) -> Tale | None:
    """For when a pack is finished."""
    return _take(playlist, playlist.pack.ending, "ending", progress)


def _take(playlist: Playlist, lines: tuple[Line, ...], part: str, progress: Progress) -> Tale | None:
    told = f"{part} of {playlist.pack.name}"
    if not (playlist.journey and lines) or progress.recall(told) is True:
        return None
    progress.remember(told, True)
    return Tale(playlist.pack, lines)
