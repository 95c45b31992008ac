"""Where a value lies along an axis, and which values get a tick."""

import math
from dataclasses import dataclass

_WIDEST_LINEAR_RATIO = 25


@dataclass(frozen=True)
class Axis:
    ticks: list[float]
    """In order. The axis runs from the first to the last."""
    is_logarithmic: bool = False

    def share(self, value: float) -> float:
        """From 0 at the first tick to 1 at the last."""
        low, high = self.ticks[0], self.ticks[-1]
        if low == high:
            return 0.5
        if self.is_logarithmic:
            return math.log(value / low) / math.log(high / low)
        return (value - low) / (high - low)


def from_zero(values: list[float]) -> Axis:
    """At most five round steps, up to the greatest value."""
    top = max(values, default=0) or 1
    power = 10.0 ** math.floor(math.log10(top / 5))
    step = next(factor * power for factor in (1, 2, 5, 10, 20) if 5 * factor * power >= top)
    return Axis([step * number for number in range(math.ceil(top / step) + 1)])


def fitted(values: list[float]) -> Axis:
    """Logarithmic where a linear axis would press the small values flat."""
    if not values or min(values) <= 0 or max(values) / min(values) <= _WIDEST_LINEAR_RATIO:
        return from_zero(values)
    first, last = math.floor(math.log10(min(values))), math.ceil(math.log10(max(values)))
    return Axis([10.0**power for power in range(first, last + 1)], is_logarithmic=True)


def as_text(value: float) -> str:
    """Three digits or so, and never an exponent."""
    if value >= 1_000_000:
        return f"{as_text(value / 1_000_000)}M"
    if value >= 100 or value == 0:
        return f"{value:,.0f}"
    decimals = 2 - math.floor(math.log10(value))
    return f"{value:.{decimals}f}".rstrip("0").rstrip(".")
