"""The game's own maze file. One maze is a flat table; several are `[[maze]]` tables."""

import re
from typing import Any

from game.core.errors import GameError, LevelError
from game.core.grid import Cell
from game.core.level import Collection, Level
from game.formats.grids import levels as grid_levels
from game.formats.grids.numbers import Stated
from game.formats.grids.sheet import too_large
from game.formats.limits import check_bytes, check_levels
from game.formats.source import Options, Source
from game.formats.toml_statements import comments
from game.formats.toml_values import check_keys, lower_keys, parse, value_of, write_values
from game.maze.rules import MAX_SIDE, MUD, WALL, Maze

_TOML = re.compile(r"^[ \t]*+(?:(?:size|walls|grid|search)[ \t]*+=|\[\[maze\]\])", re.IGNORECASE | re.MULTILINE)
_A_PROGRAM = re.compile(r"""^[ \t]*+(?:grid|maze)[ \t]*+=[ \t]*+[\w.(]*+\[\s*+[\["']""", re.MULTILINE)
"""A list of rows, in a program that has a line such as `size = 5` too."""
_KEYS = ("title", "author", "search", "size", "walls", "mud", "grid", "start", "exit", "tip", "fog", "rival")


def read(source: Source) -> Collection | None:
    if ("=" not in source.text and "[[" not in source.text) or not _TOML.search(source.text):
        return None
    if "[[maze]]" not in source.text and _A_PROGRAM.search(source.text):
        return None
    document = parse(source.text)
    remarks = tuple(comments(source.text))
    if "maze" not in document:
        return Collection([_level(1, document, None, source.options)], passed_over=remarks)
    tables = document.pop("maze")
    tables = tables if isinstance(tables, list) else [tables]
    check_keys(document, ("title", "author"))
    check_levels(len(tables))
    author = value_of(document, "author", str)
    levels: list[Level] = []
    cells = 0
    for table in tables:
        level = _level(len(levels) + 1, lower_keys(table) if isinstance(table, dict) else {}, author, source.options)
        levels.append(level)
        cells += 0 if level.error else level.puzzle.size
        check_bytes(cells)
    return Collection(levels, value_of(document, "title", str), author, passed_over=remarks)


def _pair(key: str, value: object) -> Cell:
    if isinstance(value, list) and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return value[0], value[1]
    raise LevelError("{key} needs two whole numbers, [row, column], not {text}", key=key, text=str(value)[:40])


def _level(number: int, table: dict[str, Any], author: str | None, options: Options) -> Level:
    title = None
    try:
        title = value_of(table, "title", str) or None
        check_keys(table, _KEYS)
        return Level(
            "maze",
            _maze(table, options),
            number,
            title,
            value_of(table, "author", str) or author,
            search=value_of(table, "search", str),
            tip=value_of(table, "tip", str),
            fog=min(max(value_of(table, "fog", int) or 0, 0), 20),
            rival=value_of(table, "rival", str),
        )
    except GameError as error:
        return Level("maze", error.message, number, title)


def _maze(table: dict[str, Any], options: Options) -> Maze:
    start = options.start or (_pair("start", table["start"]) if "start" in table else None)
    exit = options.exit or (_pair("exit", table["exit"]) if "exit" in table else None)
    size = table.get("size")
    size = None if size is None else _pair("size", [size, size] if isinstance(size, int) else size)
    grid = value_of(table, "grid", str)
    if grid is None:
        if size is None:
            raise LevelError("a maze needs either a size and walls, or a grid")
        walls, mud = ([_pair(key, cell) for cell in value_of(table, key, list) or []] for key in ("walls", "mud"))
        return Maze.from_cells(size, walls, mud, start, exit)
    if "walls" in table or "mud" in table or not grid.strip():
        raise LevelError("a maze needs either a size and walls, or a grid")
    if grid.count("\n") > 2 * MAX_SIDE + 2:
        raise too_large()
    lines = [line for line in grid.split("\n") if line.strip()]
    maze = grid_levels.build_maze(grid_levels.understand(lines, options), Stated(), Options(None, start, exit))
    if size and size != (maze.rows, maze.columns):
        raise LevelError("the rows do not fit the size {size}", size=f"{size[0]} x {size[1]}")
    return maze


def write(collection: Collection) -> str:
    if (
        len(collection.levels) == 1
        and not collection.title
        and collection.author in (None, collection.levels[0].author)
    ):
        return write_level(collection.levels[0])
    header = write_values(title=collection.title, author=collection.author)
    return header + "".join("\n[[maze]]\n" + write_level(level) for level in collection.levels)


def write_level(level: Level) -> str:
    maze = level.puzzle
    assert isinstance(maze, Maze)
    text = write_values(
        title=level.title, author=level.author, tip=level.tip, search=level.search, fog=level.fog, rival=level.rival
    )
    if maze.is_drawable():
        # Literal quotes parse nine times faster than the other kind.
        return text + "grid = '''\n" + "\n".join(maze.board()) + "\n'''\n"
    inside = [(row, column) for row in range(maze.rows) for column in range(maze.columns)]
    walls, mud = ([list(cell) for cell in inside if maze.cells[maze.index(*cell)] == kind] for kind in (WALL, MUD))
    cells = {"size": [maze.rows, maze.columns], "walls": walls, "mud": mud}
    cells |= {"start": list(maze.cell(maze.start)), "exit": list(maze.cell(maze.exit))}
    return text + "".join(f"{key} = {value}\n" for key, value in cells.items())
