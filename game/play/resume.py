"""Where the player left off, for "Continue"."""

from dataclasses import replace
from pathlib import Path

from game import loader
from game.core.errors import GameError
from game.core.replay import MOVES_A_SLICE
from game.play.playlist import Playlist
from game.storage.library import Pack, bundled_packs, level_text
from game.storage.progress import Progress


def remember_place(progress: Progress, playlist: Playlist) -> None:
    """The level itself is kept too: it may be random, or pasted, or its file may move.

    Its long solutions are left out, since this is read at every start.
    """
    pack, level = playlist.pack, playlist.level
    files = [] if pack.is_bundled else [str(file.resolve()) for file in pack.files]
    short = tuple(stored for stored in level.stored_moves[:10] if len(stored.moves) <= MOVES_A_SLICE)
    text = level_text(replace(level, stored_moves=short, notes=()))
    progress.remember("place", {"pack": pack.name, "files": files, "level": text})


def has_place(progress: Progress) -> bool:
    return isinstance(progress.recall("place"), dict)


def last_pack(progress: Progress) -> Pack:
    """It is not read yet."""
    place = progress.recall("place")
    try:
        return Pack(str(place["pack"]), tuple(map(Path, place["files"])))
    except (KeyError, TypeError):
        return Pack("")


def last_place(progress: Progress, last: Pack) -> Playlist | None:
    try:
        level = loader.load_bytes(progress.recall("place")["level"].encode(), "").levels[0]
    except (GameError, KeyError, TypeError, AttributeError, UnicodeError):
        return None
    for pack in [last, *bundled_packs()]:
        for index, other in enumerate(pack.levels):
            if other.content == level.content:
                return in_campaign(pack, index)
    return Playlist(Pack.of(last.name, [level]))


def in_campaign(pack: Pack, index: int) -> Playlist:
    """After a bundled pack come the later ones of the same kind."""
    later = bundled_packs()[bundled_packs().index(pack) + 1 :] if pack in bundled_packs() else ()
    return Playlist(pack, index, tuple(other for other in later if other.kinds == pack.kinds))
