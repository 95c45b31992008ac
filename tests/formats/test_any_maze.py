"""Any maze, in any alphabet, separator and header, reads as itself or is refused with the options that open it."""

import json
import random
import shlex
import string

import pytest

from game import formats
from game.formats.grids import cutting, finding
from game.formats.grids.plain import plain_spans
from game.maze.generator import generate_maze
from tests.samples import write

SIGNS = [*string.ascii_letters, *string.digits, *"#%*+@$&=~.-_?!^</:█▓░·Ωя墙⬛🧀"]
LONG_CELLS = ["200", "-1", "50", "99", "10", "wall", "open", "start", "exit", "W1", "ab"]
KNOWN = ["10me", "10MC", "PASF", "#.SE", "# SG", "█ SF", "# AB", "% P."]
SEPARATORS = ["", "", "", " ", " ", "  ", ",", ", ", ";", "\t", "|", " | "]
HEADERS = ["", "", "{r} {c}", "{c} x {r}", "{r}", "{r}\n{c}", "My maze", "b", "# Maze 2\n{r},{c}\n", "Title: {r}"]
WRAPPERS = {
    "plain": lambda text: text,
    "prose": lambda text: f"{text}\nS is the start, and so on.\n",
    "fence": lambda text: f"Try this:\n\n```text\n{text}```\n",
    "mail": lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
    "windows": lambda text: text.replace("\n", "\r\n"),
}


def any_board(chance):
    """With its ends anywhere that can be reached."""
    size = chance.randint(5, 12), chance.randint(5, 12)
    algorithm = chance.choice(["backtracker", "prim", "random"])
    rows = [list(row) for row in generate_maze(*size, algorithm, seed=chance.randrange(10**6)).board()]
    if chance.random() < 0.5:
        (row, column), (to_row, to_column) = (
            chance.choice([(r, c) for r, cells in enumerate(rows) for c, cell in enumerate(cells) if cell == symbol])
            for symbol in (chance.choice("me"), "0")
        )
        rows[row][column], rows[to_row][to_column] = "0", rows[row][column]
    return ["".join(row) for row in rows]


def any_alphabet(chance, separator):
    if chance.random() < 0.25:
        return list(chance.choice(KNOWN))
    while True:
        cells = chance.sample(SIGNS + LONG_CELLS * 3 if separator else SIGNS, 4)
        if chance.random() < 0.2:
            cells[1] = " "
        if len({cell.lower() for cell in cells}) == 4:
            return cells


def any_file(chance):
    """Its text, its board, and its cells for wall, open, start and exit."""
    board, separator = any_board(chance), chance.choice(SEPARATORS)
    cells = any_alphabet(chance, separator)
    has_border = all(row[0] == row[-1] == "1" for row in board)
    is_uneven = separator == "  " or (separator == " " and len("".join(cells)) > 4)
    if cells[1] == " " and (is_uneven or not has_border):
        # Such spaces could not be told from an indent, from padding or from the gaps between cells.
        return any_file(chance)
    rows = [[cells["10me".index(symbol)] for symbol in row] for row in board]
    if separator == ", " and chance.random() < 0.5:
        return json.dumps(rows, ensure_ascii=False, indent=chance.choice([None, 2])), board, cells
    header = chance.choice(HEADERS).format(r=len(board), c=len(board[0]))
    text = "".join(f"{line}\n" for line in [header, *map(separator.join, rows)] if line)
    return WRAPPERS[chance.choice(list(WRAPPERS))](text), board, cells


def boards(result):
    return [json.loads(line).get("board") for line in result.stdout.splitlines()]


def check(seed, run):
    """Returns whether the walls were read or guessed rightly."""
    text, board, cells = any_file(random.Random(seed))
    write("maze", text)
    legend = ",".join(f"{key}={cell}" for key, cell in zip(("wall", "open", "start", "exit"), cells, strict=True))
    assert boards(run("list", "maze", "--json", "--legend", legend)) == [board], text
    plain = run("list", "maze", "--json")
    if plain.exit_code == 0:
        assert boards(plain) == [board], text
        return True
    assert (plain.exit_code, plain.stdout) == (2, ""), text
    options = plain.stderr.splitlines()[-1]
    assert options.startswith("--legend"), text + plain.stderr
    opened, guessed = (run("list", "maze", "--json", *more) for more in (shlex.split(options), ["--guess"]))
    assert opened.exit_code == 0 and opened.stdout == guessed.stdout and options in guessed.stderr, text
    [found] = boards(opened)
    assert (len(found), len(found[0])) == (len(board), len(board[0])), text
    return [[cell == "1" for cell in row] for row in found] == [[cell == "1" for cell in row] for row in board]


@pytest.mark.parametrize("first", range(0, 400, 100))
def test_it_reads_as_itself_or_is_refused_with_options_that_open_it(first, run):
    assert sum(check(seed, run) for seed in range(first, first + 100)) >= 90


def any_plain_file(chance):
    cells, gap = chance.choice(KNOWN[:5]), chance.choice(["", "", " ", ","])
    headings = ["", "{r} {c}\n", "{c}x{r}\n", "{r}\n", "Maze 10\n", "Easy one\n\n", "Title: 10001\n", "Spiral\n{r}\n"]
    text = ""
    for _ in range(chance.randint(1, 3)):
        board = any_board(chance)
        text += chance.choice(["", "\n"]) + chance.choice(headings).format(r=len(board), c=len(board[0]))
        text += "".join(gap.join(cells["10me".index(symbol)] for symbol in row) + "\n" for row in board)
    return text


def test_the_short_cuts_change_nothing(monkeypatch):
    def read(text):
        collection = formats.read(text.encode())
        return collection.levels, collection.warnings, collection.passed_over

    texts = [any_plain_file(random.Random(seed)) for seed in range(400)]
    plain = [text for text in texts if plain_spans(text, text.split("\n"))]
    assert len(plain) > 150
    quickly = list(map(read, plain))
    monkeypatch.setattr(finding, "plain_spans", lambda text, lines: None)
    monkeypatch.setattr(cutting, "_plainly", lambda lines, symbols: None)
    for text, found in zip(plain, quickly, strict=True):
        assert read(text) == found, text
