"""Where a scene describes its frame, in units. The frame is then drawn whole, with Arcade's sprites and texts."""

import contextlib
from collections.abc import Callable, Hashable, Iterator
from functools import wraps
from pathlib import Path
from typing import TypeVar, cast

import arcade
from arcade import LBWH, Rect
from arcade.types import Color

from game.views import images, theme
from game.views.stamps import Stamp
from game.views.widgets.digits import digit_textures
from game.views.widgets.fonts import face_for
from game.views.widgets.labels import Label
from game.views.widgets.layers import Layer, LayerPainter
from game.views.widgets.layout import in_pixels
from game.views.widgets.skins import FLAT, Skin, skinned
from game.views.widgets.typesetter import LONGEST_TEXT, Style, Typesetter

LEFT, CENTRE, RIGHT = 0, 0.5, 1
_HALF_A_CAPITAL = 0.35
_ANY_NUMBER_OF_LINES = 99


Painter = TypeVar("Painter", bound=Callable[..., None])


def remembered(paint: Painter) -> Painter:
    """For a function of a canvas and some values, which paints the same whenever they are the same.

    Most of a frame is as it was in the last, so this saves most of the work. The function must add no layer or spot.
    """

    @wraps(paint)
    def paint_or_repeat(canvas: "Canvas", *values: Hashable) -> None:
        canvas.repeat(paint, values)

    return cast(Painter, paint_or_repeat)


class Canvas:
    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self._typesetter = Typesetter()
        self.painter = LayerPainter(window)
        self.scale = 1.0
        """Pixels in a unit."""
        self.area = LBWH(0, 0, *theme.LAYOUT)
        self._stages: list[Callable[[], None]] = []
        self._layers = [Layer()]
        self._may_wait = False
        self._painted: dict[Hashable, Layer] = {}
        self._painted_before = self._painted

    @property
    def texts(self) -> list[str]:
        """What the frame says. A text that had to be cut short ends in an ellipsis."""
        return [words for layer in self._layers for words in layer.texts]

    def begin(self) -> None:
        width, height = self._window.get_size()
        scale = max(min(width / theme.LAYOUT[0], height / theme.LAYOUT[1]), 0.3)
        self._painted_before = self._painted if scale == self.scale else {}
        self._painted, self.scale = {}, scale
        self.area = LBWH(0, 0, max(width, 1) / scale, max(height, 1) / scale)
        self._stages, self._layers, self._may_wait = [], [Layer()], False

    def draw(self, backdrop: Color) -> None:
        self.painter.draw(backdrop, self._stages, self._layers)

    def pixels(self, rect: Rect) -> Rect:
        return in_pixels(rect, self.scale)

    def stage(self, draw: Callable[[], None]) -> None:
        """Something with a camera of its own, which lies under all else."""
        self._stages.append(draw)

    def new_layer(self) -> None:
        """What follows covers all that came before, words included."""
        self._layers.append(Layer())

    def embed(self, draw: Callable[[], None]) -> None:
        """Something that draws itself, in the window's pixels, takes its turn here."""
        self._layers[-1].draw = draw
        self.new_layer()

    @contextlib.contextmanager
    def clipped(self, rect: Rect, lift: float = 0) -> Iterator[None]:
        """What is painted in the block is moved up by `lift`, and shown only inside the rectangle."""
        self._layers.append(Layer(self.pixels(rect).min_size(1, 1), round(lift * self.scale)))
        yield
        self.new_layer()

    @contextlib.contextmanager
    def unhurried(self) -> Iterator[None]:
        """For words that change all the time. They may be shown a few frames late."""
        before, self._may_wait = self._may_wait, True
        yield
        self._may_wait = before

    def repeat(self, paint: Callable[..., None], values: tuple[Hashable, ...]) -> None:
        """See `remembered`."""
        key = paint, values
        painted = self._painted_before.get(key)
        if painted is None:
            self._layers.append(Layer())
            paint(self, *values)
            painted = self._layers.pop()
        self._painted[key] = painted
        layer = self._layers[-1]
        layer.stamps += painted.stamps
        layer.labels += painted.labels
        layer.texts += painted.texts

    def rectangle(self, rect: Rect, colour: Color, radius: float = theme.RADIUS, skin: Skin = FLAT) -> None:
        self._layers[-1].stamps += skinned(skin, rect, self.scale, colour, radius)

    def picture(
        self, texture: arcade.Texture, rect: Rect, colour: Color = theme.WHITE, angle: float = 0, zoom: float = 1
    ) -> None:
        """At its own size, in the middle of a rectangle, and on whole pixels. `zoom` is for a moment's motion."""
        width, height = texture.size
        left, bottom = round(rect.x * self.scale - width / 2), round(rect.y * self.scale - height / 2)
        middle = left + width / 2, bottom + height / 2
        self._layers[-1].stamps.append(Stamp(texture, middle, (width * zoom, height * zoom), colour, angle))

    def art(self, file: Path, rect: Rect, colour: Color = theme.WHITE, angle: float = 0, frame: int = 0) -> None:
        """As large as fits."""
        height = round(min(rect.width / images.aspect(file), rect.height) * self.scale)
        self.picture(images.texture(file, height, frame), rect, colour, angle)

    def icon(self, name: str, rect: Rect, colour: Color, angle: float = 0) -> None:
        self.art(images.icon(name), rect, colour, angle)

    def style(self, size: float, bold: bool = False, words: str = "") -> Style:
        return Style(round(size * self.scale), face_for(words[:LONGEST_TEXT], bold))

    def text_width(self, words: str, size: float = theme.BODY, bold: bool = False) -> float:
        return (self._typesetter.width(words, self.style(size, bold, words)) + 2) / self.scale

    def text(
        self,
        words: str,
        rect: Rect,
        size: float = theme.BODY,
        colour: Color = theme.TEXT,
        bold: bool = False,
        align: float = LEFT,
    ) -> None:
        """One line, halfway up a rectangle."""
        if not words:
            return
        room = round(rect.width * self.scale)
        words, style, width = self._typesetter.line(words, self.style(size, bold, words), room)
        left = round(rect.left * self.scale + (room - width) * align)
        baseline = self._baseline(rect, style)
        place = round(rect.left * self.scale + room * align), baseline
        self._add(Label(words, style, (left, baseline), colour, place, self._may_wait))

    def number(
        self,
        count: int,
        rect: Rect,
        size: float = theme.BODY,
        colour: Color = theme.TEXT,
        bold: bool = False,
        align: float = LEFT,
    ) -> None:
        """Like `text`, for a count that runs."""
        style, digits, layer = self.style(size, bold), str(count), self._layers[-1]
        textures = digit_textures(style)
        width, height = textures["0"].size
        left = round(rect.left * self.scale + (rect.width * self.scale - width * len(digits)) * align)
        bottom = self._baseline(rect, style) - 1
        for at, digit in enumerate(digits):
            middle = left + (at + 0.5) * width, bottom + height / 2
            layer.stamps.append(Stamp(textures[digit], middle, (width, height), colour))
        layer.texts.append(digits)

    def paragraph_height(self, words: str, width: float, size: float = theme.BODY) -> float:
        if not words:
            return 0
        style = self._paragraph_style(words, width, size, "left")
        _words, lines = self._typesetter.paragraph(words, style, _ANY_NUMBER_OF_LINES)
        return lines * style.line_height / self.scale

    def paragraph(
        self, words: str, rect: Rect, size: float = theme.BODY, colour: Color = theme.TEXT, centred: bool = False
    ) -> None:
        """Wrapped lines from the top of a rectangle, for as many as fit."""
        if not words:
            return
        style = self._paragraph_style(words, rect.width, size, "center" if centred else "left")
        room = max(int(rect.height * self.scale / style.line_height + 0.1), 1)
        words, _lines = self._typesetter.paragraph(words, style, room)
        baseline = round(rect.top * self.scale - style.line_height / 2 - style.pixels * _HALF_A_CAPITAL)
        position = round(rect.left * self.scale), baseline + style.line_height
        self._add(Label(words, style, position, colour, position, self._may_wait))

    def _baseline(self, rect: Rect, style: Style) -> int:
        """In pixels, for a line whose capitals are halfway up a rectangle."""
        return round(rect.y * self.scale) - round(style.pixels * _HALF_A_CAPITAL)

    def _add(self, label: Label) -> None:
        self._layers[-1].labels.append(label)
        self._layers[-1].texts.append(label.words)

    def _paragraph_style(self, words: str, width: float, size: float, align: str) -> Style:
        return self.style(size, words=words)._replace(wrap_at=max(round(width * self.scale), 1), align=align)
