"""Where the pieces of a line go, and how a text is made to fit. Lengths are pixels."""

import re
from functools import lru_cache

from game.core.errors import printable
from game.render import images

# Digits are drawn one by one, so that a running counter makes no new textures.
_PIECES = re.compile(r"\s+|\d|[^\s\d]{1,24}")
LONGEST_TEXT = 600


@lru_cache(2048)
def layout(text: str, pixels: int, bold: bool) -> tuple[tuple[tuple[str, int], ...], float]:
    placed, x = [], 0.0
    for piece in _PIECES.findall(text):
        if not piece.isspace():
            placed.append((piece, round(x)))
        x += images.advance(piece, pixels, bold)
    return tuple(placed), x


@lru_cache(512)
def fitted(text: str, pixels: int, bold: bool, width: int) -> tuple[str, int]:
    """Shrink a line a little if that makes it fit, and otherwise cut it short."""
    text = printable(text[:LONGEST_TEXT])
    for size in range(pixels, pixels * 13 // 16 - 1, -1):
        if layout(text, size, bold)[1] <= width:
            return text, size
    text = text[: width * 4 // size]
    while text and images.font(size, bold).getlength(text + "…") > width:
        text = text[: -1 - len(text) // 16]
    return text.rstrip() + "…", size


@lru_cache(256)
def wrapped(text: str, pixels: int, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text[:LONGEST_TEXT].split("\n"):
        lines.append("")
        for word in re.findall(rf"\S{{1,{max(width * 8 // (5 * pixels), 1)}}}\s*", paragraph):
            if lines[-1] and layout((lines[-1] + word).rstrip(), pixels, False)[1] > width:
                lines.append("")
            lines[-1] += word
    return tuple(line.rstrip() for line in lines)
