"""Four ways to join rooms into a maze with exactly one route between any two.

Rooms lie on odd rows and columns of a grid, and are known by their cell numbers. Each function yields the
pairs of rooms to open a door between.
"""

from collections.abc import Callable, Iterator
from random import Random

Doors = Iterator[tuple[int, int]]
Beside = Callable[[int], list[int]]


def backtracker(rooms: list[int], beside: Beside, random: Random) -> Doors:
    """Long winding corridors: a random depth-first search."""
    path = [random.choice(rooms)]
    joined = set(path)
    while path:
        if options := [room for room in beside(path[-1]) if room not in joined]:
            room = random.choice(options)
            yield path[-1], room
            joined.add(room)
            path.append(room)
        else:
            path.pop()


def prim(rooms: list[int], beside: Beside, random: Random) -> Doors:
    """Many short dead ends: grow outward through a random door at the edge."""
    first = random.choice(rooms)
    joined = {first}
    edge = [(first, room) for room in beside(first)]
    while edge:
        at = random.randrange(len(edge))
        edge[at], edge[-1] = edge[-1], edge[at]
        inside, room = edge.pop()
        if room not in joined:
            yield inside, room
            joined.add(room)
            edge += [(room, other) for other in beside(room) if other not in joined]


def kruskal(rooms: list[int], beside: Beside, random: Random) -> Doors:
    """Open doors in random order, unless their rooms are joined already."""
    leader = {room: room for room in rooms}

    def find(room: int) -> int:
        while leader[room] != room:
            leader[room] = leader[leader[room]]
            room = leader[room]
        return room

    doors = [(room, other) for room in rooms for other in beside(room) if room < other]
    random.shuffle(doors)
    for room, other in doors:
        if (one := find(room)) != (two := find(other)):
            leader[one] = two
            yield room, other


def wilson(rooms: list[int], beside: Beside, random: Random) -> Doors:
    """Every possible maze is equally likely: random walks with their loops erased."""
    joined = {random.choice(rooms)}
    for first in rooms:
        # Keeping only the last way out of each room is what erases the loops.
        way_out, room = {}, first
        while room not in joined:
            way_out[room] = random.choice(beside(room))
            room = way_out[room]
        room = first
        while room not in joined:
            yield room, way_out[room]
            joined.add(room)
            room = way_out[room]
