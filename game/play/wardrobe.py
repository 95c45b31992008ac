"""Which look a level wears. A bundled pack has its own, and the player chooses one for any other."""

from game.kinds import KINDS
from game.storage.library import Pack, campaign
from game.storage.progress import Progress


def looks(kind: str | None = None) -> list[str]:
    """All of them, or those of one kind's packs."""
    return [pack.look for pack in campaign() if kind in (None, *pack.kinds)]


def look_of(pack: Pack, kind: str, progress: Progress) -> str:
    chosen = None if pack.is_bundled else progress.recall(_setting(pack))
    return chosen if chosen in looks() else pack.look or KINDS[kind].look


def wear_next_look(pack: Pack, kind: str, progress: Progress) -> None:
    """It is remembered for the whole collection."""
    names, now = looks(), look_of(pack, kind, progress)
    progress.remember(_setting(pack), names[(names.index(now) + 1) % len(names)] if now in names else names[0])


def _setting(pack: Pack) -> str:
    return f"look of {pack.name!a}"
