"""A set of cells as one whole number, in which bit `i` is set when cell `i` is a member.

Then `a & b` is what two sets share, `a & ~b` is what only the first has, and `a << 1` moves every member a cell to
the right. Each takes one operation however many members there are.
"""

from collections.abc import Iterator


def bits(cells: int) -> Iterator[int]:
    """The members of a set, lowest first."""
    lowest_digit_first = f"{cells:b}"[::-1]
    found = lowest_digit_first.find("1")
    while found >= 0:
        yield found
        found = lowest_digit_first.find("1", found + 1)


def has(cells: int, cell: int) -> bool:
    return bool(cells >> cell & 1)
