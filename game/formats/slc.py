"""Sokoban collections in XML (`.slc`)."""

import io
import re
from collections.abc import Iterator
from xml.etree import ElementTree

from game.core.errors import GameError, Message
from game.core.level import Collection, Level
from game.core.puzzle import Puzzle
from game.formats import other_formats
from game.formats.limits import check_bytes, check_levels
from game.formats.sok_board import read_board
from game.formats.source import Source

_XML = re.compile(r"\s*+<(?:\?xml|!DOCTYPE|!--|SokobanLevels|svg\b|html\b)", re.IGNORECASE)
_OURS = re.compile(r"<(?:\w++:)?(?:Level|SokobanLevels)")
_ROOT = re.compile(r"<(?:\w++:)?([A-Za-z][\w.-]*+)")
_ENCODING = re.compile(r"""encoding\s*+=\s*+["']([^"']{1,40})""")
_KNOWN_ATTRIBUTES = ("Id", "Width", "Height", "MaxWidth", "MaxHeight", "Copyright")


def read(source: Source) -> Collection | None:
    if not _XML.match(source.text):
        return None
    if "<!ENTITY" in source.text:
        raise GameError("the XML declares entities, and the limit is none: they can expand without end")
    if not _OURS.search(source.text) and (root := _ROOT.search(source.text)):
        other_formats.refuse_markup(root[1])
    check_levels(source.text.count("</Level>"))
    levels: list[Level] = []
    about: dict[str, str] = {}
    passed_over: list[str] = []
    expanded = 0
    for event, tag, element in _elements(source):
        if (event, tag) == ("start", "LevelCollection"):
            about["Author"] = element.get("Copyright", "").strip()
            passed_over += _other_attributes(element)
        elif (event, tag) == ("end", "Level"):
            levels.append(_level(len(levels) + 1, element, about.get("Author")))
            check_levels(len(levels))
            expanded += sum(map(len, levels[-1].board or ()))
            check_bytes(expanded)
            passed_over += _other_attributes(element)
            element.clear()
        elif event == "end" and tag in ("Title", "Description", "Email", "Url"):
            about[tag] = " ".join((element.text or "").split())
        elif event != "start" and tag != "L" and (text := (element.text or "").strip()):
            passed_over.append(text)
    title, author = about.pop("Title", None), about.pop("Author", None)
    notes = tuple(f"{name}: {text}" for name, text in about.items() if text)
    return Collection(levels, title or None, author or None, notes, tuple(passed_over))


def _other_attributes(element: ElementTree.Element) -> list[str]:
    return [f"{name}={text}" for name, text in element.items() if name not in _KNOWN_ATTRIBUTES]


def _elements(source: Source) -> Iterator[tuple[str, str, ElementTree.Element]]:
    try:
        for event, element in ElementTree.iterparse(io.BytesIO(source.data.lstrip()), ("start", "end", "comment")):
            yield event, "" if event == "comment" else element.tag.rpartition("}")[2], element
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        is_lacking = not isinstance(error, ElementTree.ParseError) or "encoding" in str(error)
        if is_lacking and (declared := _ENCODING.search(source.text, 0, 200)):
            raise GameError(
                "the XML declares the encoding {name}, and cannot be read in it: save it as UTF-8, and declare that",
                name=declared[1],
            ) from None
        raise GameError("the XML is malformed: {cause}", cause=error) from None


def _level(number: int, element: ElementTree.Element, author: str | None) -> Level:
    content: Puzzle | Message
    rows = tuple(row.text or "" for row in element.iterfind("{*}L"))
    try:
        content, rows = read_board("\n".join(rows)), ()
    except GameError as error:
        content = error.message
    author = element.get("Copyright") or author or None
    title = element.get("Id", "").strip()
    return Level("warehouse", content, number, title or None, author, invalid_rows=rows)
