"""Make a text fit its place. Arcade lays text out, but never shrinks it or cuts it short. Lengths are pixels."""

import re
from functools import lru_cache
from typing import NamedTuple

import arcade
import pyglet
from pyglet.font.base import GlyphTextureBin
from pyglet.graphics import Batch

from game.core.errors import printable
from game.views.widgets.fonts import Face, add_fonts

LONGEST_TEXT = 600
_POINTS_A_PIXEL = 0.75
_LINE_HEIGHT = 1.3
_SMALLEST_SHARE = 13 / 16
_INVISIBLE_BREAK = "\u200b"


class Style(NamedTuple):
    pixels: int
    face: Face
    wrap_at: int = 0
    """For a paragraph, its width."""
    align: str = "left"
    """Of a paragraph's lines."""

    @property
    def points(self) -> float:
        return max(self.pixels, 1) * _POINTS_A_PIXEL

    @property
    def line_height(self) -> int:
        return round(self.pixels * _LINE_HEIGHT)


def new_text(words: str, style: Style, batch: Batch | None = None) -> arcade.Text:
    """Its position is the left end of its baseline. A paragraph's is a line above its first baseline."""
    text = arcade.Text(
        words,
        0,
        0,
        font_size=style.points,
        font_name=style.face.name,
        bold=style.face.is_bold,
        multiline=bool(style.wrap_at),
        width=style.wrap_at or None,
        align=style.align,
        anchor_y="top" if style.wrap_at else "baseline",
        batch=batch,
    )
    if style.wrap_at:
        text.label.set_style("line_spacing", style.line_height)
    return text


class Typesetter:
    """Fonts belong to a window, so each window has its own."""

    def __init__(self) -> None:
        add_fonts()
        self._glyphs = GlyphTextureBin(1024, 1024)
        self._font = lru_cache(48)(self._load_font)
        self.width = lru_cache(2048)(self._width)
        self.line = lru_cache(1024)(self._line)
        self.paragraph = lru_cache(256)(self._paragraph)

    def _load_font(self, style: Style) -> pyglet.font.base.Font:
        font = pyglet.font.load(style.face.name, style.points, weight="bold" if style.face.is_bold else "normal")
        # With the letters of every size in one texture, a batch of texts is drawn in one go.
        font.texture_bin = self._glyphs  # type: ignore[assignment]
        return font

    def _width(self, words: str, style: Style) -> int:
        glyphs, _offsets = self._font(style).get_glyphs(printable(words[:LONGEST_TEXT]))
        return sum(glyph.advance for glyph in glyphs)

    def _line(self, words: str, style: Style, room: int) -> tuple[str, Style, int]:
        """Shrink a line a little if that makes it fit, and otherwise cut it short. Gives its width too."""
        words = printable(words[:LONGEST_TEXT])
        smallest = int(style.pixels * _SMALLEST_SHARE)
        while self.width(words, style) > room and style.pixels > smallest:
            style = style._replace(pixels=style.pixels - 1)
        shown = words
        while words and self.width(shown, style) > room:
            words = _shorter(words)
            shown = f"{words}…"
        return shown, style, self.width(shown, style)

    def _paragraph(self, words: str, style: Style, most_lines: int) -> tuple[str, int]:
        """The text, cut short if need be, and the number of lines that it takes."""
        words = "\n".join(map(printable, words[:LONGEST_TEXT].split("\n")))
        if "\n" not in words and self.width(words, Style(style.pixels, style.face)) < style.wrap_at:
            return words, 1
        shown = words = re.sub(r"\S+", lambda word: self._breakable(word[0], style), words)
        while (lines := _count_lines(shown, style)) > most_lines and words:
            words = _shorter(words)
            shown = f"{words}…"
        return shown, lines

    def _breakable(self, word: str, style: Style) -> str:
        """A word that is longer than a line, such as a path, may break anywhere."""
        is_too_long = self.width(word, Style(style.pixels, style.face)) > style.wrap_at
        return _INVISIBLE_BREAK.join(word) if is_too_long else word


def _shorter(words: str) -> str:
    return words[: -1 - len(words) // 16].rstrip()


def _count_lines(words: str, style: Style) -> int:
    text = new_text(words, style)
    count = text.label.get_line_count()
    text.label.delete()
    return count
