"""The packs that the picker offers, and the levels of the one that is open."""

from game.core.kind import Kind
from game.core.level import Level
from game.play.reading import PackReader
from game.storage.library import MyLevels, Pack, bundled_packs
from game.storage.progress import Progress


def packs_to_offer(my_levels: MyLevels, kind: Kind | None, first: Pack | None) -> list[Pack]:
    """A kind's bundled packs, and then the user's. A bundled pack that is asked for comes alone."""
    if first and first.is_bundled:
        return [first]
    packs = [pack for pack in bundled_packs() if kind and kind.name in pack.kinds] + my_levels.packs()
    if first:
        # It has been read already, so it takes the place of its own entry.
        packs = [first if pack.files == first.files else pack for pack in packs]
        if first not in packs:
            packs.insert(0, first)
    return packs


class Shelf:
    def __init__(self, packs: list[Pack], kind: Kind | None, progress: Progress) -> None:
        """With a kind, the levels of any other are left out."""
        self.packs, self._kind, self._progress = packs, kind, progress
        self.reader = PackReader()
        self.pack = Pack.of("", [])
        self.levels: list[Level] = []

    def open(self, pack: Pack) -> None:
        """A large one has no levels until the reader is done, and is then opened again."""
        self.reader.begin(pack)
        self.pack = pack
        self.levels = [] if self.reader.is_busy else self.levels_of(pack)

    def neighbour(self, by: int) -> Pack:
        return self.packs[(self.packs.index(self.pack) + by) % len(self.packs)]

    def levels_of(self, pack: Pack) -> list[Level]:
        return [level for level in pack.levels if self._kind is None or level.kind == self._kind.name]

    def first_unsolved(self, start: int) -> int:
        """`start` itself, if all from there on are solved."""
        return next((at for at in range(start, len(self.levels)) if not self._is_solved(self.levels[at])), start)

    def _is_solved(self, level: Level) -> bool:
        return not level.error and self._progress.is_finished(level.puzzle)
