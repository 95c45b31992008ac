"""Read a file of grids, each through the three steps."""

import re

from game.core.errors import GameError, Message
from game.core.level import Collection, Level
from game.formats.grids import levels, lists
from game.formats.grids.alphabets import DIGITS
from game.formats.grids.finding import find_grids
from game.formats.grids.legend import read_legend
from game.formats.grids.margins import Block, Page, share_out
from game.formats.grids.reading import MAZE
from game.formats.limits import check_bytes
from game.formats.source import Options, Source, on_line

_MOST_WARNINGS = 5
_LONG_QUOTES = r"""^(?:[^\n="']{1,80}+= *+r?)?(?:"{3}|'{3})\\?|(?:"{3}|'{3})[;)]*+$"""


def read(source: Source) -> Collection:
    page = page_of(source)
    found = [_level(number, block, page, source.options) for number, block in enumerate(page.blocks, 1)]
    warnings = page.warnings[:_MOST_WARNINGS]
    if more := len(page.warnings) - len(warnings):
        warnings.append(Message("more such lines: {count}", count=more))
    return Collection(found, passed_over=tuple(page.passed_over), warnings=tuple(warnings))


def page_of(source: Source) -> Page:
    if source.is_picture:
        # Imported here because Pillow takes longer to load than most files do to read.
        from game.formats.grids import picture

        return Page([Block(picture.cut(source.data), line=0)])
    legend = read_legend(source.options.legend)
    may_be_code = set(legend.symbols).isdisjoint(lists.PUNCTUATION)
    text = _without_code(source.text) if may_be_code else source.text
    layout = (may_be_code and lists.find_lists(text)) or find_grids(text, legend.symbols)
    # Short rows are filled up, so a small text could ask for huge boards.
    filled = sum((end - start) * max(map(len, layout.lines[start:end])) for start, end in layout.spans)
    check_bytes(filled - len(source.text))
    return share_out(layout)


def _without_code(text: str) -> str:
    """The quotes of a long string may touch its first row and its last. An emoji may have an unseen second part."""
    if '"""' in text or "'''" in text:
        text = re.sub(_LONG_QUOTES, "", text, flags=re.MULTILINE)
    return text.replace("\ufe0f", "")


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
    if understood.sheet.was_trimmed:
        page.warnings.append(on_line(block.line, GameError("numbers or words along the grid's edges were passed over")))
    is_from_s_to_e = understood.is_from_s_to_e and not (options.start or options.exit)
    search = "backtrack" if understood.deciphered.alphabet is DIGITS else None
    return Level(kind, puzzle, number, title, search=search, is_from_a_grid=True, is_from_s_to_e=is_from_s_to_e)
