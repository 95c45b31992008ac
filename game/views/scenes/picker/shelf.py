"""The packs that the picker offers, and the levels of the one that is open."""

from game.core.kind import Kind
from game.core.level import Level
from game.play.reading import PackReader
from game.storage.library import MyLevels, Pack, bundled_packs
from game.storage.progress import Progress


class Shelf:
    def __init__(
        self, my_levels: MyLevels, progress: Progress, kind: Kind | None, first: Pack | None, shows_extras: bool
    ) -> None:
        """With a kind, its bundled packs come before the user's, and the levels of any other kind are left out."""
        self._kind, self._progress = kind, progress
        self.is_one_pack = bool(first and first.is_bundled)
        """A bundled pack that is asked for comes alone."""
        bundled = [pack for pack in bundled_packs() if kind and kind.name in pack.kinds]
        if shows_extras:
            self.packs = [pack for pack in bundled_packs() if pack.is_extra]
        else:
            self.packs = [] if self.is_one_pack else bundled + my_levels.packs()
        if first:
            # It has been read already, so it takes the place of its own entry.
            self.packs = [first if pack.files == first.files else pack for pack in self.packs]
            if first not in self.packs:
                self.packs.insert(0, first)
        self.reader = PackReader()
        self.pack = Pack.of("", [])
        self.levels: list[Level] = []
        self.counts: dict[Pack, str] = {}

    def count_solved(self) -> None:
        """In the bundled packs. The user's would all have to be read."""
        levels = {pack: self._levels_of(pack) for pack in self.packs if pack.is_bundled}
        self.counts = {pack: f"{sum(map(self._is_solved, its))}/{len(its)}" for pack, its in levels.items()}

    def open(self, pack: Pack) -> None:
        """A large one has no levels until the reader is done, and is then opened again."""
        self.reader.begin(pack)
        self.pack = pack
        self.levels = [] if self.reader.is_busy else self._levels_of(pack)

    def neighbour(self, by: int) -> Pack:
        return self.packs[(self.packs.index(self.pack) + by) % len(self.packs)]

    def _levels_of(self, pack: Pack) -> list[Level]:
        return [level for level in pack.levels if self._kind is None or level.kind == self._kind.name]

    def first_unsolved(self, start: int) -> int:
        """`start` itself, if all from there on are solved."""
        return next((at for at in range(start, len(self.levels)) if not self._is_solved(self.levels[at])), start)

    def _is_solved(self, level: Level) -> bool:
        return not level.error and self._progress.is_finished(level.puzzle)
