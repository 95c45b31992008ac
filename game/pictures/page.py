"""The parts that pictures have in common: a heading, a caption, a legend and a list."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from game.art.artwork import RGBA
from game.core.errors import Message
from game.language import _, translate
from game.pictures.canvas import Canvas, Pen
from game.pictures.rect import Rect
from game.pictures.style import Style

WIDTH, HEIGHT = 1280, 720
MARGIN, GAP = 24, 14
HEADING, ROW = 56, 28
_LEGEND, _CAPTION, _COUNTER = 22, 62, 130


class Line(NamedTuple):
    words: str
    colour: RGBA


class Key(NamedTuple):
    """An entry of a legend."""

    paint: Callable[[Rect], None]
    words: Message


class Item(NamedTuple):
    """A row of a list."""

    words: str
    aside: str = ""
    is_new: bool = False


class Page:
    """Each part takes its strip from `rest`, which is left for the board."""

    def __init__(self, style: Style, scale: float, width: float = WIDTH, height: float = HEIGHT) -> None:
        self.style, self.colours = style, style.colours
        self.canvas = Canvas(width, height, scale, style.colours.ground)
        self.rest = self.canvas.area.inset(MARGIN, MARGIN - 6)

    def heading(self, title: str, subtitle: str, counters: dict[str, str]) -> None:
        strip, self.rest = self.rest.cut_top(HEADING, GAP)
        for name, value in reversed(counters.items()):
            pen = Pen(24, self.colours.accent, bold=True)
            place, strip = strip.cut_right(max(self.canvas.width_of(value, pen) + 1, _COUNTER), GAP)
            label, number = place.cut_top(22)
            self.canvas.text(name, label, Pen(14, self.colours.muted), "right")
            self.canvas.text(value, number, pen, "right")
        above, below = strip.cut_top(34)
        self.canvas.text(title, above, Pen(28, self.colours.text, bold=True))
        self.canvas.text(subtitle, below, Pen(15, self.colours.muted))

    def take_legend(self) -> Rect:
        strip, self.rest = self.rest.cut_bottom(_LEGEND, 10)
        return strip

    def legend(self, strip: Rect, keys: list[Key], remark: str = "") -> None:
        pen = Pen(15, self.colours.muted)
        for key in keys:
            sample, strip = strip.cut_left(_LEGEND, 7)
            key.paint(sample)
            place, strip = strip.cut_left(self.canvas.width_of(translate(key.words), pen) + 1, 20)
            self.canvas.text(translate(key.words), place, pen)
        self.canvas.text(remark, strip, pen, "right")

    def caption(self, lines: list[Line]) -> None:
        strip, self.rest = self.rest.cut_bottom(_CAPTION, GAP)
        self.canvas.box(strip, self.style.cards.panel, 10)
        self.paragraphs(lines, strip.inset(16, 5), 19)

    def paragraphs(self, lines: list[Line], place: Rect, largest: int) -> None:
        """In the middle of a place, at the largest size at which they fit."""
        rows: list[tuple[str, Pen]] = []
        for size in range(largest, 10, -1):
            pens = [(line.words, Pen(size, line.colour)) for line in lines]
            rows = [(row, pen) for words, pen in pens for row in self.canvas.wrapped(words, place.width, pen)]
            spacing = size * 1.3
            if len(rows) * spacing <= place.height:
                break
        room = int(place.height // spacing)
        if len(rows) > room:
            rows[room - 1 :] = [(rows[room - 1][0] + " …", rows[room - 1][1])]
        rest = place.resized(place.width, len(rows) * spacing)
        for words, pen in rows:
            row, rest = rest.cut_top(spacing)
            self.canvas.text(words, row, pen, "centre")

    def panel(self, place: Rect, title: str, count: str, remark: str) -> Rect:
        """Returns the room that is left in it."""
        self.canvas.box(place, self.style.cards.panel, 10)
        top, rest = place.inset(12, 8).cut_top(28)
        pen = Pen(18, self.colours.accent, bold=True)
        number, name = top.cut_right(self.canvas.width_of(count, pen) + 1, 8)
        self.canvas.text(title, name, pen._replace(colour=self.colours.text))
        self.canvas.text(count, number, pen, "right")
        if remark:
            line, rest = rest.cut_top(18, 6)
            self.canvas.text(remark, line, Pen(13, self.colours.muted))
        return rest

    def rows(self, place: Rect, items: Iterable[Item], count: int, height: float = ROW) -> None:
        """As many as fit, of `count` in all."""
        room = int(place.height // height)
        listed = count if count <= room else room - 1
        for item in islice(items, listed):
            row, place = place.cut_top(height * 0.86, height * 0.14)
            self.canvas.box(row, self.style.cards.new_entry if item.is_new else self.style.cards.entry, 5)
            pen = Pen(min(height * 0.6, 14), self.colours.ink)
            aside, words = row.inset(8, 0).cut_right(self.canvas.width_of(item.aside, pen) + 1, 4)
            self.canvas.text(item.words, words, pen._replace(size=pen.size + 1, bold=True))
            self.canvas.text(item.aside, aside, pen, "right")
        if listed < count:
            more = _("and {count} more", count=count - listed)
            self.canvas.text(more, place.cut_top(height)[0], Pen(14, self.colours.muted), "centre")
