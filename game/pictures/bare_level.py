"""A level with no search on it. Its picture is as large as its board needs."""

from PIL import Image

from game.core.errors import printable
from game.core.level import Level
from game.kinds import KINDS
from game.language import translate
from game.pictures.board import RULER, Board
from game.pictures.page import GAP, HEADING, HEIGHT, MARGIN, WIDTH, Page
from game.pictures.rect import Rect
from game.pictures.style import Style
from game.pictures.subject import title_of

_NARROWEST, _LARGEST_CELL = 400, 72
_MOST_LANDMARKS = 2
"""More pieces than these might hide each other if they were drawn larger than their cells."""


def level_picture(level: Level, style: Style, scale: float, counts_frame: bool = False) -> Image.Image:
    kind, puzzle = KINDS[level.kind], level.puzzle
    board, notation = Board(puzzle, style), kind.notation(puzzle)
    side = min(board.side_in(Rect(0, 0, WIDTH, HEIGHT * 1.25)), _LARGEST_CELL)
    width = max(board.columns * side + 2 * (MARGIN + RULER), _NARROWEST)
    page = Page(style, scale, width, board.rows * side + RULER + HEADING + GAP + 2 * MARGIN)
    page.heading(title_of(level), printable(level.author or "") or translate(kind.words.aim), {})
    pieces = puzzle.pieces(puzzle.initial)
    if notation.cell_names():
        board.paint_position(
            page.canvas, page.rest, pieces, notation.cell_names(), notation.piece_names(puzzle.initial)
        )
        return page.canvas.image
    placed = board.paint_with_rulers(page.canvas, page.rest, counts_frame)
    if len(pieces) > _MOST_LANDMARKS:
        board.paint_pieces(page.canvas, placed, pieces)
    else:
        for piece in pieces:
            board.paint_landmark(page.canvas, placed, piece)
    return page.canvas.image
