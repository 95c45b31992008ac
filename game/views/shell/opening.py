"""Open levels from a file or the clipboard, whichever scene is showing."""

from collections.abc import Callable
from pathlib import Path

from game import loader
from game.core.errors import GameError, Message
from game.core.level import Collection, Level
from game.language import _
from game.play.playlist import Playlist
from game.play.reading import QUICK_BYTES, NamedData, is_slow, joined, read_in_parts
from game.storage.library import Pack, suffix_for
from game.views.shell.waits import READING, now_or_after_waiting
from game.views.shell.window import GameWindow


def browse(window: GameWindow) -> None:
    window.scenes.push("browser", lambda path: open_files(window, [str(path)]))


def read_then(
    window: GameWindow,
    files: list[NamedData],
    then: Callable[[list[Collection | Message]], None],
    allow_invalid: bool = False,
) -> None:
    """`then` gets each file's levels, or why it has none. Large files are read behind a waiting screen."""
    is_long = any(is_slow(data) for _name, data in files) or sum(len(data) for _name, data in files) > QUICK_BYTES
    now_or_after_waiting(
        window, is_long, READING, lambda parts: then(joined(parts)), read_in_parts, files, allow_invalid
    )


def levels_then(
    window: GameWindow, file: NamedData, then: Callable[[list[Level]], None], allow_invalid: bool = False
) -> None:
    def answered(found: list[Collection | Message]) -> None:
        if isinstance(found[0], Message):
            raise GameError(found[0])
        then(found[0].levels)

    read_then(window, [file], answered, allow_invalid)


def open_files(window: GameWindow, paths: list[str]) -> None:
    """All are kept under "My levels", and the first that can be read is shown."""
    files: list[NamedData] = []
    for path in map(Path, paths):
        try:
            files.append((path.name, loader.read_bytes(path)))
        except GameError as error:
            window.tell(error.message, bad=True)

    def show_first(found: list[Collection | Message]) -> None:
        packs = []
        for (name, data), collection in zip(files, found, strict=True):
            if isinstance(collection, Message):
                window.tell(collection, bad=True)
            else:
                packs.append(_kept(window, str(name), data, collection.levels))
        if packs:
            _show(window, packs[0])

    read_then(window, files, show_first)


def clipboard_file(text: str) -> NamedData:
    if not text.strip():
        raise GameError("the clipboard holds no text, or more than it can hand over: open the file instead")
    return Message("the clipboard"), text.encode(errors="replace")


def open_text(window: GameWindow, text: str) -> None:
    file = clipboard_file(text)

    def show(levels: list[Level]) -> None:
        title = levels[0].title if len(levels) == 1 else None
        name = (title or _("Pasted")).replace("/", " ") + suffix_for(levels[0].kind)
        _show(window, _kept(window, name, file[1], levels))

    levels_then(window, file, show)


def _kept(window: GameWindow, name: str, data: bytes, levels: list[Level]) -> Pack:
    try:
        path = window.my_levels.keep(name, data)
    except GameError as error:
        window.tell(error.message, bad=True)
        return Pack.of(Path(name).stem, levels)
    return Pack.of(path.stem, levels, path)


def _show(window: GameWindow, pack: Pack) -> None:
    window.scenes.unwind()
    if len(pack.levels) == 1:
        window.scenes.push("play", Playlist(pack))
    else:
        window.scenes.push("picker", first=pack)
