"""Step 1: find the grids in a text. Each grows from a seed, which is a line that is surely a row."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from game.formats.grids import lines as look
from game.formats.grids.alphabets import has_both_ends, is_familiar
from game.formats.grids.plain import plain_spans
from game.formats.grids.runs import Run
from game.formats.grids.sheet import LONGEST_LINE, MOST_LINES, symbols_in, too_large
from game.formats.limits import check_levels, check_lines

_STAND_INS = "\ue000\ue001\ue002"
_MOST_LINES_TRIED = 10_000


class Layout(NamedTuple):
    lines: list[str]
    spans: list[tuple[int, int]]
    """Where each grid starts and ends among the lines."""
    doubtful: list[int]
    """Lines that were left out, but could have been rows."""


def find_grids(text: str, legend_symbols: str) -> Layout:
    check_lines(text.count("\n"))
    if named_gaps := [gap for gap in ',;"' if gap in legend_symbols]:
        return _with_stand_ins(text, legend_symbols, "".join(named_gaps))
    lines = text.split("\n")
    if max(map(len, lines)) > LONGEST_LINE:
        raise too_large()
    if spans := plain_spans(text, lines):
        check_levels(len(spans))
        return Layout(lines, spans, [])
    return _judged(lines, legend_symbols)


def _judged(lines: list[str], legend_symbols: str) -> Layout:
    runs = _sure_runs(lines, legend_symbols)
    if not runs and (single_spaced := _single_spaced(lines)):
        lines, runs = single_spaced
    runs = _with_faint_runs(runs, lines, legend_symbols) or _last_resort(lines)
    doubtful = sorted({line for run in runs for line in run.doubtful})
    return Layout(lines, [(run.start, run.end) for run in runs], doubtful)


def _with_stand_ins(text: str, legend_symbols: str, gaps: str) -> Layout:
    """Where the legend makes a cell of what usually sets cells apart, the search must not see it as a gap."""
    stand_ins = _STAND_INS[: len(gaps)]
    hidden, shown = str.maketrans(gaps, stand_ins), str.maketrans(stand_ins, gaps)
    layout = find_grids(text.translate(hidden), legend_symbols.translate(hidden))
    return layout._replace(lines=[line.translate(shown) for line in layout.lines])


def _grown(
    lines: list[str],
    within: range,
    is_a_seed: Callable[[int], bool],
    may_stand_alone: Callable[[str], bool],
    legend_symbols: str = "",
) -> Iterator[Run]:
    """A row that is no seed is taken in all the same, when the run under it grows up."""
    top = at = within.start
    count = 0
    while at < within.stop:
        if lines[at] and is_a_seed(at):
            run = Run(lines, at, range(top, within.stop), legend_symbols)
            at = run.end
            if len(run) > 1 or may_stand_alone(lines[run.start]):
                top, count = run.end, count + 1
                check_levels(count)
                yield run
        else:
            at += 1


def _sure_runs(lines: list[str], legend_symbols: str = "") -> list[Run]:
    """Those that have two rows in a row that are plainly alike."""

    def is_a_seed(at: int) -> bool:
        return _are_alike(lines[at], lines[at + 1]) or _are_in_the_legend(lines[at], lines[at + 1], legend_symbols)

    runs = list(_grown(lines, range(len(lines) - 1), is_a_seed, lambda line: False, legend_symbols))
    numbers = {run for pair in pairwise(runs) for run, grid in (pair, pair[::-1]) if _is_numbers_beside(run, grid)}
    return [run for run in runs if run not in numbers]


def _is_numbers_beside(run: Run, grid: Run) -> bool:
    """A table of numbers against a wider grid, such as a list of cells, is no grid itself."""
    if run.start != grid.end and run.end != grid.start:
        return False
    return all(map(look.is_numbers, run.sample)) and look.count_cells(run.sample[0]) < look.count_cells(grid.sample[0])


def _are_in_the_legend(line: str, below: str, legend_symbols: str) -> bool:
    """Such lines are rows however odd they look, unless they may be a size or a cell."""
    if not legend_symbols or not 2 < len(line) == len(below) or (line + below).strip(legend_symbols + look.GAPS):
        return False
    return bool(look.bare(line)) and not (look.is_numbers(line) and look.count_cells(line) < 3)


def _are_alike(line: str, below: str) -> bool:
    if not (look.bare(line) and look.bare(below)):
        return False
    if look.is_words(line) and look.is_words(below):
        return False
    # A solid wall, and a row that has it at both ends.
    is_a_border = len(line) == len(below) > 3 and line == line[0] * len(line) and line[0] == below[0] == below[-1]
    if is_a_border or look.have_the_same_cells(line, below):
        return True
    if look.is_numbers(line):
        # Two numbers are a size or a cell. More may be too, unless the same digits go on below.
        cells = look.count_cells(line)
        return 2 < cells == look.count_cells(below) and look.share_among(set(line), below) > 0.5
    if look.is_numbers(below) and look.count_cells(line) != look.count_cells(below):
        return False
    if len(line) == len(below) > 2 and is_familiar({*symbols_in(line), *symbols_in(below)}):
        return True
    if look.is_remark(line) or look.is_words(line) or look.is_words(below) or len(look.bare(line)) < 3:
        return False
    is_as_wide = len(line) == len(below) or 1 < len(look.pieces(line)) == len(look.pieces(below))
    shares = look.share_among(set(line), below), look.share_among(set(below), line)
    if is_as_wide and look.is_mostly_signs(line) and look.is_mostly_signs(below):
        return not look.is_rule(line) or max(shares) > 0
    return max(shares) > 0.5 and min(shares) > 0 if is_as_wide else min(shares) > 0.5


def _single_spaced(lines: list[str]) -> tuple[list[str], list[Run]] | None:
    """A blank line after every row does not make each row a maze."""
    if len(lines) > 2 * MOST_LINES or sum(has_both_ends(set(line)) for line in lines[:100]) > 1:
        return None
    closer = [*(line for line in lines if line.strip() or len(line) > 2), ""]
    runs = _sure_runs(closer) or _with_faint_runs([], closer, "")
    return (closer, runs) if len(runs) == 1 and len(runs[0]) > 1 and _are_all_apart(lines, runs[0]) else None


def _are_all_apart(lines: list[str], run: Run) -> bool:
    first, second = run.sample[:2]
    return not any(line == first and below == second for line, below in pairwise(lines))


def _with_faint_runs(runs: list[Run], lines: list[str], legend_symbols: str) -> list[Run]:
    """Between the others there may be very small mazes. Their symbols must be known."""

    def is_a_seed(at: int) -> bool:
        line = lines[at]
        if not look.bare(line) or not is_familiar(set(symbols_in(line)), legend_symbols):
            return False
        is_a_letter = len(look.bare(line)) == 1 and len(look.bare(lines[at + 1])) > 1
        return not (is_a_letter or look.is_numbers(line) or look.has_a_name(line))

    found: list[Run] = []
    edges = [0, *(edge for run in runs for edge in (run.start, run.end)), len(lines)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        if any(lines[start:end]):
            found += _grown(lines, range(start, end), is_a_seed, _is_a_maze_by_itself)
    check_levels(len(runs) + len(found))
    return sorted(runs + found, key=lambda run: run.start)


def _is_a_maze_by_itself(line: str) -> bool:
    """A title such as `a` or `Papa` is none, nor is a rule such as `#####`."""
    is_a_name = look.is_a_name(line) and not has_both_ends(set(line))
    cells = set(line) - set(look.GAPS)
    return len(look.bare(line)) > 1 and not is_a_name and (len(cells) > 1 or cells < set(".Aa"))


def _last_resort(lines: list[str]) -> list[Run]:
    """Where no grid is plain to see, the largest run that repeats a few symbols or words, and any like it."""

    def is_a_seed(at: int) -> bool:
        line = lines[at]
        if len(look.bare(line)) < 2 or look.is_remark(line):
            return False
        if not look.is_words(line):
            return not look.is_numbers(line) or look.count_cells(line) == look.count_cells(lines[at + 1]) > 1
        cells = [look.pieces(row) if look.is_set_apart(row) else list(row) for row in lines[at : at + 2]]
        different = {cell for row in cells for cell in row}
        return len(cells[0]) == len(cells[1]) and len(different) <= 5 and " " not in different

    start = range(min(len(lines) - 1, _MOST_LINES_TRIED))
    runs = list(_grown(lines, start, is_a_seed, lambda line: False))
    runs = runs or list(_grown(lines, start, is_a_seed, lambda line: len(line) > 2 and not look.is_numbers(line)))
    if not runs:
        return []
    largest = max(runs, key=lambda run: len(run) * look.count_cells(run.sample[0]))
    return [run for run in runs if run is largest or (len(run) > 1 and len(run.symbols & largest.symbols) > 1)]
