"""A set of cells as one whole number, in which bit `i` is set when cell `i` is a member.

Then `a & b` is what two sets share, `a & ~b` is what only the first has, and `a << 1` moves every member a cell to
the right. Each takes one operation however many members there are.

A few more come up again and again in the planner:

- `a ^ b` is the cells in just one of the two. So `floor ^ crates` is the floor that has no crate, and
  `crates ^ source ^ target` takes a crate from one cell and puts it on another.
- `a & -a` is the lowest member alone, because to negate a number flips every bit above its lowest 1.
- `a << stride` moves every member a row down. So `a & b << 1` is the members of `a` that have one of `b` to their
  left. Shifts are done before `&`, then comes `^`, and `|` is last.
- `-1` has every bit set, and so stands for all cells. The `sum` of sets that share no cell is their union.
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
