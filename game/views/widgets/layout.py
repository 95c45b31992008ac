"""Divide Arcade's rectangles. A cut gives the piece that is cut off, and then the rest."""

from collections.abc import Sequence
from functools import lru_cache

from arcade import LBWH, LRBT, XYWH, Rect

_KEPT = 256
"""Each frame makes much the same cuts as the last."""


@lru_cache(_KEPT)
def cut_top(rect: Rect, height: float, gap: float = 0) -> tuple[Rect, Rect]:
    edge = rect.top - height
    return LRBT(rect.left, rect.right, edge, rect.top), LRBT(rect.left, rect.right, rect.bottom, edge - gap)


@lru_cache(_KEPT)
def cut_bottom(rect: Rect, height: float, gap: float = 0) -> tuple[Rect, Rect]:
    edge = rect.bottom + height
    return LRBT(rect.left, rect.right, rect.bottom, edge), LRBT(rect.left, rect.right, edge + gap, rect.top)


@lru_cache(_KEPT)
def cut_left(rect: Rect, width: float, gap: float = 0) -> tuple[Rect, Rect]:
    edge = rect.left + width
    return LRBT(rect.left, edge, rect.bottom, rect.top), LRBT(edge + gap, rect.right, rect.bottom, rect.top)


@lru_cache(_KEPT)
def cut_right(rect: Rect, width: float, gap: float = 0) -> tuple[Rect, Rect]:
    edge = rect.right - width
    return LRBT(edge, rect.right, rect.bottom, rect.top), LRBT(rect.left, edge - gap, rect.bottom, rect.top)


@lru_cache(_KEPT)
def inset(rect: Rect, across: float, down: float | None = None) -> Rect:
    if down is None:
        down = across
    return XYWH(rect.x, rect.y, rect.width - 2 * across, rect.height - 2 * down)


@lru_cache(_KEPT)
def grid(rect: Rect, columns: int, rows: int = 1, gap: float = 0) -> Sequence[Rect]:
    """Equal parts, in reading order."""
    across, down = (rect.width + gap) / columns, (rect.height + gap) / rows
    return [
        LBWH(rect.left + column * across, rect.top - (row + 1) * down + gap, across - gap, down - gap)
        for row in range(rows)
        for column in range(columns)
    ]


@lru_cache(_KEPT)
def in_pixels(rect: Rect, scale: float) -> Rect:
    """Whole ones, such that rectangles which meet in units still meet."""
    return LRBT(
        round(rect.left * scale), round(rect.right * scale), round(rect.bottom * scale), round(rect.top * scale)
    )
