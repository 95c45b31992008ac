"""What one line looks like. This never settles whether it is a row: that depends on the lines around it."""

import re
from functools import lru_cache

GAPS = ' \t,;"'
"""What commonly sets cells apart, or pads them."""
_NO_GAPS = dict.fromkeys(map(ord, GAPS))
_LONGEST_LOOK = 400
"""The start of a line tells enough about it."""

_PIECE = re.compile(r'[^\s,;"|]+')
_A_NUMBER = re.compile(r"-?[0-9]{1,4}|-?[0-9]+\.[0-9]*(?:e[+-][0-9]+)?")
_BY_COMMAS = r'[^\s,;"]"?[,;\t][\s,;"]*+[^\s,;"]'
_BY_SPACES = r"^\s*+(?:\S(?> +\S(?!\S))++|-?[0-9]++(?> +-?[0-9]++)++)\s*+$"
_SET_APART = re.compile(f"{_BY_COMMAS}|{_BY_SPACES}")
_ONE_NUMBER = "[1-9][0-9]{0,3}|0[0-9]?"
_A_SIZE = r"[0-9]{1,9}\s*+[xX×]\s*+[0-9]{1,9}"
_SEVERAL = r'[(\[]*+[0-9]{1,9}(?>[\s,;:"()\[\]]++[0-9]{1,9}){1,7}[)\]]*+'
_NUMBERS = re.compile(rf'[\s,"]*+(?:{_ONE_NUMBER}|{_A_SIZE}|{_SEVERAL})[\s,;"]*+')
_RULE = re.compile(r"([-=_*'`])\1\1+")
_SIZE_AND_LEGEND = r"[1-9][0-9]*+x[1-9][0-9]*+[^\w\s,;].*[^\s,;]"
_DATE = "20[0-9]{2}-[01][0-9]-[0-3][0-9]"
_REMARK = re.compile(rf"\s*+(?:title:|sep=|(?://|::) |#\s?[0-9]++\s*+$|{_DATE}|{_SIZE_AND_LEGEND})", re.IGNORECASE)
_LETTERS = re.compile(r"[^\W\d_]{2,}")
_UNSPEAKABLE = re.compile(r"^[b-df-hj-np-tv-z]+$|(.)\1\1", re.IGNORECASE)


def bare(line: str) -> str:
    return line.strip(GAPS)


def extent(lines: list[str]) -> tuple[int, int]:
    """The columns in which the symbols of some lines begin and end."""
    return min(len(line) - len(line.lstrip()) for line in lines), max(len(line.rstrip()) for line in lines)


def pieces(line: str) -> list[str]:
    return _PIECE.findall(line)


@lru_cache(64)
def is_set_apart(line: str) -> bool:
    """As in `1 0 1`, `10,0,1` or `wall open wall`."""
    return bool(_SET_APART.search(line, 0, _LONGEST_LOOK)) or _repeats_cells(line)


def _repeats_cells(line: str) -> bool:
    """Unlike prose, a row says the same few things again and again."""
    cells = pieces(line[:_LONGEST_LOOK])[:40]
    different = set(cells)
    return len(cells) > 3 and len(different) <= min(len(cells) - 1, 8) and all(map(is_one_cell, different))


def is_one_cell(text: str) -> bool:
    """A symbol, a number or a word, and not a stretch of wall such as `####` or `XXXX`."""
    if len(text) < 2 or _A_NUMBER.fullmatch(text):
        return True
    return text.isalnum() and len(set(text.lower())) * 2 > len(text)


def have_the_same_cells(line: str, other: str) -> bool:
    """Both are set apart into as many cells, and a good part of the first's are found in the other."""
    cells, others = pieces(line), pieces(other)
    if len(cells) == len(others):
        is_as_wide = len(cells) > 2 and (is_set_apart(line) or is_set_apart(other))
    else:
        is_as_wide = any(_have_as_many(gap, line, other) for gap in ",;\t|")
    return is_as_wide and sum(map(set(others).__contains__, cells)) * 3 >= max(len(cells), 1)


def _have_as_many(gap: str, line: str, other: str) -> bool:
    """Gaps at the end of a spreadsheet's rows are only padding, unless some of its cells are empty."""
    if gap * 2 in bare(other) and line.count(gap) == other.count(gap):
        return True
    return 1 < bare(line).count(gap) == bare(other).count(gap)


@lru_cache(64)
def count_cells(line: str) -> int:
    if is_numbers(line):
        numbers = numbers_in(line)
        return len(numbers) if len(numbers) > 1 else len(bare(line))
    return len(pieces(line)) if is_set_apart(line) else len(bare(line))


@lru_cache(64)
def is_numbers(line: str) -> bool:
    """A few numbers, such as a size or a cell. A short row of digits looks the same."""
    return bool(_NUMBERS.fullmatch(line))


def numbers_in(line: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]+", line)]


def is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(bare(line)))


def is_remark(line: str) -> bool:
    """It says itself that it is no row."""
    return bool(_REMARK.match(line))


@lru_cache(64)
def is_words(line: str) -> bool:
    start = line[:_LONGEST_LOOK]
    if not any(_is_a_word(letters[0]) for letters in _LETTERS.finditer(start)) or _repeats_cells(line):
        return False
    # A spreadsheet's row may have a word, or an error such as #DIV/0!, in one of its cells.
    lengths = [len(piece) for piece in pieces(start)]
    return lengths.count(1) < max(3, len(lengths) - 1)


def is_a_label(line: str) -> bool:
    """Such as `v1.2` or `by me`: it has no long word, but unlike a row it hardly repeats a symbol."""
    text = bare(line)[:_LONGEST_LOOK]
    return len(set(text)) * 4 >= len(text) * 3 and any(map(str.isalpha, text)) and not text.isalpha()


def is_a_name(line: str) -> bool:
    """Nothing but letters, of which the first is a capital."""
    return bare(line).isalpha() and line.istitle()


def has_a_name(line: str) -> bool:
    """A word with a capital, as a title has."""
    return any(word.istitle() and _is_a_word(word) for word in _LETTERS.findall(line[:_LONGEST_LOOK]))


@lru_cache(256)
def _is_a_word(letters: str) -> bool:
    """`Easy` and `maze` are words. `XXSX`, `qzxk` and `oxooxso` are not."""
    different = len(set(letters.lower()))
    if not letters.isascii():
        return different * 3 > len(letters) * 2
    return different >= max(3, len(letters) / 2) and not _UNSPEAKABLE.search(letters)


def share_among(symbols: set[str], line: str) -> float:
    """How much of a line is made of these symbols, from 0 to 1."""
    drawn = line[:_LONGEST_LOOK].translate(_NO_GAPS)
    return sum(map(symbols.__contains__, drawn)) / len(drawn) if drawn else 1


def is_mostly_signs(line: str) -> bool:
    drawn = line[:_LONGEST_LOOK].translate(_NO_GAPS)
    return len(bare(line)) > 2 and sum(map(str.isalnum, drawn)) * 2 < len(drawn)
