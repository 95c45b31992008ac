"""A level in fog whose route was shown outside the game. That is help, until a restart or the level's end."""

from game.core.level import Level
from game.storage.progress import Progress, level_key

_NAME = "routes seen"
# Every stroke in the editor makes another level, so only the latest are kept.
_MOST = 300


def note_route_seen(progress: Progress, level: Level) -> None:
    if level.fog and not level.error:
        key, keys = level_key(level.puzzle), _keys(progress)
        if key not in keys:
            progress.remember(_NAME, [*keys, key][-_MOST:])
            progress.note_help(level.puzzle)


def is_route_seen(progress: Progress, key: str) -> bool:
    return key in _keys(progress)


def forget_route(progress: Progress, key: str) -> None:
    if is_route_seen(progress, key):
        progress.remember(_NAME, [other for other in _keys(progress) if other != key])


def _keys(progress: Progress) -> list[object]:
    keys = progress.recall(_NAME)
    return keys if isinstance(keys, list) else []
