"""The file of `solve --output`, which is kept up to date as a batch goes on."""

import contextlib
import os
import time
from dataclasses import replace
from pathlib import Path

from game import loader
from game.cli import outputs, signals
from game.core.errors import GameError
from game.core.level import Collection, Level, StoredMoves
from game.formats import sok
from game.formats.exact_text import SpliceError
from game.kinds import KINDS
from game.storage.files import check_writable, is_stream, write_atomically
from game.storage.level_files import check_name, write_text
from game.storage.splicing import LevelFile, is_new_to

_SECONDS_BETWEEN_SAVES = 2.0
_SHARE_FOR_SAVING = 0.05


class SolutionsFile:
    def __init__(self, path: Path, file: str, collection: Collection, to_solve: list[Level]) -> None:
        """All that could stop the saving is checked now, before the work."""
        kind = collection.levels[0].kind
        if KINDS[kind].files.own_format != "SOK":
            raise GameError("--output writes Sokoban collections: for {kind}s, use --json", kind=kind)
        self._path, self._collection = path, collection
        self._in_place = outputs.is_input(path, file)
        self._found: dict[int, str] = {}
        self._earlier: dict[object, tuple[StoredMoves, ...]] = {}
        """What an earlier run left in the file. It stays there until this one is complete."""
        self._saved = 0
        self._save_at = time.monotonic() + _SECONDS_BETWEEN_SAVES
        check_writable(path)
        if self._in_place:
            # A rehearsal with made-up moves. Nothing is written.
            self._spliced({level.number: "uR" for level in to_solve if not level.error})
        else:
            check_name(path, "SOK")
            outputs.warn_of_losses(collection, "SOK")
            self._earlier = _solutions_in(path)

    def add(self, level: Level, moves: str) -> None:
        self._found[level.number] = moves

    def save_now_and_then(self) -> None:
        """So that even a kill or a power cut loses little. The last save reports any refusal."""
        began = time.monotonic()
        if began < self._save_at or len(self._found) == self._saved or is_stream(self._path):
            return
        with contextlib.suppress(GameError):
            self.save()
        took = time.monotonic() - began
        self._save_at = time.monotonic() + max(_SECONDS_BETWEEN_SAVES, took / _SHARE_FOR_SAVING)

    def save(self, is_complete: bool = False) -> None:
        if is_complete:
            self._earlier = {}
        elif not self._found and os.path.exists(self._path):
            return
        with signals.undisturbed():
            if not self._in_place:
                levels = list(map(self._with_solution, self._collection.levels))
                write_text(self._path, sok.write(replace(self._collection, levels=levels)))
            elif self._found:
                write_atomically(self._path, self._spliced(self._found))
            self._saved = len(self._found)

    def _with_solution(self, level: Level) -> Level:
        if (moves := self._found.get(level.number)) and is_new_to(level, moves):
            level = replace(level, stored_moves=(StoredMoves(moves), *level.stored_moves))
        earlier = [stored for stored in self._earlier.get(level.content, ()) if is_new_to(level, stored.moves)]
        return replace(level, stored_moves=(*level.stored_moves, *earlier))

    def _spliced(self, found: dict[int, str]) -> bytes:
        """The file is read again, since it may have been edited during a long batch."""
        try:
            file = LevelFile(loader.read_bytes(self._path), self._path.name)
            places = {level.content: index for index, level in enumerate(file.levels)}
            solutions = {}
            for number, moves in found.items():
                puzzle = self._collection.levels[number - 1].puzzle
                is_unmoved = number <= len(file.levels) and file.levels[number - 1].content == puzzle
                if is_unmoved or puzzle in places:
                    solutions[number - 1 if is_unmoved else places[puzzle]] = moves
            return file.with_solutions(solutions)
        except SpliceError as error:
            raise outputs.refuse_in_place(self._path, error.message) from None


def _solutions_in(path: Path) -> dict[object, tuple[StoredMoves, ...]]:
    try:
        levels = [] if is_stream(path) else loader.load_file(path).levels
    except GameError:
        return {}
    return {level.content: level.stored_moves for level in levels if level.stored_moves}
