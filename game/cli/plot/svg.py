"""The few parts of SVG that a plot needs. ElementTree escapes all text."""

from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

INK, GREY, FAINT = "#1f2933", "#52606d", "#e1e5ea"

# The first six are Okabe and Ito's, which stay apart under the common kinds of colour blindness.
_COLOURS = ("#d55e00", "#0072b2", "#009e73", "#e69f00", "#cc79a7", "#56b4e9", "#5d3a9b", "#999999")
_SHAPES = (
    "M-5 0A5 5 0 1 0 5 0A5 5 0 1 0 -5 0Z",  # circle
    "M-4.5 -4.5H4.5V4.5H-4.5Z",  # square
    "M0 -6L6 5H-6Z",  # triangle
    "M0 -6.5L6 0L0 6.5L-6 0Z",  # diamond
    "M0 6L6 -5H-6Z",  # triangle on its tip
)


class Style(NamedTuple):
    """What tells one series from another."""

    colour: str
    shape: str


def style_for(number: int) -> Style:
    """Eight colours and five shapes take forty turns to meet again."""
    return Style(_COLOURS[number % len(_COLOURS)], _SHAPES[number % len(_SHAPES)])


def add(parent: Element, tag: str, **attributes: str | float) -> Element:
    """`stroke_width=2` gives `stroke-width="2"`."""
    element = SubElement(parent, tag)
    for name, value in attributes.items():
        element.set(name.replace("_", "-"), value if isinstance(value, str) else str(round(value, 1)))
    return element


def group(parent: Element, x: float, y: float) -> Element:
    return add(parent, "g", transform=f"translate({x:.1f} {y:.1f})")


def label(parent: Element, words: str, x: float, y: float, size: int = 15, **attributes: str) -> None:
    add(parent, "text", x=x, y=y, font_size=size, **attributes).text = words


def line(parent: Element, points: list[tuple[float, float]], colour: str, width: float = 1) -> None:
    corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    add(parent, "polyline", points=corners, fill="none", stroke=colour, stroke_width=width)


def marker(parent: Element, x: float, y: float, style: Style) -> None:
    add(group(parent, x, y), "path", d=style.shape, fill=style.colour, stroke="white", stroke_width=0.8)
