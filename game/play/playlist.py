"""A level among its neighbours, for "next" and "previous"."""

from dataclasses import dataclass, replace
from itertools import zip_longest

from game.core.errors import Message
from game.core.level import Collection, Level
from game.kinds import KINDS
from game.language import _, translate
from game.loader import pick
from game.storage.library import Pack, bundled_packs


@dataclass(frozen=True)
class Playlist:
    pack: Pack
    index: int = 0
    then: tuple[Pack, ...] = ()
    """The packs that follow this one."""
    tour: bool = False
    """A tour goes on by itself, and starts again when it ends."""
    is_trial: bool = False
    """The editor is waiting underneath."""
    journey: str = ""
    """The kind whose journey the player is on. A pack may lie on two."""

    @property
    def level(self) -> Level:
        return self.pack.levels[self.index]

    def off_tour(self) -> "Playlist":
        return replace(self, then=(), tour=False) if self.tour else self

    def moved(self, by: int) -> "Playlist | None":
        """The nearest valid level in a direction."""
        levels = self.pack.levels
        for index in range(self.index + by, len(levels) if by > 0 else -1, by):
            if not levels[index].error:
                return replace(self, index=index)
        packs = (*self.then, self.pack) if self.tour else self.then
        return Playlist(packs[0], 0, packs[1:], self.tour, journey=self.journey) if by > 0 and packs else None


def tour(kind: str | None = None, number: int = 1) -> Playlist:
    """Every bundled level, or those of one kind, from the one of this number. The kinds take turns."""
    by_kind = [[level for pack in bundled_packs() for level in pack.levels if level.kind == each] for each in KINDS]
    classics = [level for pack in bundled_packs() if len(pack.kinds) > 1 for level in pack.levels]
    others = [level for pair in zip_longest(*by_kind) for level in pair if level and level not in classics]
    chosen = [level for level in classics + others if kind in (None, level.kind)]
    pack = Pack.of(Message("AI demo").template, [replace(level, number=at) for at, level in enumerate(chosen, 1)])
    pack.is_bundled = True
    return Playlist(pack, pick(Collection(pack.levels), number).number - 1, tour=True)


def pack_name(pack: Pack) -> str:
    return translate(pack.name) if pack.is_bundled else pack.name


def level_name(pack: Pack, level: Level) -> str:
    if not level.title or level.title.isdigit():
        return _("Level {number}", number=level.title or level.number)
    return translate(level.title) if pack.is_bundled else level.title
