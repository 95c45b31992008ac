"""The typefaces. Two are rounded, and a plain one takes any text that they have no letters for."""

import re
import sys
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import arcade

from game.art.fonts import DISPLAY_FONT, TEXT_FONT
from game.views import theme

_LIBERATION = ":system:fonts/ttf/Liberation/Liberation_Sans_{}.ttf"
_ROUNDED_LETTERS = re.compile("[\n -~¡-¬°-ÿ–—\u2018\u2019“”…•−€]*")


class Face(NamedTuple):
    name: str
    file: str | Path
    is_bold: bool = False
    """Whether it is the bold member of its family."""


TEXT = Face("Varela Round", TEXT_FONT)
DISPLAY = Face("Fredoka One", DISPLAY_FONT)
PLAIN = Face(theme.FONT, _LIBERATION.format("Regular"))
PLAIN_BOLD = Face(theme.FONT, _LIBERATION.format("Bold"), is_bold=True)


@lru_cache(1024)
def face_for(words: str, bold: bool) -> Face:
    if _ROUNDED_LETTERS.fullmatch(words):
        return DISPLAY if bold else TEXT
    return PLAIN_BOLD if bold else PLAIN


@cache
def add_fonts() -> None:
    """Once, for all windows. On Windows each call would add another copy."""
    if sys.platform == "linux":
        # Importing it loads FreeType and fontconfig, which the other systems lack.
        from game.views.widgets.system_fonts import borrow_lacking_letters

        borrow_lacking_letters()
    for face in (TEXT, DISPLAY, PLAIN, PLAIN_BOLD):
        arcade.load_font(face.file)
