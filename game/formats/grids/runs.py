"""A run of lines that are alike in width and symbols. It starts from one line, and grows down and up."""

from game.formats.grids import lines as look
from game.formats.grids.alphabets import has_both_ends
from game.formats.grids.likeness import ROWS_SAMPLED, Fit, Likeness
from game.formats.grids.sheet import MOST_LINES, too_large


class Run:
    def __init__(self, lines: list[str], seed: int, within: range, legend_symbols: str) -> None:
        self._lines, self._within = lines, within
        self.start, self.end = seed, seed + 1
        self._likeness = Likeness(lines[seed], legend_symbols)
        self.symbols = self._likeness.symbols
        self.doubtful: list[int] = []
        """The lines next to it that were left out."""
        self._grow_down()
        self._grow_up()
        self._drop_padding()

    def __len__(self) -> int:
        return self.end - self.start

    @property
    def sample(self) -> list[str]:
        return self._lines[self.start : min(self.end, self.start + ROWS_SAMPLED)]

    def _grow_down(self) -> None:
        while self.end < self._within.stop:
            self._take_rows_like_the_others()
            if len(self) > MOST_LINES:
                raise too_large()
            if self.end == self._within.stop:
                return
            fit = self._likeness.fit(self._lines[self.end])
            if fit is Fit.TEXT:
                return
            if fit is Fit.DOUBTFUL and not self._goes_on_under(self.end):
                self.doubtful.append(self.end)
                return
            self._likeness.learn(self._lines[self.end])
            self.end += 1

    def _take_rows_like_the_others(self) -> None:
        """Most rows have the same length and no new symbol, and need no closer look."""
        lines, end, length = self._lines, self.end, len(self._likeness.model)
        seen = dict.fromkeys(map(ord, self.symbols))
        stop = min(self._within.stop, self.start + MOST_LINES + 1)
        while end < stop and len(line := lines[end]) == length and not line.translate(seen):
            if line[0] in look.GAPS and not look.bare(line):
                break
            end += 1
        sample = self._likeness.sample
        sample += lines[self.end : min(end, self.end + ROWS_SAMPLED - len(sample))]
        self.end = end

    def _grow_up(self) -> None:
        while self.start > self._within.start:
            line = self._lines[self.start - 1]
            fit = self._likeness.fit(line)
            if fit is Fit.DOUBTFUL:
                self.doubtful.append(self.start - 1)
            if fit is not Fit.ROW or self._is_padding_above(line):
                return
            self._likeness.learn(line)
            self.start -= 1
            if len(self) > MOST_LINES:
                raise too_large()

    def _is_padding_above(self, line: str) -> bool:
        """An empty row above a solid wall is outside the maze, unless there are more rows above it."""
        if not line.isspace() or " " in self._lines[self.start]:
            return False
        return self.start - 2 < self._within.start or self._likeness.fit(self._lines[self.start - 2]) is not Fit.ROW

    def _drop_padding(self) -> None:
        """A spreadsheet's empty rows under a wall are outside the maze."""
        end = self.end
        while end - 1 > self.start and self._lines[end - 1].strip() and not look.bare(self._lines[end - 1]):
            end -= 1
        last = self._lines[end - 1]
        if end < self.end and len(look.pieces(last)) >= sum(map(last.count, ",;\t")):
            self.end = end

    def _goes_on_under(self, doubtful: int) -> bool:
        """Between two rows, a doubtful line is a row too, unless it can well be the heading of another maze."""
        if doubtful + 1 == self._within.stop or self._likeness.fit(self._lines[doubtful + 1]) is not Fit.ROW:
            return False
        has_a_title = self.start > 0 and look.is_words(self._lines[self.start - 1])
        return not (has_a_title or has_both_ends(self.symbols))
