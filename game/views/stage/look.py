"""All of a look that the window uses: its place, its weather, its sounds and its colours, as Arcade takes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from arcade.types import Color

from game.art.artwork import COMMON, Artwork, folders_of
from game.views import theme


class GroundArt(NamedTuple):
    art: str
    from_afar: Color
    cover: float


class SceneryArt(NamedTuple):
    size: float
    weight: float = 1
    is_flat: bool = False


class LightArt(NamedTuple):
    art: str
    cells: float
    edges: Color
    drift: Sequence[float] = (0, 0)


@dataclass(frozen=True)
class MoteArt:
    count: int
    size: float
    seconds: float
    drift: Sequence[float] = (0, 0)
    sway: float = 0
    spin: float = 0
    grows_from: float = 1
    flutter: float = 0
    twinkle: float = 0


class MarkArt(NamedTuple):
    art: str
    colour: Color = theme.WHITE
    size: float = 1
    ahead: float = 0
    shift: Sequence[float] = (0, 0)
    is_kept_visible: bool = False
    from_afar: Color = theme.WHITE


class Effects(NamedTuple):
    confetti: list[Color]
    lantern: Color = Color(172, 138, 88)
    """In fog, the light near the player. As in a look's own light, middle grey would change nothing."""
    remembered: Color = Color(120, 132, 172)
    """What the light is multiplied by, where the lantern has been."""
    unseen: Color = Color(13, 18, 27)
    dust: Color = Color(233, 225, 205)


class Look(Artwork):
    def __init__(self, folders: list[Path]) -> None:
        super().__init__(folders, Color.from_hex_string)
        tables = self.tables
        self.ground, self.light = GroundArt(**tables["ground"]), LightArt(**tables["light"])
        self.scenery = {name: SceneryArt(**entry) for name, entry in tables["scenery"].items()}
        self.motes = {name: MoteArt(**entry) for name, entry in tables["motes"].items()}
        self.palette = theme.Palette(**tables["palette"])
        self.marks = {name: MarkArt(**entry) for name, entry in tables["marks"].items()}
        self.sounds: dict[str, str] = tables["sounds"]
        self.effects = Effects(**tables["effects"])

    def face_of(self, piece: str) -> Path:
        return self.art[self.pieces[piece].portrait or self.pieces[piece].still()]


@cache
def load_look(name: str = COMMON) -> Look:
    return Look(folders_of(name))
