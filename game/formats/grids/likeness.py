"""Whether a line is like the rows beside it. The same line may be a row of one grid and the title of another."""

from enum import Enum, auto

from game.formats.grids import lines as look
from game.formats.grids.alphabets import has_both_ends, is_familiar
from game.formats.grids.sheet import symbols_in

ROWS_SAMPLED = 20
_SEPARATORS = look.GAPS + "|"


class Fit(Enum):
    """How a line stands to the rows beside it."""

    ROW = auto()
    TEXT = auto()
    DOUBTFUL = auto()
    """It could be a row, but it reads as a title or a rule. The user is told if it is left out."""


class Likeness:
    """What the rows of a grid have in common, as far as they are known."""

    def __init__(self, row: str, legend_symbols: str) -> None:
        self._legend_symbols = legend_symbols
        self.symbols = set(symbols_in(row))
        self.sample = [row]
        self.model = row
        """The longest row."""

    def learn(self, row: str) -> None:
        self.symbols.update(symbols_in(row))
        if len(self.sample) < ROWS_SAMPLED:
            self.sample.append(row)
        is_longer = len(row) >= len(self.model) and len(row.rstrip()) > len(self.model.rstrip())
        if is_longer and not look.is_words(row):
            self.model = row

    def fit(self, line: str) -> Fit:
        if not look.bare(line):
            return Fit.ROW if self._is_an_open_row(line) else Fit.TEXT
        if self._has_nothing_new(line):
            return Fit.ROW
        if look.is_remark(line):
            return Fit.TEXT
        share = look.share_among(self.symbols, line) if self._has_ground(line) else 0
        if self._has_the_same_cells(line) or (share and self._has_the_same_sides(line)):
            return Fit.ROW
        if self._holds_a_row(line) or self._fills_the_columns(line, share):
            return Fit.ROW
        if look.is_numbers(line):
            return self._fit_of_numbers(line, share)
        if look.is_words(line):
            return self._fit_of_words(line, share)
        if look.is_rule(line) and not share:
            return self._fit_of_a_rule(line)
        return self._fit_of_anything_else(line, share)

    # How each sort of line fits. `share` is how much of it is made of the rows' symbols.

    def _fit_of_numbers(self, line: str, share: float) -> Fit:
        is_set_apart, is_alike = self._is_set_apart(), share == 1 or self._is_in_its_alphabet(line)
        if "x" in line.lower():
            # `1x101` is a row with an x in it, and `11x11` is a size.
            return Fit.ROW if share > 0.5 and len(look.bare(line)) == len(look.bare(self.model)) else Fit.TEXT
        if look.is_set_apart(line) != is_set_apart:
            return Fit.TEXT
        cells = look.count_cells(line)
        width = len(look.pieces(self.model)) if is_set_apart else len(look.bare(self.model))
        if cells != width:
            return Fit.ROW if is_alike and cells >= max(3, width / 2) else Fit.TEXT
        # A size is one number or two, and so is a row of a narrow grid.
        is_foreign = is_familiar(self.symbols) and not is_alike
        return Fit.TEXT if width < 3 and (is_foreign or len(line) > len(self.model)) else Fit.ROW

    def _fit_of_words(self, line: str, share: float) -> Fit:
        if self._is_as_wide(line):
            return Fit.ROW if share > (0.65 if look.has_a_name(line) else 0.5) else Fit.DOUBTFUL
        if share >= 2 / 3:
            return Fit.DOUBTFUL if look.has_a_name(line) else Fit.ROW
        return Fit.TEXT

    def _fit_of_a_rule(self, line: str) -> Fit:
        if not self._is_as_wide(line):
            return Fit.TEXT
        return Fit.DOUBTFUL if is_familiar(self.symbols) else Fit.ROW

    def _fit_of_anything_else(self, line: str, share: float) -> Fit:
        if self._is_as_wide(line):
            return Fit.DOUBTFUL if share < 0.5 and look.is_a_label(line) and is_familiar(self.symbols) else Fit.ROW
        if len(look.bare(line)) < 3 and any(map(str.isalnum, line)):
            # A letter is a title, or else all that an editor has left of a row of spaces.
            has_open_rows = "#" in self.symbols and "." not in self.symbols and not has_both_ends(self.symbols)
            return Fit.DOUBTFUL if has_open_rows and self._is_in_its_alphabet(line) else Fit.TEXT
        # A row that is too long or too short stays a row, so that it is reported.
        is_a_name = look.is_a_name(line)
        is_alike = share > 0.5 or look.is_mostly_signs(line) or (self._is_in_its_alphabet(line) and not is_a_name)
        return Fit.ROW if is_alike else Fit.TEXT

    # Ways in which a line can be like the rows.

    def _has_nothing_new(self, line: str) -> bool:
        is_as_long = len(line) == len(self.model)
        if is_as_long and self.symbols.union(self._legend_symbols).issuperset(symbols_in(line)):
            return True
        if self.symbols.issuperset(symbols_in(line)):
            return not any(map(str.isalnum, line))
        return is_as_long and self._is_in_its_alphabet(line) and not look.is_numbers(line)

    def _is_in_its_alphabet(self, line: str) -> bool:
        return is_familiar(self.symbols.union(symbols_in(line)))

    def _has_the_same_cells(self, line: str) -> bool:
        edges = self.sample[0], self.sample[-1]
        return not self.symbols.isdisjoint(_SEPARATORS) and any(look.have_the_same_cells(line, row) for row in edges)

    def _holds_a_row(self, line: str) -> bool:
        """With a remark after it, or a label before it."""
        model = self.model.rstrip()
        width = len(model.strip())
        if width < 4 or len(line) < len(model) or not look.is_words(line):
            return False
        start, rest, end = line[: len(model)], line[len(model) :], line.rstrip()[-width:]
        if rest[:1].isspace() and start.strip() and not look.is_words(start):
            return look.share_among(self.symbols, start) > 0.6
        return self.symbols.issuperset(end) and len(look.bare(end)) == width

    def _fills_the_columns(self, line: str, share: float) -> bool:
        """Where a spreadsheet's floor is empty cells, a row may hold nothing but a mark."""
        is_text = look.is_words(line) or (look.is_numbers(line) and share < 1)
        return not is_text and any(line.count(gap) == self.model.count(gap) for gap in self._gaps_of_empty_cells())

    def _gaps_of_empty_cells(self) -> list[str]:
        gaps = self.symbols.intersection(",;\t")
        return [gap for gap in gaps if any(gap * 2 in look.bare(row) for row in self.sample)]

    def _has_ground(self, line: str) -> bool:
        """Whether it has a symbol that the rows repeat. `BFS` is no row for having the letters of the two ends."""
        drawn, symbols = "".join(self.sample), set(symbols_in(line)) - set(look.GAPS)
        return len(self.sample) == 1 or any(drawn.count(symbol) > 1 for symbol in symbols)

    def _has_the_same_sides(self, line: str) -> bool:
        """As the rows inside a border have."""
        model = self.model
        return len(line) == len(model) > 3 and line[0] == line[-1] == model[0] == model[-1] and line[0] not in look.GAPS

    def _is_set_apart(self) -> bool:
        return all(map(look.is_set_apart, self.sample[:4]))

    def _is_as_wide(self, line: str) -> bool:
        if self._is_set_apart() and (len(self.sample) > 1 or look.is_set_apart(line)):
            return len(look.pieces(line)) == len(look.pieces(self.model))
        if any(" " in row.strip() for row in self.sample):
            return len(line) == len(self.model) or len(line.rstrip()) == len(self.model.rstrip())
        return len(look.bare(line)) == len(look.bare(self.model))

    def _is_an_open_row(self, blank: str) -> bool:
        """Where the floor is not drawn, a row with no wall looks empty. It is as long as the others."""
        if not blank:
            return False
        if not blank.strip(" "):
            is_floor_drawn = self.symbols & set(".0,;\t") or {"a", "p"} <= set(map(str.lower, self.symbols))
            return len(blank) == len(self.model) and not is_floor_drawn
        gap = blank.strip(" ")[0]
        is_as_wide = blank.count(gap) == self.model.count(gap) or len(blank) == len(self.model)
        return is_as_wide and gap in self._gaps_of_empty_cells()
