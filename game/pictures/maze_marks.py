"""What a maze search has done to each cell by some beat, drawn on its board."""

from array import array
from functools import cache, cached_property, partial

from PIL import Image, ImageFilter, ImageMath

from game.core.terrain import Piece
from game.lab.cell_notes import Note, note_on
from game.lab.lineage import Lineage
from game.lab.timeline import ROUTE_BITS, Timeline
from game.maze.rules import Maze
from game.pictures.board import Board, Placed
from game.pictures.canvas import Canvas, Card, Pen
from game.pictures.rect import Rect
from game.pictures.style import Style

_TURNS = {"r": 0, "u": 90, "l": 180, "d": 270}
_VECTORS = {"r": (1, 0), "u": (0, -1), "l": (-1, 0), "d": (0, 1)}
_FEWEST_PIXELS_FOR_NOTES = 15
_SMALLEST_RING = 16

_Notes = dict[int, int | str]
"""By cell."""


class MazeMarks:
    def __init__(self, maze: Maze, timeline: Timeline, board: Board, note: Note) -> None:
        self._maze, self._timeline, self._board, self._note = maze, timeline, board, note
        self._style = board.style
        self._mark = cache(self._style.mark)
        self._joint = cache(partial(joint, self._style))
        self._layers = cache(self._sampled_layers)

    def has_notes(self, placed: Placed) -> bool:
        return self._note is not Note.NONE and placed.has_pictures and placed.pixels >= _FEWEST_PIXELS_FOR_NOTES

    def paint(self, canvas: Canvas, placed: Placed, beat: int) -> None:
        timeline, step = self._timeline, self._timeline.step_at(beat)
        shows_route = beat >= timeline.search_ends and timeline.result.moves is not None
        notes = self._notes(placed, step)
        if placed.has_pictures:
            self._paint_cells(canvas, placed, beat, shows_route, notes)
        else:
            self._paint_from_afar(canvas, placed, beat, shows_route)
        mouse = timeline.mouse_at(beat)
        if step and not shows_route:
            side = max(placed.side, _SMALLEST_RING)
            current = placed.square(mouse if timeline.walks else timeline.log.current(step))
            canvas.paste(self._mark("current", canvas.pixels(side)), current.resized(side, side))
        # Once there is a route, it reads best from the mouse to the cheese.
        mouse = self._maze.start if shows_route and beat in (timeline.search_ends, timeline.last_beat) else mouse
        for piece in (Piece("cheese", self._maze.exit), Piece("mouse", mouse)):
            self._board.paint_landmark(canvas, placed, piece)
        self._paint_notes(canvas, placed, notes, shows_route, taken={mouse, self._maze.exit})

    def _mark_of(self, cell: int, beat: int) -> str | None:
        timeline = self._timeline
        if timeline.visited_at[cell] <= beat:
            return "dead_end" if timeline.dead_at[cell] <= beat else "visited"
        return "frontier" if timeline.added_at[cell] <= beat else None

    def _paint_cells(self, canvas: Canvas, placed: Placed, beat: int, shows_route: bool, notes: _Notes) -> None:
        pixels = int(placed.pixels)
        for cell in placed.cells():
            mark, links = self._mark_of(cell, beat), self._timeline.route_links[cell] if shows_route else 0
            if mark and (links or cell in notes):
                canvas.paste(Image.new("RGBA", (pixels, pixels), self._style.wash(mark)), placed.square(cell))
            elif mark:
                canvas.paste(self._mark(mark, pixels), placed.square(cell))
            if links:
                canvas.paste(self._joint(links, pixels), placed.square(cell))
            elif cell in notes and mark in ("frontier", "dead_end"):
                corner = placed.square(cell).corner(0.42, right=True)
                canvas.paste(self._mark(mark, canvas.pixels(corner.width)), corner)

    # Notes.

    @cached_property
    def _lineage(self) -> Lineage:
        lineage = Lineage(self._maze, self._timeline)
        for _slice in lineage.work_out():
            pass
        return lineage

    def _notes(self, placed: Placed, step: int) -> _Notes:
        if not self.has_notes(placed):
            return {}
        notes = {cell: note_on(cell, self._note, self._lineage, step) for cell in placed.cells()}
        return {cell: note for cell, note in notes.items() if note is not None}

    def _paint_notes(self, canvas: Canvas, placed: Placed, notes: _Notes, shows_route: bool, taken: set[int]) -> None:
        """On a cell that is taken by a piece, the note stands aside."""
        colours = self._style.colours
        for cell, note in notes.items():
            square = placed.square(cell).corner(0.7 if cell in taken else 1, right=True, bottom=True)
            if cell in taken:
                square = square._replace(left=square.left + placed.side * 0.12, top=square.top + placed.side * 0.12)
            if cell in taken or (shows_route and self._timeline.route_links[cell]):
                disc = square.resized(square.width * 0.7, square.width * 0.7)
                canvas.box(disc, Card(colours.halo, colours.route), disc.width / 2)
            if isinstance(note, str):
                self._paint_arrow(canvas, square, note)
            else:
                size = square.width * min(0.44, 1.15 / len(str(note)))
                canvas.text(str(note), square, Pen(size, colours.ink, bold=True, halo=colours.halo), "centre")

    def _paint_arrow(self, canvas: Canvas, square: Rect, direction: str) -> None:
        (x, y), (across, down), reach = square.centre, _VECTORS[direction], square.width * 0.26
        tip = x + across * reach, y + down * reach
        tail = x - across * reach, y - down * reach
        barbs = [(x + down * aside, y + across * aside) for aside in (-0.75 * reach, 0.75 * reach)]
        for colour, thickness in ((self._style.colours.halo, 0.6), (self._style.colours.ink, 0.26)):
            for end in (tail, *barbs):
                canvas.line(end, tip, colour, reach * thickness)

    # A large maze. No loop goes over its cells: each table of beats becomes a picture, which is compared at once.

    def _paint_from_afar(self, canvas: Canvas, placed: Placed, beat: int, shows_route: bool) -> None:
        size = canvas.pixels(placed.rect.width), canvas.pixels(placed.rect.height)
        marks = Image.new("RGBA", size)
        for name, beats in self._layers(size).items():
            has_happened = ImageMath.lambda_eval(lambda given: (given["beats"] <= beat) * 255, beats=beats)
            marks.paste(self._style.from_afar(name), mask=has_happened.convert("L"))
        if shows_route:
            marks.paste(self._style.from_afar("route"), mask=self._route_mask(size, placed.pixels))
        canvas.paste(marks, placed.rect)

    def _sampled_layers(self, size: tuple[int, int]) -> dict[str, Image.Image]:
        """Where a pixel holds several cells, nearly every one would hold a dead end, so those are left out."""
        layers = {"frontier": self._timeline.added_at, "visited": self._timeline.visited_at}
        if size[0] >= self._board.columns:
            layers["dead_end"] = self._timeline.dead_at
        return {name: self._sampled(beats, size) for name, beats in layers.items()}

    def _sampled(self, beats: "array[int]", size: tuple[int, int]) -> Image.Image:
        terrain, (left, top, right, bottom) = self._board.terrain, self._board.bounds
        whole = Image.frombytes("I", (terrain.width, terrain.height), beats.tobytes())
        earliest = whole.resize(size, Image.Resampling.NEAREST, self._board.bounds)
        if size[0] < self._board.columns:
            # The one cell that stands for a pixel may be a wall, so those beside it have a say too.
            for across, down in ((1, 0), (0, 1), (1, 1)):
                shifted = whole.crop((left + across, top + down, right, bottom)).resize(size, Image.Resampling.NEAREST)
                earliest = ImageMath.lambda_eval(
                    lambda given: given["min"](given["one"], given["other"]), one=earliest, other=shifted
                )
        return earliest

    def _route_mask(self, size: tuple[int, int], pixels: float) -> Image.Image:
        terrain, any_at_all = self._board.terrain, [0] + [255] * 255
        links = Image.frombuffer("L", (terrain.width, terrain.height), self._timeline.route_links).point(any_at_all)
        mask = links.resize(size, Image.Resampling.BOX, self._board.bounds).point(any_at_all)
        return mask.filter(ImageFilter.MaxFilter(3)) if pixels < 2 else mask


def joint(style: Style, links: int, pixels: int) -> Image.Image:
    """A cell of a route, with an arm towards each of its `ROUTE_BITS`."""
    arm, picture = style.mark("route_arm", pixels), Image.new("RGBA", (pixels, pixels))
    for direction, bit in ROUTE_BITS.items():
        if links & bit:
            picture.alpha_composite(arm.rotate(_TURNS[direction]))
    return picture
