"""Small capers, and their rules written a second time in the plainest way, to hold the game's against."""

from hypothesis import strategies as st

import game

BRIDGE = "####### #@$~..# #m.#.c# #######"
GATE = "###### #m.Ac# #@.1## ######"
EACH_OTHER = "######## #m.o1#c# #@.A$~.# ####..## ########"
LURE = "######## #k.1#m.# ######A# ######c# ########"
HOLE = "###### #moc.# #.k..# ######"
CAUGHT = "##### #m.c# #.k.# #####"

WAYS = dict(zip("udlrnswe", [(-1, 0), (1, 0), (0, -1), (0, 1)] * 2, strict=True))


def text(rows):
    return "[[caper]]\ngrid = '''\n" + "\n".join(rows.split()) + "\n'''\n"


def caper(rows):
    return game.loads(text(rows))[0]


@st.composite
def boards(draw):
    chance = draw(st.randoms(use_true_random=True))
    chance.seed(draw(st.integers(0, 10**9)))
    height, width = chance.choice([(2, 6), (3, 4), (3, 5), (4, 4)])
    things = ["m", "c", "@", "k", "$", "$", "~", "~", "o", "1A", "2B", "1A", "#", "#"]
    cells = list("mc" + "".join(thing for thing in things[2:] if chance.random() < 0.45))[: height * width - 1]
    cells = list("".join(cells).rstrip("12").ljust(height * width, "."))
    chance.shuffle(cells)
    return " ".join("".join(cells[at : at + width]) for at in range(0, len(cells), width))


class PlainCaper:
    """A position is two sets: of what stands where, and of the water that is filled."""

    def __init__(self, rows):
        self.cells = {(y, x): symbol for y, row in enumerate(rows.split()) for x, symbol in enumerate(row)}
        self.start = frozenset((cell, it) for cell, it in self.cells.items() if it in "m@k$"), frozenset()

    def is_won(self, position):
        return any(it == "m" and self.cells[cell] == "c" for cell, it in position[0])

    def bears(self, cell, who, pieces, filled):
        ground = self.cells.get(cell, "#")
        if ground in "AB":
            return any(self.cells[other] == {"A": "1", "B": "2"}[ground] for other in pieces)
        return ground != "#" and (ground != "~" or cell in filled) and (ground not in "oc" or who == "m")

    def after(self, position, move):
        pieces, filled, (down, right) = dict(position[0]), position[1], WAYS[move]
        who = "m" if move in "udlr" else "@"
        here = next((cell for cell, it in pieces.items() if it == who), None)
        if here is None or self.is_won(position):
            return None
        there, beyond = ((here[0] + down * far, here[1] + right * far) for far in (1, 2))
        if who == "@" and pieces.get(there) == "$" and beyond not in pieces:
            if self.bears(beyond, who, pieces, filled):
                pieces[beyond] = "$"
            elif self.cells.get(beyond) == "~":
                filled |= {beyond}
            else:
                return None
        elif there in pieces or not self.bears(there, who, pieces, filled):
            return None
        pieces[there] = pieces.pop(here)
        if who == "m" and self.cells[there] != "c" and "k" in pieces.values():
            for _ in range(2):
                if self.cat_catches(pieces, filled, there):
                    return None
        return frozenset(pieces.items()), filled

    def cat_catches(self, pieces, filled, mouse):
        y, x = cat = next(cell for cell, it in pieces.items() if it == "k")
        for cell in ((y, x + (mouse[1] > x) - (mouse[1] < x)), (y + (mouse[0] > y) - (mouse[0] < y), x)):
            if pieces.get(cell, "m") == "m" and self.bears(cell, "k", pieces, filled):
                pieces[cell] = pieces.pop(cat)
                return cell == mouse
        return False

    def fewest_moves(self, start=None):
        ring, seen, count = {start or self.start}, set(), 0
        while ring:
            if any(map(self.is_won, ring)):
                return count
            seen |= ring
            ring = {self.after(position, move) for position in ring for move in WAYS} - seen - {None}
            count += 1
        return None
