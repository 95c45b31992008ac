"""What the user changed in a level."""

from typing import NamedTuple

from game.core.level import Level

EDITABLE = ("title", "author", "search", "tip", "fog", "rival")


class Change(NamedTuple):
    old_board: list[str] | None
    board: list[str] | None
    """None if it is as it was."""
    fields: dict[str, str | int | None]
    """Only those that differ, with their new values."""
    solution: str | None = None
    """The shortest for the new board, if that is known."""

    @classmethod
    def between(cls, old: Level, new: Level) -> "Change":
        board = new.board if new.board != old.board else None
        fields = {name: getattr(new, name) for name in EDITABLE if field_of(new, name) != field_of(old, name)}
        return cls(old.board, board, fields, new.stored_moves[0].moves if new.stored_moves else None)


def field_of(level: Level, name: str) -> str:
    """As the editor holds it: with no spaces around it, and empty when it is not set."""
    return str(getattr(level, name) or "").strip()
