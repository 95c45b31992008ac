"""Edit the keys of a level's table in a TOML text, and leave the rest of the text alone."""

import tomllib
from dataclasses import dataclass, field

from game.formats.exact_text import Edit
from game.formats.toml_statements import Statement, statements
from game.formats.toml_values import write_value


@dataclass
class Table:
    """One level's statements, and the edits to them so far."""

    text: str
    end: int
    """Where a new statement goes: after the last, and so above any comment on the next level."""
    keys: dict[str, Statement] = field(default_factory=dict)
    edits: list[Edit] = field(default_factory=list)

    def written(self, key: str) -> str:
        return self.text[self.keys[key].value_start : self.keys[key].value_end]

    def set(self, key: str, value: str) -> None:
        if key not in self.keys:
            self.edits.append(Edit(self.end, self.end, f"{key} = {value}\n"))
        elif _parse(value) != _parse(self.written(key)):
            self.edits.append(Edit(self.keys[key].value_start, self.keys[key].value_end, value))

    def set_fields(self, fields: dict[str, str | int | None]) -> None:
        for name, value in fields.items():
            if value:
                self.set(name, write_value(value))
            else:
                self.remove(name)

    def remove(self, key: str) -> None:
        if statement := self.keys.get(key):
            comment = self.text.find("#", statement.value_end, statement.end)
            self.edits.append(Edit(statement.start, statement.end if comment < 0 else comment))


def _parse(value: str) -> object:
    return tomllib.loads(f"value = {value}")["value"]


def tables_in(text: str) -> tuple[Table, list[Table]]:
    """What stands above the first header, and the table under each."""
    top = Table(text, 0)
    headed: list[Table] = []
    for statement in statements(text):
        if statement.is_header and "." not in text[statement.start : statement.value_end]:
            headed.append(Table(text, statement.end))
        else:
            table = headed[-1] if headed else top
            table.keys[statement.key], table.end = statement, statement.end
    return top, headed
