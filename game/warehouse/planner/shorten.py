"""Make a solution shorter: first in pushes, then in the walking between them.

Each step of the work yields the best solution so far, so it can be stopped at any moment.
"""

from collections.abc import Iterator

from game.warehouse.planner.best_first import Trail, pushes_by_distance, unwind
from game.warehouse.planner.floor import Push
from game.warehouse.planner.lone_crate import LoneCrate
from game.warehouse.planner.task import Task

Haul = list[Push]
"""Pushes of one crate, one after another."""

_Layer = dict[tuple[tuple[int, ...], int], tuple[int, int, Trail]]
"""For each progress of the tracks and place of the android: the moves so far, the crates, and the pushes."""

_BEAM = 4000


def _hauls(pushes: list[Push]) -> list[Haul]:
    hauls: list[Haul] = []
    for push in pushes:
        if hauls and hauls[-1][-1][1] == push[0]:
            hauls[-1].append(push)
        else:
            hauls.append([push])
    return hauls


def with_fewer_pushes(task: Task, pushes: list[Push]) -> Iterator[list[Push]]:
    """Where a crate is put down and fetched again, try taking it the whole way at once, early or late."""
    improved = True
    while improved:
        improved, at = False, 0
        hauls = _hauls(pushes)
        while at < len(hauls):
            source, middle = hauls[at][0][0], hauls[at][-1][1]
            later = next((other for other in range(at + 1, len(hauls)) if hauls[other][0][0] == middle), None)
            if later is not None:
                whole, between = ([(source, hauls[later][-1][1])], [(h[0][0], h[-1][1]) for h in hauls[at + 1 : later]])
                for trial in (whole + between, between + whole):
                    shorter = _rerouted(task, hauls, at, later + 1, trial)
                    if shorter is not None and len(shorter) <= len(pushes) and len(_hauls(shorter)) < len(hauls):
                        pushes, hauls, improved = shorter, _hauls(shorter), True
                        break
            at += 1
            yield pushes


def _rerouted(task: Task, hauls: list[Haul], first: int, last: int, trial: list[Push]) -> list[Push] | None:
    """The solution with some hauls replaced by others, given only by their ends, if those can be made."""
    floor, crates, player = task.floor, task.crates, task.player
    pushes = [push for haul in hauls[:first] for push in haul]
    for player, target in pushes:
        crates ^= player ^ target
    for source, target in trial:
        if source == target:
            continue
        if not crates & source or crates & target:
            return None
        route = LoneCrate(floor, crates, source).route(floor.reach(player, floor.cells ^ crates), target)
        if route is None:
            return None
        pushes += route
        crates, player = crates ^ source ^ target, route[-1][0]
    rest = [push for haul in hauls[last:] for push in haul]
    can_go_on = not rest or rest[0] in floor.pushes(crates, floor.reach(player, floor.cells ^ crates), rest[0][0])
    return pushes + rest if can_go_on else None


def with_fewer_moves(task: Task, pushes: list[Push]) -> Iterator[list[Push]]:
    """Keep each crate's track, and look for a better order in which to take turns. It is a beam search."""
    tracks: dict[int, list[Push]] = {}
    turns = []
    names: dict[int, int] = {}
    for source, target in pushes:
        name = names[target] = names.pop(source, source)
        tracks.setdefault(name, []).append((source, target))
        turns.append(list(tracks).index(name))
    ordered = list(tracks.values())
    width = max(_BEAM // max(len(pushes), 1), 2)
    layer: _Layer = {((0,) * len(ordered), task.player): (0, task.crates, None)}
    followed = (0,) * len(ordered)
    for turn, push in zip(turns, pushes, strict=True):
        following: _Layer = {}
        for (done, player), (moves, crates, trail) in layer.items():
            due = {
                track[count]: at
                for at, (track, count) in enumerate(zip(ordered, done, strict=True))
                if count < len(track)
            }
            for cost, source, target in pushes_by_distance(task.floor, crates, player):
                if (at := due.get((source, target))) is not None:
                    key = (*done[:at], done[at] + 1, *done[at + 1 :]), source
                    if key not in following or moves + cost < following[key][0]:
                        following[key] = moves + cost, crates ^ source ^ target, (source, target, trail)
            yield pushes
        followed = (*followed[:turn], followed[turn] + 1, *followed[turn + 1 :])
        # The old order stays in the beam, so there is always a way to the end. Those near it come first.
        kept = sorted(following, key=lambda key: following[key][0] + 2 * _apart(key[0], followed))[:width]
        layer = {key: following[key] for key in (*kept, (followed, push[0]))}
    yield unwind(min(layer.values(), key=lambda entry: entry[0])[2])


def _apart(done: tuple[int, ...], other: tuple[int, ...]) -> int:
    return sum(abs(mine - theirs) for mine, theirs in zip(done, other, strict=True))
