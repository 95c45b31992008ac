"""A maze search at a beat: the board with its marks, and the stack, queue or heap beside it."""

from functools import partial

from game.core.errors import Message
from game.core.level import Level
from game.core.terrain import Terrain
from game.lab.cell_notes import TITLES, UNKNOWN, Note, is_known
from game.lab.narration import Narrator
from game.lab.reasons import container_name
from game.lab.timeline import ROUTE_BITS, Timeline
from game.language import _, sentence, translate
from game.maze.rules import TILES, Maze
from game.pictures.board import Board, Placed
from game.pictures.canvas import Canvas, Card
from game.pictures.maze_marks import MazeMarks, joint
from game.pictures.page import GAP, Item, Key, Page
from game.pictures.rect import Rect
from game.pictures.subject import Search
from game.search.frontier import Entry
from game.search.trace import Frontier

_PANEL = 250
_MUD = Terrain(1, bytes([TILES.index("mud")]), TILES)
_MARKS = {
    "current": Message("Current"),
    "visited": Message("Visited"),
    "frontier": Message("Frontier"),
    "dead_end": Message("Dead end"),
    "route": Message("Route"),
}


class MazeSearch(Search):
    def __init__(self, level: Level, board: Board, timeline: Timeline, note: Note, counts_frame: bool) -> None:
        super().__init__(level, board, timeline.result)
        assert isinstance(level.puzzle, Maze)
        self._timeline, self._note, self._counts_frame = timeline, note, counts_frame
        self._narrator = Narrator(level.puzzle, timeline, counts_frame)
        self._marks = MazeMarks(level.puzzle, timeline, board, note)
        self.last_step, self.last_beat, self.left_out = timeline.log.steps, timeline.search_ends, timeline.left_out
        self.is_detailed = board.rows > 25 or board.columns > 50

    def beat_of(self, step: int) -> int:
        return self._timeline.beat_of(step)

    def step_at(self, beat: int) -> int:
        return self._timeline.step_at(beat)

    def visited_by(self, step: int) -> int:
        return self._timeline.visited_by(step)

    def what(self, beat: int) -> Message:
        return self._narrator.what(beat)

    def why(self, beat: int) -> Message | None:
        return self._narrator.why(beat)

    def _success(self, moves: str) -> Message:
        return Message("The route takes {steps} steps and costs {cost}.", steps=len(moves), cost=self._timeline.cost)

    def paint(self, page: Page, beat: int) -> None:
        beat = min(beat, self._timeline.last_beat)
        legend = page.take_legend()
        self.paint_words(page, beat)
        area, more_keys = page.rest, []
        if not self._timeline.log.is_hidden:
            panel, area = area.cut_right(_PANEL, GAP)
            self._paint_container(page, panel, self.step_at(beat))
            sample = partial(page.canvas.box, card=self.style.cards.new_entry, radius=5)
            more_keys = [Key(sample, Message("Just added"))]
        placed = self._paint_marks(page, area, beat)
        page.legend(legend, self._keys(page.canvas, placed) + more_keys, self._about_notes(placed))

    def paint_board(self, page: Page, area: Rect, beat: int) -> list[Key]:
        return self._keys(page.canvas, self._paint_marks(page, area, min(beat, self._timeline.last_beat)))

    def _paint_marks(self, page: Page, area: Rect, beat: int) -> Placed:
        placed = self.board.paint_with_rulers(page.canvas, area, self._counts_frame)
        self._marks.paint(page.canvas, placed, beat)
        return placed

    def _paint_container(self, page: Page, place: Rect, step: int) -> None:
        log = self._timeline.log
        name, order = container_name(log.kind, self.result.solver)
        inside = page.panel(place, translate(name), str(log.size(step)), translate(order))
        page.rows(inside, map(self._item, log.waiting(step)), log.size(step))

    def _item(self, entry: Entry) -> Item:
        aside = self._narrator.rank(entry)
        if self._timeline.log.kind is Frontier.TWO_QUEUES:
            aside = _("from the exit") if entry.side else _("from the start")
        return Item(str(self._narrator.name(entry.cell)), aside, entry.is_new)

    def _about_notes(self, placed: Placed) -> str:
        if not is_known(self._note, self._timeline.log):
            return sentence(UNKNOWN)
        if self._marks.has_notes(placed):
            return _("On the cells: {note}", note=TITLES[self._note])
        return "" if self._note is Note.NONE else _("The cells are too small to write on.")

    def _keys(self, canvas: Canvas, placed: Placed) -> list[Key]:
        names = [name for name in _MARKS if name != "dead_end" or placed.pixels >= 1]
        if self._timeline.log.is_hidden:
            names.remove("frontier")
        keys = [Key(partial(self._paint_sample, canvas, placed, name), _MARKS[name]) for name in names]
        if placed.has_pictures and _MUD.cells[0] in self.board.terrain.cells:
            keys.append(Key(partial(self._paint_mud, canvas), Message("Mud")))
        return keys

    def _paint_mud(self, canvas: Canvas, place: Rect) -> None:
        canvas.paste(self.style.ground(_MUD, (0, 0, 1, 1), canvas.pixels(place.width)), place)

    def _paint_sample(self, canvas: Canvas, placed: Placed, name: str, place: Rect) -> None:
        style, pixels = self.style, canvas.pixels(place.width)
        canvas.box(place, Card(style.from_afar("floor"), style.cards.panel.edge), 0)
        if name != "current" and not placed.has_pictures:
            canvas.box(place, Card(style.from_afar(name)), 0)
        elif name == "route":
            canvas.paste(joint(style, ROUTE_BITS["l"] | ROUTE_BITS["r"], pixels), place)
        elif name == "visited" and self._marks.has_notes(placed):
            canvas.box(place, Card(style.wash(name)), 0)
        else:
            canvas.paste(style.mark(name, pixels), place)
