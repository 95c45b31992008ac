"""PI-corrals: when some crates must be pushed before all others, the others can wait.

A corral is floor that the android cannot reach. Suppose that it is unfinished, that its fence of crates can
only be pushed inward (I), and that the android can make each of those pushes now (P). Then one of them has to
come sooner or later, and nothing is lost by making it first. No pushes are added, though some walking may be.
"""

from game.warehouse.planner.floor import Floor


def urgent_crates(floor: Floor, crates: int, reach: int) -> int:
    """The only crates worth pushing: the smallest PI-corral's fence, or all of them."""
    shut = floor.cells ^ crates ^ reach
    best = crates
    untried = shut
    while untried:
        corral = floor.reach(untried & -untried, shut)
        untried ^= corral
        fence = _fence(floor, crates, reach, shut, corral)
        if fence and (fence & floor.around(reach)).bit_count() <= (best & floor.around(reach)).bit_count():
            best = fence
    return best


def _fence(floor: Floor, crates: int, reach: int, shut: int, corral: int) -> int:
    """Grow a corral until it is a PI-corral, and return its crates. 0 if it cannot be one."""
    fence = 0
    while True:
        fence |= floor.around(corral) & crates
        stands = floor.cells & ~(fence | corral)
        targets = floor.live & ~fence
        missing = 0
        for shift in (1, floor.stride):
            # The fence's crates that could be pushed either way along this axis, if nothing else were in the way.
            forward = fence & stands << shift & targets >> shift
            backward = fence & stands >> shift & targets << shift
            # One that the android can reach on both sides could be pushed outward, so this is no PI-corral.
            if forward & reach << shift & reach >> shift or backward & reach >> shift & reach << shift:
                return 0
            # A push that is barred for now could become possible, unless what bars it joins the corral.
            missing |= (forward >> shift | forward << shift | backward >> shift | backward << shift) & ~reach
        missing &= ~corral
        if not missing:
            return fence if fence & ~floor.goals or corral & floor.goals else 0
        fence |= missing & crates
        if missing & shut:
            corral |= floor.reach(missing & shut, shut)
