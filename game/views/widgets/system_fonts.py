"""On Linux, borrow each letter that a typeface lacks from an installed font. Windows and macOS do so by themselves."""

import contextlib
import unicodedata
from ctypes import CDLL, byref, c_char_p, c_int, c_void_p
from functools import cache, lru_cache
from typing import Any

import pyglet
from pyglet.font import freetype_lib
from pyglet.font.fontconfig import FcMatchPattern
from pyglet.font.freetype import FreeTypeFace, FreeTypeFont
from pyglet.lib import load_library

_UNSEEN_CATEGORIES = "Cc", "Cf", "Cs"
"""Line breaks and the like, which are no reason to open a font."""
_WANTED = "sans-serif:scalable=true:color=false:weight={weight}:charset={code:x}"
"""pyglet would draw a bitmap font, such as one of colour emoji, at its own size rather than the text's."""


class _InstalledFace(FreeTypeFace):
    """pyglet's own opens only the first font of a file, and fails on a weight or a width that it has no name for."""

    def __init__(self, file: bytes, index: int) -> None:
        self.ft_face = None
        opened = freetype_lib.FT_Face()
        freetype_lib.FT_New_Face(freetype_lib.ft_get_library(), file, index, byref(opened))
        self.ft_face = opened


class _BorrowingFont(FreeTypeFont):
    def get_glyph_slot(self, character: str) -> Any:
        """pyglet asks once for each letter, and keeps the picture."""
        is_lacking = not self.face.get_character_index(character)
        if is_lacking and (lender := _lender_of(character, self.weight == "bold")):
            with contextlib.suppress(freetype_lib.FreeTypeError):
                lender.set_char_size(self.size, self.dpi)
                return lender.get_glyph_slot(lender.get_character_index(character))
        return super().get_glyph_slot(character)


def borrow_lacking_letters() -> None:
    """For every font that is loaded from now on. Arcade's texts load their own, so none can be given a fallback."""
    pyglet.font._system_font_class = _BorrowingFont


@lru_cache(4096)
def _lender_of(letter: str, bold: bool) -> FreeTypeFace | None:
    if unicodedata.category(letter) in _UNSEEN_CATEGORIES:
        return None
    match = _best_match(_WANTED.format(weight="bold" if bold else "regular", code=ord(letter)))
    face = _open(*match) if match else None
    return face if face and face.get_character_index(letter) else None


@cache
def _open(file: bytes, index: int) -> FreeTypeFace | None:
    try:
        face = _InstalledFace(file, index)
    except freetype_lib.FreeTypeError:
        return None
    return face if face.face_flags & freetype_lib.FT_FACE_FLAG_SCALABLE else None


def _best_match(wanted: str) -> tuple[bytes, int] | None:
    """A file, and which of its fonts. It is only the nearest to what is wanted, so it may lack the letter too."""
    fontconfig = _fontconfig()
    pattern = c_void_p(fontconfig.FcNameParse(wanted.encode()))
    fontconfig.FcConfigSubstitute(None, pattern, FcMatchPattern)
    fontconfig.FcDefaultSubstitute(pattern)
    match = c_void_p(fontconfig.FcFontMatch(None, pattern, byref(c_int())))
    fontconfig.FcPatternDestroy(pattern)
    if not match:
        return None
    file, index = c_char_p(), c_int()
    fontconfig.FcPatternGetString(match, b"file", 0, byref(file))
    fontconfig.FcPatternGetInteger(match, b"index", 0, byref(index))
    path = file.value
    fontconfig.FcPatternDestroy(match)
    return (path, index.value) if path else None


@cache
def _fontconfig() -> CDLL:
    library: CDLL = load_library("fontconfig")
    library.FcNameParse.restype = library.FcFontMatch.restype = c_void_p
    return library
