"""Mazes drawn in text, one or several to a file, each perhaps under a title and a size line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from game.core.errors import GameError, LevelError, Message, printable
from game.core.level import Collection, Level
from game.formats.alphabets import BUILT_IN, DIGITS, PICTURE, Alphabet, best_fit, read_legend
from game.formats.limits import MAX_LEVELS, check_levels
from game.formats.maze_rows import SEPARATORS, build, cells_of, too_large
from game.formats.source import Options, Source, on_line
from game.maze.rules import MAX_SIDE, Maze, check_size

_SIZE = re.compile(r'[\s"]*+([0-9]{1,9})(?:[\s,;x×"]++([0-9]{1,9}))?[\s,;"]*+', re.IGNORECASE)
_GAP = re.compile(f"[{SEPARATORS}]+")
_WORD = re.compile(r"[^\W\d_]{3,}")
_TITLE_MARK = re.compile(r"^(?:title:|# |//)\s*", re.IGNORECASE)
_RULE = re.compile(r"([-=_*])\1\1+|sep=")
"""A line that says nothing: a rule, or a spreadsheet's note of its separator."""


@dataclass
class _Block:
    """One maze's lines, as they stand in the file."""

    line: int
    title: str | None
    size: str | None
    chunks: list[str] = field(default_factory=list)


def read(source: Source) -> Collection:
    legend = read_legend(source.options.legend) if source.options.legend else None
    passed_over: list[str] = []
    blocks = list(islice(_blocks(source.text, legend, passed_over), MAX_LEVELS + 1))
    check_levels(len(blocks))
    blocks = _join_double_spaced(blocks)
    levels = [_level(number, block, legend, source.options) for number, block in enumerate(blocks, 1)]
    return Collection(levels, passed_over=tuple(passed_over))


def _tokens(legend: Alphabet | None) -> re.Pattern[str]:
    """Whole runs of clean rows, and of blank lines, match at once, so a huge file is refused quickly."""
    gap = f"[{SEPARATORS}]"
    rows = []
    for alphabet in [legend] if legend else BUILT_IN:
        symbols = alphabet.symbols.replace(" ", "")
        symbol = f"[{re.escape(symbols + symbols.upper())}]"
        if " " in alphabet.symbols:
            rows.append(f"(?>{gap}*+{symbol}++)++")
        else:
            rows.append(f"{gap}*+{symbol}(?:{symbol}++|(?>{gap}++{symbol})*+)")
    row = "|".join(f"{row}{gap}*+\n" for row in rows)
    return re.compile(f"(?P<rows>(?>{row})++)|(?P<blank>[{SEPARATORS}\n]*\n)|[^\n]*+\n")


def _blocks(text: str, legend: Alphabet | None, passed_over: list[str]) -> Iterator[_Block]:
    """Only the last line above a maze is its title. Other text goes to `passed_over`."""
    block: _Block | None = None
    title = size = None
    line = 1
    for token in _tokens(legend).finditer(text):
        chunk = token.group()
        if token.lastgroup == "blank" and not (block and _is_open_row(chunk, block)):
            is_row = False
        elif token.lastgroup:
            is_row = True
        else:
            is_row = not _SIZE.fullmatch(chunk) and _is_mistyped_row(chunk, legend)
            is_row = is_row or bool(block and _continues(chunk, block))
        if is_row and not block and _is_size_alone(chunk, size):
            size = chunk
        elif is_row:
            block = block or _Block(line, title, size)
            block.chunks.append(chunk)
            title = size = None
        else:
            if block:
                yield block
            block = None
            if _SIZE.fullmatch(chunk):
                passed_over += [title] if title and size else []
                title, size = (size.strip() if size else title), chunk
            elif (words := chunk.strip(SEPARATORS + "\n")) and not _RULE.fullmatch(words):
                passed_over += [title] if title else []
                title = _TITLE_MARK.sub("", words)
        line += chunk.count("\n")
    passed_over += [left.strip() for left in (title, size) if left]
    if block:
        yield block


def _is_size_alone(chunk: str, size: str | None) -> bool:
    """A line such as `10` with no row under it is a size or a number, not a maze."""
    return not size and chunk.count("\n") == 1 and bool(re.fullmatch("1[01]{0,2}", chunk.strip(SEPARATORS + "\n")))


def _is_open_row(blank: str, block: _Block) -> bool:
    """In a maze whose floor is spaces, a row with no wall looks blank. It is as long as the others."""
    last = block.chunks[-1][:-1].rpartition("\n")[2]
    return blank == " " * len(last) + "\n" and "." not in last and any(wall in last for wall in PICTURE.wall)


def _continues(line: str, block: _Block) -> bool:
    """Whether a line of digits, such as `0020`, is a wrong row of the maze above it rather than a size."""
    last = block.chunks[-1][:-1].rpartition("\n")[2]
    return line.strip().isdigit() and len(line.strip()) == len(last.strip()) > 2


def _is_mistyped_row(line: str, legend: Alphabet | None) -> bool:
    """Tell a row with unknown symbols, which must be reported, from a title, which must not."""
    text = line.strip(SEPARATORS + "\n")[: 2 * MAX_SIDE]
    parts = _GAP.split(text)
    if _RULE.fullmatch(text) or text.startswith(("//", "::", "Title:")):
        return False
    # A spreadsheet's row may have a word, or an error such as #DIV/0!, in one of its cells.
    cells = sum(len(part) == 1 for part in parts)
    if cells > 2 and cells >= len(parts) - 1:
        return True
    if any(word.istitle() for word in _WORD.findall(text)) or re.fullmatch(r"#\s?[0-9]+", text):
        return False
    for alphabet in [legend] if legend else BUILT_IN:
        ground = sum(map(text.lower().count, (alphabet.wall + alphabet.open).replace(" ", "")))
        known = sum(map(text.lower().count, set(alphabet.symbols + SEPARATORS)))
        if ground and known * 3 >= len(text) * 2 and (len(parts) == 1 or not _WORD.search(text)):
            return True
    return len(parts) == 1 and len(text) > 2 and sum(symbol.isalnum() for symbol in text) * 2 < len(text)


def _join_double_spaced(blocks: list[_Block]) -> list[_Block]:
    """A blank line after every row does not make each row a maze."""
    rows = ["".join(block.chunks) for block in blocks]
    if len(blocks) < 2 or any(row.count("\n") > 1 for row in rows) or any(b.title or b.size for b in blocks[1:]):
        return blocks
    if sum("m" in row.lower() or "s" in row.lower() for row in rows) > 1:
        return blocks
    return [_Block(blocks[0].line, blocks[0].title, blocks[0].size, rows)]


def _level(number: int, block: _Block, legend: Alphabet | None, options: Options) -> Level:
    content: Maze | Message
    alphabet = legend
    try:
        text = "".join(block.chunks)
        if text.count("\n") > MAX_SIDE + 1:
            raise too_large()
        lines = text.split("\n")[:-1]
        if not block.size and _starts_with_size(lines):
            block.size = lines.pop(0)
            block.line += 1
        alphabet = legend or best_fit(lines)
        rows = cells_of(lines, alphabet)
        if block.size and not _fits(block.size, rows) and block.size.strip() == str(number) and not block.title:
            block.title, block.size = str(number), None
        content = build(rows, alphabet, options)
        if block.size and not _fits(block.size, rows):
            check_size(*_read_size(block.size))
            raise LevelError(
                "the size line says {size}, but the grid has {rows} rows of {columns}",
                size=block.size.strip(SEPARATORS + "\n"),
                rows=len(rows),
                columns=len(rows[0]),
            )
    except GameError as error:
        content = on_line(block.line, error)
    return Level("maze", content, number, block.title, search="backtrack" if alphabet is DIGITS else None)


def _starts_with_size(lines: list[str]) -> bool:
    """`10` and `101` could be rows. They are not when they are narrower than the row below."""
    if len(lines) < 2 or not _SIZE.fullmatch(lines[0]):
        return False
    first, second = (_GAP.sub("", line) for line in lines[:2])
    if best_fit(lines[1:]) is not DIGITS:
        return True
    return len(first) != len(second) and (_read_size(lines[0])[0] in (len(second), len(lines) - 1) or first == "1")


def _read_size(line: str) -> tuple[int, int]:
    numbers = [int(number) for number in re.findall("[0-9]+", line)]
    return numbers[0], numbers[-1]


def _fits(size: str, rows: list[str]) -> bool:
    return sorted(_read_size(size)) == sorted((len(rows), len(rows[0])))


def write(collection: Collection) -> str:
    """Write mazes as 0/1/m/e grids, each under its title."""
    blocks = []
    for level in collection.levels:
        maze = level.puzzle
        if isinstance(maze, Maze) and not maze.is_drawable():
            raise GameError("a grid cannot show the start or exit of level {number}: write TOML", number=level.number)
        blocks.append("\n".join([*_title_lines(level.title), *maze.board()]) + "\n")
    return "\n".join(blocks)


def _title_lines(title: str | None) -> list[str]:
    return [f"Title: {printable(title)}"] if title else []
