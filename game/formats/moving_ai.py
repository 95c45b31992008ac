"""Grid maps from the Moving AI pathfinding benchmarks."""

import re

from game.core.errors import GameError, LevelError
from game.core.level import Collection, Level
from game.formats.grids.alphabets import MOVING_AI, strictly_by
from game.formats.grids.reading import MAZE, translate
from game.formats.grids.sheet import Sheet
from game.formats.source import Source, on_line
from game.maze.rules import Maze, check_size

_HEADER = re.compile(
    r"^[ \t]*+type[ \t]++\w++\s++(height|width)\s++([0-9]{1,9})\s++(?:height|width)\s++([0-9]{1,9})\s++map\s*\n",
    re.IGNORECASE | re.MULTILINE,
)


def read(source: Source) -> Collection | None:
    header = _HEADER.search(source.text, 0, 4096)
    if not header:
        return None
    height, width = int(header[2]), int(header[3])
    if header[1].lower() == "width":
        height, width = width, height
    check_size(height, width)
    rows = source.text[header.end() :].split(maxsplit=height)
    line = header.string.count("\n", 0, header.end()) + 1
    try:
        if not rows or len(rows) != height or len(rows[0]) != width:
            raise LevelError("the rows do not fit the size {size}", size=f"{height} x {width}")
        sheet = Sheet.of_rows(rows)
        rows = translate(sheet, MAZE, strictly_by(MOVING_AI, sheet))
        cells = "".join(rows)
        if "0" not in cells:
            raise LevelError("the map has no open cell")
        start = source.options.start or divmod(cells.index("0"), width)
        exit = source.options.exit or divmod(cells.rindex("0"), width)
        above = tuple(words for words in source.text[: header.start()].split("\n") if words.strip())
        return Collection([Level("maze", Maze(rows, start, exit))], passed_over=above)
    except GameError as error:
        raise GameError(on_line(line, error)) from None
