"""Read a file of grids, or guess at one that does not read."""

from dataclasses import replace

from game.core.errors import GameError, Message
from game.core.level import Collection, Level
from game.formats.grids import levels, lists
from game.formats.grids.alphabets import DIGITS
from game.formats.grids.finding import find_grids
from game.formats.grids.guessing import Guess, first_cut, guess_at
from game.formats.grids.legend import read_legend
from game.formats.grids.margins import Block, Page, share_out
from game.formats.grids.reading import MAZE, Reading
from game.formats.limits import check_bytes
from game.formats.source import Options, Source, on_line
from game.maze.rules import Maze

_MOST_WARNINGS = 5
_MOST_GRIDS_TRIED = 20


def read_picture(source: Source) -> Collection | None:
    return read(source) if source.is_picture else None


def read(source: Source) -> Collection:
    page = _page(source)
    found: list[Level] = []
    cells = 0
    for block in page.blocks:
        level = _level(len(found) + 1, block, page, source.options)
        found.append(level)
        # Short rows are filled up, so a small text could ask for huge boards.
        cells += 0 if isinstance(level.content, Message) else level.content.rows * level.content.columns
        check_bytes(cells)
    warnings = page.warnings[:_MOST_WARNINGS]
    if more := len(page.warnings) - len(warnings):
        warnings.append(Message("more such lines: {count}", count=more))
    return Collection(found, passed_over=tuple(page.passed_over), warnings=tuple(warnings))


def _page(source: Source) -> Page:
    if source.is_picture:
        # Imported here because Pillow takes longer to load than most files do to read.
        from game.formats.grids import picture

        return Page([Block(picture.cut(source.data), line=0)])
    symbols = read_legend(source.options.legend).symbols
    listed = lists.find_lists(source.text) if set(symbols).isdisjoint(lists.PUNCTUATION) else None
    return share_out(listed or find_grids(source.text, symbols))


def _level(number: int, block: Block, page: Page, options: Options) -> Level:
    kind, title = MAZE, block.title
    try:
        understood = levels.understand(block.rows, options)
        stated = block.numbers.explain(understood.sheet.size, number, len(page.blocks))
        kind, title = understood.kind, title or stated.title
        puzzle = levels.build(understood, stated, options)
    except GameError as error:
        cause = on_line(block.line, error) if block.line else error.message
        return Level(kind, cause, number, title, is_from_a_grid=True)
    if unused := [*stated.unused, *filter(None, [stated.wrong_size])]:
        page.passed_over += unused
        warning = Message("the numbers {text} beside the grid were passed over", text=repr(unused[0]))
        page.warnings.append(on_line(block.line, GameError(warning)))
    if understood.sheet.had_rulers:
        page.warnings.append(on_line(block.line, GameError("the numbers along the grid's edges were passed over")))
    is_from_s_to_e = understood.is_from_s_to_e and not (options.start or options.exit)
    search = "backtrack" if understood.deciphered.alphabet is DIGITS else None
    return Level(kind, puzzle, number, title, search=search, is_from_a_grid=True, is_from_s_to_e=is_from_s_to_e)


def guess(source: Source, wanted: list[int] | None = None) -> Guess | None:
    """A guess that opens one of the grids with these numbers: the first that is not far smaller than the others."""
    page = _page(source)
    numbers = (wanted or range(1, len(page.blocks) + 1))[:_MOST_GRIDS_TRIED]
    sheets = {}
    for number in numbers:
        try:
            sheets[number] = first_cut(page.blocks[number - 1].rows, source.options)
        except GameError:
            continue
    largest = max((len(sheet.text) for sheet in sheets.values()), default=0)
    for number, sheet in sheets.items():
        block = page.blocks[number - 1]
        stated = block.numbers.explain(sheet.size, number, len(page.blocks))
        try:
            if 4 * len(sheet.text) >= largest and (reading := guess_at(sheet, stated, source.options)):
                found = Guess(reading, block.rows, stated, number, len(page.blocks))
                return found if found.options else None
        except GameError:
            continue
    return None


def as_read(source: Source, number: int) -> Guess:
    """How a valid level is read now, for the user to change."""
    page, options = _page(source), source.options
    block = page.blocks[number - 1]
    understood = levels.understand(block.rows, options)
    sheet = understood.sheet
    stated = block.numbers.explain(sheet.size, number, len(page.blocks))
    puzzle = levels.build(understood, stated, options)
    meanings = {symbol: understood.deciphered.meanings[symbol] for symbol in sheet.counts}
    reading = Reading(sheet, understood.kind, meanings)
    if isinstance(puzzle, Maze):
        start = puzzle.cell(puzzle.start) if options.start or "start" not in meanings.values() else None
        exit = puzzle.cell(puzzle.exit) if options.exit or "exit" not in meanings.values() else None
        reading = replace(reading, start=start, exit=exit)
    return Guess(reading, block.rows, stated, number, len(page.blocks))
