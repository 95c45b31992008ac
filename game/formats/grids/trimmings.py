"""Part of step 2: take off what stands beside a grid's rows and is no cell, such as a comment or a row's number."""

import re
from collections import Counter

from game.formats.grids import lines as look

_ARROW = re.compile(r"\s++(?://|<-|←)")
_ROW_NUMBER = re.compile(r" *+([0-9]{1,4})[:.)]? (?=\S\S)")
_TABLE_RULE = re.compile(r"\|(?: ?:?-++:? ?\|)++")


def tidied(lines: list[str], legend_symbols: str) -> list[str]:
    """Without what a program or a copy leaves behind, which the user need not hear of."""
    if all(line.endswith("\\n") for line in lines):
        return [line[:-2] for line in lines]
    if lines[0].endswith(",") and "," not in legend_symbols and not any("," in line[:-1] for line in lines):
        return [line.removesuffix(",") for line in lines]
    if len(lines) > 2 and lines[0].startswith("|") and _TABLE_RULE.fullmatch(lines[1]) and "-" not in lines[2]:
        return [lines[0], *lines[2:]]
    # A copy that began at the first symbol lacks the indent of its first row alone.
    lost = len(lines[-1]) - len(lines[0])
    is_as_wide = len(lines[0].strip()) == len(lines[-1].strip()) == len(lines[0].rstrip())
    if len(lines) > 2 and lost > 0 and is_as_wide and all(line.startswith(" " * lost) for line in lines[1:]):
        return [" " * lost + lines[0], *lines[1:]]
    return lines


def without_remarks(lines: list[str]) -> list[str]:
    """Words to the left or the right of the rows, where most rows agree on where they begin and end."""
    numbers = [_ROW_NUMBER.match(line) for line in lines[:2]]
    if all(numbers) and (numbered := _without_row_numbers(lines)):
        return numbered
    width, count = Counter(len(line.rstrip()) for line in lines).most_common(1)[0]
    indent, indented = Counter(len(line) - len(line.lstrip()) for line in lines).most_common(1)[0]
    if count * 2 > len(lines) > 2:
        usual = next(line for line in lines if len(line.rstrip()) == width)
        lines = [line[:width] if _ends_in_a_remark(line, usual.rstrip()) else line for line in lines]
    if indented * 2 > len(lines) > 2 and indent > 2:
        lines = [" " * indent + line[indent:] if look.is_words(line[:indent]) else line for line in lines]
    return lines


def _ends_in_a_remark(line: str, usual: str) -> bool:
    """A row with long cells is longer than usual too."""
    start, rest = line[: len(usual)], line[len(usual) :]
    if not (rest[:1].isspace() and (look.is_words(rest) or _ARROW.match(rest))):
        return False
    return not look.is_set_apart(usual) or all(start.count(gap) == usual.count(gap) for gap in look.GAPS)


def _without_row_numbers(lines: list[str]) -> list[str] | None:
    found = [_ROW_NUMBER.match(line) for line in lines]
    counted = [int(number[1]) for number in found if number]
    if len(lines) < 4 or counted not in (list(range(len(lines))), list(range(1, len(lines) + 1))):
        return None
    return [line[number.end() :] for line, number in zip(lines, found, strict=True) if number]
