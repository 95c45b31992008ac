"""A reading to show to the user: a guess at one of a file's grids, or how one is read now."""

from dataclasses import replace

from game.core.errors import GameError
from game.formats.grids import levels
from game.formats.grids.guessing import Guess, first_cut, guess_at
from game.formats.grids.reader import page_of
from game.formats.grids.reading import Reading
from game.formats.source import Source
from game.maze.rules import Maze

_MOST_GRIDS_TRIED = 20


def guess(source: Source, wanted: list[int] | None = None) -> Guess | None:
    """A guess that opens one of the grids with these numbers: the first that is not far smaller than the others."""
    page = page_of(source)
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
                found = Guess(reading, block.rows, stated, number, len(page.blocks), tuple(page.warnings))
                return found if found.options else None
        except GameError:
            continue
    return None


def as_read(source: Source, number: int) -> Guess:
    """How a valid level is read now, for the user to change."""
    page, options = page_of(source), source.options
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
    return Guess(reading, block.rows, stated, number, len(page.blocks), tuple(page.warnings))
