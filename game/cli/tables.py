"""Tables for the terminal and for spreadsheets. A user's text in them stays text."""

import csv
import io
import sys
from collections.abc import Iterable, Sequence

from game.core.errors import printable


def print_table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """The column `solver` has words, and all others have figures."""
    from rich import box, console, table, text

    grid = table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for name in columns:
        if name == "solver":
            # A long name takes more lines, and leaves the figures whole.
            grid.add_column(name, overflow="fold")
        else:
            grid.add_column(name, justify="right", no_wrap=True)
    for row in rows:
        grid.add_row(*(text.Text(printable(cell)) for cell in row))
    console.Console(width=None if sys.stdout.isatty() else 500).print(grid)


def as_csv(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(columns)
    for row in rows:
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return out.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet would run what starts like a formula. Only a file's name can, and it is still that file."""
    text = printable(cell)
    return f"./{text}" if cell.startswith(tuple("=+-@ \t\r")) else text
