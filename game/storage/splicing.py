"""Put a change into a file's bytes, and leave every other byte alone.

Each result is read back. If the change is not there, or any other level reads differently, it is refused.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game import loader
from game.core.errors import GameError, printable
from game.core.kind import PLAIN_TOML
from game.core.level import Collection, Level
from game.formats import plain_toml_splice, slc_splice, sok_splice, toml_splice
from game.formats.changes import EDITABLE, Change, field_of
from game.formats.exact_text import Edit, ExactText, SpliceError
from game.formats.source import Options, Source
from game.kinds import KINDS

Facts = dict[str, object]
"""What a level reads as."""

_APPENDERS = {
    PLAIN_TOML: plain_toml_splice.append,
    "TOML": toml_splice.append,
    "SOK": sok_splice.append,
    "SLC": slc_splice.append,
}


def takes(collection: Collection, kind: str) -> bool:
    """Whether a level of this kind can be saved into the file."""
    files = KINDS[kind].files
    is_writable = collection.format in (files.own_format, *files.also_saved_into)
    return is_writable and all(level.kind == kind for level in collection.levels)


class LevelFile:
    """Each method gives the file's new bytes, or raises `SpliceError`. Some give the levels in those bytes too."""

    def __init__(self, data: bytes, name: str, options: Options | None = None) -> None:
        self._name, self._options = name, options or Options()
        self.collection = loader.load_bytes(data, name, self._options, allow_invalid=True)
        self.levels = self.collection.levels
        self._exact = ExactText(Source(data, self._options))
        self._text = self._exact.text

    def with_change(self, index: int, change: Change) -> tuple[bytes, list[Level]]:
        self._check_format(self.levels[index].kind)
        ways: Iterator[list[Edit]]
        if self.collection.format == "TOML":
            ways = toml_splice.change(self._text, index, change, self._options.legend)
        elif self.collection.format == PLAIN_TOML:
            ways = plain_toml_splice.change(self._text, index, change)
        elif self.collection.format == "SLC":
            ways = slc_splice.change(self._text, index, change)
        else:
            ways = sok_splice.change(self._text, index, change)
        wanted = list(map(_facts, self.levels))
        wanted[index]["board"] = change.board or wanted[index]["board"]
        if change.board and self.collection.format == PLAIN_TOML:
            wanted[index]["solutions"] = [change.solution] if change.solution else []
        for name, value in change.fields.items():
            wanted[index][name] = printable(str(value or ""))
        return self._first_that_reads_as(wanted, index, ways)

    def with_new_level(self, level: Level) -> tuple[bytes, list[Level]]:
        self._check_format(level.kind)
        level = replace(level, number=len(self.levels) + 1)
        append = _APPENDERS[self.collection.format]
        wanted = [*map(_facts, self.levels), _facts(level)]
        return self._first_that_reads_as(wanted, len(self.levels), append(self._text, level))

    def with_solutions(self, solutions: dict[int, str]) -> bytes:
        """By each level's index."""
        if self.collection.format != "SOK":
            raise SpliceError("{format} has no place for solutions", format=self.collection.format)
        new = {index: moves for index, moves in solutions.items() if is_new_to(self.levels[index], moves)}
        wanted = list(map(_facts, self.levels))
        for index, moves in new.items():
            wanted[index]["solutions"] = [*(stored.moves for stored in self.levels[index].stored_moves), moves]
        return self._first_that_reads_as(wanted, None, [sok_splice.add_solutions(self._text, new)])[0]

    def with_plain_boards(self) -> bytes:
        edits = sok_splice.plain_boards(self._text, self.levels)
        return self._first_that_reads_as(list(map(_facts, self.levels)), None, [edits])[0]

    def _check_format(self, kind: str) -> None:
        if not takes(self.collection, kind):
            raise SpliceError("the editor does not write its format")

    def _first_that_reads_as(
        self, wanted: list[Facts], edited: int | None, ways: Iterable[list[Edit]]
    ) -> tuple[bytes, list[Level]]:
        for edits in ways:
            data = self._exact.with_edits(edits)
            try:
                levels = loader.load_bytes(data, self._name, self._options, allow_invalid=True).levels
            except GameError:
                continue
            if len(levels) != len(wanted):
                continue
            found = list(map(_facts, levels))
            if edited is not None:
                self._forgive_defaults(found[edited], wanted[edited], edited + 1)
            if found == wanted:
                return data, levels
        raise SpliceError("it would not read back as it should")

    def _forgive_defaults(self, found: Facts, wanted: Facts, number: int) -> None:
        """A level with no author has the collection's, and one with no title may get its number."""
        for name, default in (("author", printable(self.collection.author or "").strip()), ("title", str(number))):
            if not wanted[name] and found[name] == default:
                found[name] = ""


def is_new_to(level: Level, moves: str) -> bool:
    return all(stored.moves.lower() != moves.lower() for stored in level.stored_moves)


def _facts(level: Level) -> Facts:
    facts: Facts = {name: printable(field_of(level, name)) for name in EDITABLE}
    facts["board"] = level.board or level.invalid_rows
    facts["solutions"] = [stored.moves for stored in level.stored_moves]
    return facts
