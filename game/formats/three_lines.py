"""A maze in three lines: `4x4`, the walls as `[3,0][1,2]`, and the type of search."""

import re

from game.core.errors import GameError, LevelError, Message
from game.core.level import Collection, Level
from game.formats.grids.lists import find_lists
from game.formats.limits import check_bytes, check_levels
from game.formats.source import Source, on_line
from game.maze.rules import Maze, check_size

_MAZE = re.compile(
    r"^[ \t]*+(?P<rows>[0-9]{1,9})[ \t]*+[x×][ \t]*+(?P<columns>[0-9]{1,9})[ \t]*+\n\s*+"
    r"(?:(?P<walls>(?>[\[(][^\n]*+\s*+)++)|(?=[bd]fs\b))(?:(?P<search>[a-z][a-z*-]*+)[ \t]*+\n)?",
    re.IGNORECASE | re.MULTILINE,
)
_WALL = re.compile(r"[\[(]\s*+([0-9]{1,9})\s*+[,;]\s*+([0-9]{1,9})\s*+[\])]")
_BETWEEN_WALLS = re.compile(r"[\s,;\[\]]")


def read(source: Source) -> Collection | None:
    text, options = source.text, source.options
    if options.legend or not _MAZE.search(text, 0, 4096):
        return None
    if find_lists(text[:65536]):
        # The brackets under the size hold rows, and not walls.
        return None
    levels: list[Level] = []
    passed_over: list[str] = []
    end, line, cells = 0, 1, 0
    for found in _MAZE.finditer(text):
        above = text[end : found.start()]
        line += above.count("\n")
        size = int(found["rows"]), int(found["columns"])
        walls = found["walls"] or ""
        content: Maze | Message
        try:
            check_size(*size)
            if rest := _BETWEEN_WALLS.sub("", _WALL.sub("", walls)):
                raise LevelError("walls are written as [row,column], not as {text}", text=repr(rest[:20]))
            pairs = ((int(wall[1]), int(wall[2])) for wall in _WALL.finditer(walls))
            content = Maze.from_cells(size, pairs, (), options.start, options.exit)
            cells += content.size
        except GameError as error:
            content = on_line(line + 1, error)
        lines = [words.strip() for words in above.split("\n") if words.strip()]
        title = lines[-1] if lines else None
        passed_over += lines[:-1]
        levels.append(Level("maze", content, len(levels) + 1, title, search=found["search"]))
        check_levels(len(levels))
        check_bytes(cells)
        end, line = found.end(), line + found.group().count("\n")
    rest = text[end:].strip()
    if len(levels) == 1 and rest.count("\n") > 1 and not levels[0].search:
        # They were a start and an exit, above a drawn grid.
        return None
    if rest:
        raise GameError(on_line(line, GameError("expected a type of search, not {text}", text=repr(rest[:20]))))
    return Collection(levels, passed_over=tuple(passed_over))
