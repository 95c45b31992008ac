"""The edits that put a change into an SLC file. New text is ASCII, so it suits whatever encoding is declared."""

import re
from collections.abc import Iterator
from html import escape

from game.core.level import Level
from game.formats.changes import Change
from game.formats.drawn_rows import DrawnRow, redraw
from game.formats.exact_text import Edit

_ATTRIBUTES = {"title": "Id", "author": "Copyright"}
# Comments and raw text are matched too, so that no tag is found inside one.
_TAG = re.compile(
    r"""<!--.*?-->|<!\[CDATA\[.*?\]\]>|<(?P<name>/?[\w:]++)(?>[^<>"']++|"[^"]*+"|'[^']*+')*+>""", re.DOTALL
)
_ATTRIBUTE = re.compile(r"""\s++(?P<name>[\w:.-]++)\s*+=\s*+(?P<value>"[^"]*+"|'[^']*+')""")


def _tags(text: str, name: str) -> list[re.Match[str]]:
    return [tag for tag in _TAG.finditer(text) if tag["name"] == name]


def change(text: str, index: int, changes: Change) -> Iterator[list[Edit]]:
    tag = _tags(text, "Level")[index]
    edits = [_set(tag, _ATTRIBUTES[name], value) for name, value in changes.fields.items() if name in _ATTRIBUTES]
    if rows := changes.board:
        if old := list(_rows(text, tag.end())):
            edits += redraw(old, rows, lambda row: f"<L>{row}</L>")
        sizes = {"Width": max(map(len, rows)), "Height": len(rows)}
        edits += [_set(tag, name, size) for name, size in sizes.items() if _attribute(tag, name)]
        edits += _make_room(text, rows)
    yield edits


def _rows(text: str, start: int) -> Iterator[DrawnRow]:
    opening = None
    for tag in _TAG.finditer(text, start):
        if tag["name"] == "/Level":
            return
        if tag["name"] == "L" and tag.group().endswith("/>"):
            yield DrawnRow("", *tag.span(), _indent_at(text, tag.start()))
        elif tag["name"] == "L":
            opening = tag
        elif tag["name"] == "/L" and opening:
            cells = text[opening.end() : tag.start()].rstrip()
            yield DrawnRow(cells, opening.start(), tag.end(), _indent_at(text, opening.start()))


def _indent_at(text: str, place: int) -> str:
    """The line end and the indent before a tag, or nothing if it does not begin its line."""
    before = text[text.rfind("\n", 0, place) : place]
    return before if before.isspace() else ""


def _attribute(tag: re.Match[str], name: str) -> re.Match[str] | None:
    return next((found for found in _ATTRIBUTE.finditer(tag.string, *tag.span()) if found["name"] == name), None)


def _quoted(value: object) -> str:
    text = escape(str(value), quote=False).replace('"', "&quot;")
    return '"' + text.encode("ascii", "xmlcharrefreplace").decode() + '"'


def _set(tag: re.Match[str], name: str, value: object) -> Edit:
    found = _attribute(tag, name)
    if found and found["value"][1:-1] == str(value):
        return Edit(found.end(), found.end())
    if found:
        return Edit(*found.span("value"), _quoted(value or ""))
    return Edit(tag.end("name"), tag.end("name"), f" {name}={_quoted(value)}" if value else "")


def _make_room(text: str, rows: list[str]) -> Iterator[Edit]:
    """Other programs size their boards by the collection's greatest width and height."""
    for tag in _tags(text, "LevelCollection")[:1]:
        for name, size in (("MaxWidth", max(map(len, rows))), ("MaxHeight", len(rows))):
            found = _attribute(tag, name)
            if found and re.fullmatch("[0-9]{1,9}", most := found["value"][1:-1]) and int(most) < size:
                yield _set(tag, name, size)


def append(text: str, level: Level) -> Iterator[list[Edit]]:
    rows = level.puzzle.board()
    values = {"Id": level.title or level.number, "Width": max(map(len, rows)), "Height": len(rows)}
    values |= {"Copyright": level.author} if level.author else {}
    attributes = "".join(f" {name}={_quoted(value)}" for name, value in values.items())
    for last in _tags(text, "/Level")[-1:]:
        indent = _indent_at(text, last.start())
        inside = "".join(f"{indent and indent + '  '}<L>{row}</L>" for row in rows)
        element = f"{indent}<Level{attributes}>{inside}{indent}</Level>"
        yield [Edit(last.end(), last.end(), element), *_make_room(text, rows)]
