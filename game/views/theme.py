"""The interface's colours, font and spacing. What differs from one level to another is in its look.

Lengths are in *units*. A window is at least `LAYOUT` units in size, whatever its pixels, so a layout that
fits there fits everywhere.
"""

from typing import NamedTuple

from arcade.types import Color


def faded(colour: Color, share: float) -> Color:
    return colour.replace(a=round(colour.a * min(max(share, 0), 1)))


class Palette(NamedTuple):
    """The shades of a screen, from the darkest to the lightest."""

    bar: Color
    backdrop: Color
    panel: Color
    raised: Color
    lit: Color
    muted: Color


WHITE = Color.from_uint24(0xFFFFFF)
TEXT = Color.from_uint24(0xF6F1E7)
INK = Color.from_uint24(0x2B1D05)
ACCENT = Color.from_uint24(0xFFC83D)
ACCENT_LIT = Color.from_uint24(0xFFDB78)
GOOD = Color.from_uint24(0x4FDDA6)
BAD = Color.from_uint24(0xFF8378)
SHADE = Color.from_uint24(0x070A12, 170)

FONT = "Liberation Sans"
"""For text fields, which can hold any alphabet. `widgets/fonts.py` has the others."""
SMALL, LABEL, BODY, HEADING, TITLE = 13, 15, 17, 23, 32

LAYOUT = 960, 720
GAP, MARGIN = 8, 16
RADIUS = 12
LIP = 4
"""The dark edge under a button, which makes it stand out."""
BAR = 64
FLOATING_BAR = 78
PANEL = 270
