"""Draw words, boxes and lines with smooth edges. Lengths are in *units*, of which `scale` gives the pixels."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from game.art.artwork import RGBA
from game.pictures.fonts import font_for, writable
from game.pictures.rect import Point, Rect

FINE = 4
"""Pillow's shapes have jagged edges, so they are drawn this many times larger and then shrunk."""
_SMALLEST_SHARE = 0.75
_MOST_LETTERS = 600

Align = Literal["left", "centre", "right"]
_SHARE_TO_THE_LEFT = {"left": 0, "centre": 0.5, "right": 1}


class Pen(NamedTuple):
    """How words are written."""

    size: float
    colour: RGBA
    bold: bool = False
    halo: RGBA | None = None
    """An edge around the letters, for those that lie on art."""


class Card(NamedTuple):
    """How a box is drawn."""

    fill: RGBA
    edge: RGBA | None = None
    thickness: float = 1
    is_dashed: bool = False


class Canvas:
    def __init__(self, width: float, height: float, scale: float, ground: RGBA) -> None:
        self.area, self.scale = Rect(0, 0, width, height), scale
        self.image = Image.new("RGB", (self.pixels(width), self.pixels(height)), ground[:3])

    def pixels(self, units: float) -> int:
        return round(units * self.scale)

    def paste(self, picture: Image.Image, place: Rect) -> None:
        """At its top left."""
        self.image.paste(picture, (self.pixels(place.left), self.pixels(place.top)), picture)

    def box(self, place: Rect, card: Card, radius: float = 6) -> None:
        width = self.pixels(place.right) - self.pixels(place.left)
        height = self.pixels(place.bottom) - self.pixels(place.top)
        self.paste(_box(max(width, 1), max(height, 1), card, radius, self.scale), place)

    def line(self, start: Point, end: Point, colour: RGBA, thickness: float) -> None:
        ends = [(x * self.scale, y * self.scale) for x, y in (start, end)]
        margin = thickness * self.scale
        left, top = (math.floor(min(values) - margin) for values in zip(*ends, strict=True))
        right, bottom = (math.ceil(max(values) + margin) for values in zip(*ends, strict=True))
        mask = Image.new("L", ((right - left) * FINE, (bottom - top) * FINE))
        ImageDraw.Draw(mask).line([((x - left) * FINE, (y - top) * FINE) for x, y in ends], 255, round(margin * FINE))
        self.image.paste(colour[:3], (left, top), mask.reduce(FINE))

    def width_of(self, words: str, pen: Pen) -> float:
        return _length(writable(words), self.pixels(pen.size), pen.bold) / self.scale

    def text(self, words: str, place: Rect, pen: Pen, align: Align = "left") -> None:
        """One line. If it is too long it shrinks a little, and then it loses its end."""
        words = writable(words[:_MOST_LETTERS])
        smallest = pen.size * _SMALLEST_SHARE
        while self.width_of(words, pen) > place.width and pen.size > smallest:
            pen = pen._replace(size=pen.size * 0.95)
        while self.width_of(words, pen) > place.width and len(words) > 2:
            words = words[: min(len(words) * 19 // 20, len(words) - 2)].rstrip() + "…"
        spare = place.width - self.width_of(words, pen)
        x, baseline = place.left + spare * _SHARE_TO_THE_LEFT[align], place.centre[1] + pen.size * 0.35
        picture, (right, down) = _written(words, pen._replace(size=self.pixels(pen.size)))
        self.image.paste(picture, (self.pixels(x) + right, self.pixels(baseline) + down), picture)

    def wrapped(self, words: str, width: float, pen: Pen) -> list[str]:
        lines: list[str] = []
        for word in words[:_MOST_LETTERS].split():
            if lines and self.width_of(f"{lines[-1]} {word}", pen) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines


@lru_cache(4096)
def _length(words: str, pixels: int, bold: bool) -> float:
    return font_for(words, pixels, bold).getlength(words)


@lru_cache(512)
def _written(words: str, pen: Pen) -> tuple[Image.Image, tuple[int, int]]:
    """A picture, and where it lies from the start of its baseline. Most words recur in every frame of a film."""
    font, stroke = font_for(words, int(pen.size), pen.bold), max(round(pen.size / 8), 1) if pen.halo else 0
    left, top, right, bottom = map(int, font.getbbox(words, stroke_width=stroke, anchor="ls"))
    picture = Image.new("RGBA", (right - left + 1, bottom - top + 1), (*(pen.halo or pen.colour)[:3], 0))
    draw = ImageDraw.Draw(picture)
    draw.text((-left, -top), words, pen.colour, font, anchor="ls", stroke_width=stroke, stroke_fill=pen.halo)
    return picture, (left, top)


@lru_cache(32)
def _box(width: int, height: int, card: Card, radius: float, scale: float) -> Image.Image:
    """A tall box is a low one with its middle row stretched, since it would be slow to draw finely."""
    end = math.ceil((radius + card.thickness) * scale)
    if card.is_dashed or height <= 2 * end + 1:
        return _fine_box(width, height, card, radius, scale)
    low = _fine_box(width, 2 * end + 1, card, radius, scale)
    picture = low.resize((width, height), Image.Resampling.NEAREST, (0, end, width, end + 1))
    picture.paste(low.crop((0, 0, width, end)))
    picture.paste(low.crop((0, end + 1, width, low.height)), (0, height - end))
    return picture


def _fine_box(width: int, height: int, card: Card, radius: float, scale: float) -> Image.Image:
    picture = Image.new("RGBA", (width * FINE, height * FINE))
    draw, corners = ImageDraw.Draw(picture), (0, 0, picture.width - 1, picture.height - 1)
    radius, thickness = radius * scale * FINE, round(card.thickness * scale * FINE)
    draw.rounded_rectangle(corners, radius, card.fill, card.edge, thickness)
    if card.is_dashed:
        gap = round(2.5 * scale * FINE)
        for x in range(round(radius), round(picture.width - radius), gap * 5 // 2):
            draw.rectangle((x, 0, x + gap, picture.height), card.fill)
        for y in range(round(radius), round(picture.height - radius), gap * 5 // 2):
            draw.rectangle((0, y, picture.width, y + gap), card.fill)
    return picture.reduce(FINE)
