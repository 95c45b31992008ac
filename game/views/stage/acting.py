"""How a character moves: the frame and the posture for each moment of a step, a bump, a rest, a meal or a dance."""

import math
from typing import NamedTuple

from game.views.stage.costumes import Frame

MEAL_SECONDS = 0.7
DANCE_SECONDS = 1.6
BITES = 3
BUMP_CELLS = 0.14
POSES = ("hidden", "pounce", "fright")
"""Those of a character that `posing` knows."""
_HIDDEN_SIZE = 0.64
_SHORT_OF_PREY = {"u": 0.85, "d": 0.5, "l": 0.68, "r": 0.68}
"""In cells. From below, a hunter would hide its prey."""
_HOPS = 4
_STRIDES_IN_MUD = 3
_TURNS_ROUND_AFTER = 6.4
_FIDGETS = (
    *((2.0, ""), (0.13, "blink"), (1.5, "")),
    *((0.16, "sense1"), (0.16, "sense2")) * 3,
    *((1.2, ""), (0.13, "blink"), (0.15, ""), (0.13, "blink"), (0.9, "")),
    *((0.8, "left"), (0.1, "blink"), (0.8, "right"), (1.0, ""), (0.13, "blink"), (1.4, "")),
)
"""Seconds and actions, over and over. The mouse's way to sense is to sniff, and the android's is to scan."""
_FIDGETS_SECONDS = sum(seconds for seconds, _action in _FIDGETS)


class Posture(NamedTuple):
    """What is done to a frame. It is stretched and tilted about its feet. Lengths are in cells."""

    forward: float = 0
    up: float = 0
    wide: float = 1
    tall: float = 1
    tilt: float = 0
    """In degrees, clockwise."""


UPRIGHT = Posture()
Moment = tuple[Frame, Posture]


def _foot(strides: float) -> int:
    return int(strides % 2) + 1


def walking(facing: str, strides: float) -> Moment:
    """It bounds once a stride, with each foot in turn."""
    height = abs(math.sin(math.pi * strides))
    action = f"step{_foot(strides)}" if height > 0.45 else "pass"
    return Frame(facing, action), Posture(up=0.07 * height, wide=1.05 - 0.05 * height, tall=1 + 0.04 * height)


def wading(facing: str, strides: float) -> Moment:
    strides *= _STRIDES_IN_MUD
    action = "step" if facing == "u" else "wade"
    swing = math.sin(math.pi * strides)
    return Frame(facing, f"{action}{_foot(strides)}"), Posture(wide=1.04, tall=1.01, tilt=6 * swing)


def pushing(facing: str, strides: float, strain: float) -> Moment:
    """It leans on the crate, and draws back as the last of the strain leaves it."""
    effort = abs(math.sin(math.pi * strides))
    reach = {"u": 0.24, "d": 0.14}.get(facing, 0.1) * min(2 * strain, 1)
    return Frame(facing, f"push{_foot(strides * 3)}"), Posture(forward=reach, wide=1 + 0.06 * effort)


def bumping(facing: str, lean: float) -> Moment:
    squash = 0.18 * lean / BUMP_CELLS * (1 if facing in "lr" else -1)
    return Frame(facing, "bump"), Posture(forward=lean, wide=1 - squash, tall=1 + squash * 0.8)


def posing(usual: Moment, pose: str, next_pose: str, share: float) -> Moment:
    """A character that is in a pose, or this share of the way to the next one."""
    frame, posture = usual
    if "pounce" in (pose, next_pose):
        # It hangs in the air, a little short of its prey.
        leap = share if pose != "pounce" else 1 - share
        short, height = _SHORT_OF_PREY[frame.facing] * leap, 0.3 * math.sin(leap * math.pi * 0.85)
        return Frame(frame.facing, "pounce"), Posture(forward=-short, up=height)
    if "fright" in (pose, next_pose):
        return Frame("d", "fright"), Posture(up=0.08, wide=0.95, tall=1.08)
    inside = (pose == "hidden") * (1 - share) + (next_pose == "hidden") * share
    size = 1 - (1 - _HIDDEN_SIZE) * inside
    return frame, posture._replace(wide=posture.wide * size, tall=posture.tall * size)


def resting(facing: str, seconds: float) -> Frame:
    """In the end it tires of waiting, and turns to look at the player."""
    left = seconds % _FIDGETS_SECONDS
    for length, action in _FIDGETS:
        left -= length
        if left < 0:
            return Frame("d" if seconds > _TURNS_ROUND_AFTER else facing, action)
    return Frame(facing)


def eating(seconds: float) -> Moment:
    bite = seconds / MEAL_SECONDS * BITES % 1
    return Frame("d", "eat1" if bite > 0.55 else "eat2"), Posture(wide=1 + 0.08 * (1 - bite))


def dancing(seconds: float, may_spin: bool) -> Moment:
    """A hop to each side, a high one with a spin, and a last one. It ends with its arms in the air."""
    hop, share = divmod(seconds / DANCE_SECONDS * _HOPS, 1)
    if hop >= _HOPS:
        return Frame("d", "cheer"), UPRIGHT
    crouch = math.sin(math.pi * share / 0.25) if share < 0.25 else 0
    flight = max(share - 0.25, 0) / 0.75
    height = 4 * flight * (1 - flight)
    facing = "druld"[int(flight * 5)] if hop == 2 and may_spin else "d"
    return Frame(facing, "cheer"), Posture(
        up=(0.2, 0.2, 0.42, 0.14)[int(hop)] * height,
        wide=1.01 + 0.14 * crouch,
        tall=1.01 + 0.07 * height - 0.14 * crouch,
        tilt=(-13, 13, 0, 0)[int(hop)] * height,
    )
