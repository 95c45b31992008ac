"""The edits that put a change into a file of plain TOML."""

from collections.abc import Iterator

from game.core.level import Level
from game.formats.changes import Change
from game.formats.exact_text import Edit
from game.formats.plain_toml import write_grid, write_level
from game.formats.toml_tables import tables_in


def change(text: str, index: int, changes: Change) -> Iterator[list[Edit]]:
    table = tables_in(text)[1][index]
    table.set_fields(changes.fields)
    if changes.board:
        table.set("grid", write_grid(changes.board))
        # The old solution might still win, and would then give a par that is too high.
        table.set_fields({"solution": changes.solution})
    yield table.edits


def append(text: str, level: Level) -> Iterator[list[Edit]]:
    gap = "" if text.endswith("\n\n") else "\n"
    yield [Edit(len(text), len(text), gap + write_level(level))]
