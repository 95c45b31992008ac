"""The window's two rounded typefaces, and others for any text that they have no letters for."""

import contextlib
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import ImageFont

from game.art.fonts import DISPLAY_FONT, TEXT_FONT

_LIBERATION = "resources/system/fonts/ttf/Liberation/Liberation_Sans_{}.ttf"
_ON_LINUX = (
    "DejaVuSans.ttf",
    "NotoSansCJK-Regular.ttc",
    "NotoSansDevanagari-Regular.ttf",
    "NotoSansThai-Regular.ttf",
    "FreeSerif.ttf",
)
_ON_WINDOWS = ("segoeui.ttf", "msyh.ttc", "YuGothR.ttc", "malgun.ttf", "Nirmala.ttf", "LeelawUI.ttf")
_ON_MACOS = ("Arial Unicode.ttf",)
_NO_LETTER = "\uffff"
_TRIAL_SIZE = 16


def font_for(words: str, pixels: int, bold: bool) -> ImageFont.FreeTypeFont:
    return _font(_best_file(words, bold), max(pixels, 1))


def writable(words: str) -> str:
    """With a question mark for each letter that would be drawn as a box."""
    file = _best_file(words, False)
    return "".join(letter if _has(file, letter) else "?" for letter in words)


@lru_cache(4096)
def _best_file(words: str, bold: bool) -> str:
    """The first font that has every letter, or else the one that lacks the fewest."""
    lacking = {}
    for file in _files(bold):
        lacking[file] = sum(not _has(file, letter) for letter in words)
        if not lacking[file]:
            break
    return min(lacking, key=lacking.__getitem__)


def _files(bold: bool) -> Iterator[str]:
    yield str(DISPLAY_FONT if bold else TEXT_FONT)
    # Arcade carries a font with Greek and Cyrillic. It is found without importing Arcade, which would need OpenGL.
    arcade = find_spec("arcade")
    if arcade and arcade.origin:
        yield from _found(str(Path(arcade.origin).parent / _LIBERATION.format("Bold" if bold else "Regular")))
    for name in (*_ON_LINUX, *_ON_WINDOWS, *_ON_MACOS):
        yield from _found(name)


@cache
def _found(name: str) -> list[str]:
    """Its file, if there is one. Pillow looks for a bare name in the system's folders."""
    with contextlib.suppress(OSError):
        return [str(ImageFont.truetype(name).path)]
    return []


@lru_cache(4096)
def _has(file: str, letter: str) -> bool:
    """A font draws every letter that it lacks in the same way."""
    return letter == " " or _drawn(file, letter) != _drawn(file, _NO_LETTER)


def _drawn(file: str, letter: str) -> bytes:
    return bytes(_font(file, _TRIAL_SIZE).getmask(letter))


@lru_cache(128)
def _font(file: str, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, pixels)
