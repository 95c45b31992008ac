"""Line drawings of the tiles, pieces and marks. Each is a few shapes in a square of 100 by 100."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from game.pictures.canvas import FINE

INK, PAPER = "#1A1A1A", "#FFFFFF"
BLUE, ORANGE, RED = "#2563B0", "#B85400", "#C2103F"
_BROWN, _WATER, _GREEN, _VIOLET = "#B08E66", "#3C88BE", "#1C7A58", "#6B3A9C"


class Shape(NamedTuple):
    form: Literal["oval", "box", "polygon", "line"]
    points: tuple[float, ...]
    """x and y in turn. An oval or a box has two opposite corners."""
    fill: str | None = None
    edge: str | None = INK
    thickness: float = 3.5


def _dot(x: float, y: float, radius: float, colour: str = INK) -> Shape:
    return Shape("oval", (x - radius, y - radius, x + radius, y + radius), colour, None)


def _line(*points: float, colour: str = INK, thickness: float = 3) -> Shape:
    return Shape("line", points, None, colour, thickness)


def _wave(y: float) -> Shape:
    return _line(14, y, 26, y - 7, 38, y, 50, y - 7, 62, y, 74, y - 7, 86, y, colour=_WATER)


def _crate(fill: str, edge: str = INK) -> list[Shape]:
    braces = [_line(16, 16, 84, 84, colour=edge), _line(84, 16, 16, 84, colour=edge)]
    return [Shape("box", (14, 14, 86, 86), fill, edge, 5), *braces]


_BARS = [_line(x, 10, x, 90, thickness=5) for x in (16, 39, 61, 84)]
_POSTS = [Shape("box", (x, y, x + 12, y + 12), INK) for x in (6, 82) for y in (6, 82)]
# A gate and its plate share a shape.
_FIRST = Shape("polygon", (50, 28, 72, 66, 28, 66), "#E3D2F5", _VIOLET)
_SECOND = Shape("oval", (30, 30, 70, 70), "#CDEFE6", _GREEN)
_PLATE = Shape("box", (16, 16, 84, 84), None, "#777777", 2.5)

SYMBOLS = {
    "mud": [_line(*ends, colour=_BROWN) for at in (25, 50, 75, 100) for ends in ((0, at, at, 0), (at, 100, 100, at))],
    "goal": [Shape("oval", (24, 24, 76, 76), None, _GREEN), Shape("oval", (39, 39, 61, 61), None, _GREEN)],
    "water": [_wave(28), _wave(54), _wave(80)],
    "hole": [Shape("oval", (14, 26, 86, 80), "#8C8C8C")],
    "plate_1": [_PLATE, _FIRST],
    "plate_2": [_PLATE, _SECOND],
    "gate_1": [*_BARS, _FIRST],
    "gate_2": [*_BARS, _SECOND],
    "gate_1 open": [*_POSTS, _FIRST],
    "gate_2 open": [*_POSTS, _SECOND],
    "gate_1 half": _POSTS,
    "gate_2 half": _POSTS,
    "crate": _crate("#F6D9A8"),
    "crate home": [*_crate("#A9DCC3"), Shape("oval", (30, 30, 70, 70), _GREEN)],
    "crate sunk": _crate(PAPER, "#999999"),
    "cheese": [
        Shape("polygon", (12, 48, 64, 20, 88, 48, 88, 78, 12, 78), "#FFE58A"),
        _line(12, 48, 88, 48),
        Shape("oval", (26, 56, 39, 69), PAPER, thickness=2.5),
        Shape("oval", (56, 55, 73, 72), PAPER, thickness=2.5),
    ],
    "mouse": [
        Shape("oval", (8, 10, 44, 46), PAPER),
        Shape("oval", (56, 10, 92, 46), PAPER),
        Shape("oval", (22, 30, 78, 88), PAPER),
        *(_dot(x, 55, 4) for x in (40, 60)),
        _dot(50, 71, 5.5),
        *(_line(x, 72, end, y, thickness=2) for x, end in ((38, 12), (62, 88)) for y in (68, 80)),
    ],
    "cat": [
        Shape("polygon", (16, 10, 38, 28, 62, 28, 84, 10, 88, 62, 70, 86, 30, 86, 12, 62), "#555555"),
        *(Shape("oval", (x - 9, 42, x + 9, 58), PAPER, None) for x in (35, 65)),
        *(_line(x, 44, x, 56) for x in (35, 65)),
        Shape("polygon", (43, 66, 57, 66, 50, 75), PAPER, None),
    ],
    "android": [
        _line(50, 14, 50, 30),
        _dot(50, 14, 6.5),
        Shape("box", (10, 46, 90, 68), INK),
        Shape("box", (19, 29, 81, 86), "#27476E"),
        *(_dot(x, 51, 8, PAPER) for x in (37, 63)),
        _line(38, 72, 62, 72, colour=PAPER, thickness=4),
    ],
    "visited": [_dot(50, 50, 11, BLUE)],
    "frontier": [Shape("polygon", (50, 22, 78, 50, 50, 78, 22, 50), PAPER, ORANGE, 7)],
    "dead_end": [_line(33, 33, 67, 67, thickness=7), _line(67, 33, 33, 67, thickness=7)],
    "current": [Shape("oval", (4, 4, 96, 96), None, RED, 9)],
    "route_arm": [_dot(50, 50, 9, RED), Shape("polygon", (50, 41, 100, 41, 100, 59, 50, 59), RED, None)],
}
_UNKNOWN = [Shape("oval", (22, 22, 78, 78), "#BBBBBB")]


@lru_cache(256)
def symbol(name: str, pixels: int, pose: str = "") -> Image.Image:
    """The caller must not change it."""
    picture = Image.new("RGBA", (pixels * FINE, pixels * FINE))
    for shape in SYMBOLS.get(f"{name} {pose}") or SYMBOLS.get(name, _UNKNOWN):
        _draw(ImageDraw.Draw(picture), shape, picture.width / 100)
    return picture.reduce(FINE)


def _draw(draw: ImageDraw.ImageDraw, shape: Shape, zoom: float) -> None:
    points = [value * zoom for value in shape.points]
    thickness = max(round(shape.thickness * zoom), FINE)
    match shape.form:
        case "oval":
            draw.ellipse(points, shape.fill, shape.edge, thickness)
        case "box":
            draw.rounded_rectangle(points, 6 * zoom, shape.fill, shape.edge, thickness)
        case "polygon":
            draw.polygon(points, shape.fill, shape.edge, thickness)
        case "line":
            draw.line(points, shape.edge, thickness, "curve")
