"""A look is data: a folder in `assets/looks`, with its art and a manifest.

It adds to the one called `common`, or to another that its manifest says it is `like`.
"""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from arcade.types import Color

from game.resources import bundled
from game.views import theme
from game.views.stage.costumes import PieceArt

COMMON = "common"


class TileArt(NamedTuple):
    art: list[str]
    from_afar: Color
    joins: bool = False
    """Whether its picture is a strip of sixteen corners, as a wall's always is."""
    trims: Sequence[str] = ()
    trim_share: float = 0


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


class Look:
    def __init__(self, folders: list[Path]) -> None:
        """What a later folder has takes the place of an earlier one's. Scenery and weather are the last one's alone."""
        tables: dict[str, dict[str, Any]] = {}
        for folder in folders:
            tables |= {"scenery": {}, "motes": {}}
            for name, table in _manifest(folder).items():
                if name != "like":
                    _add(tables.setdefault(name, {}), _with_colours(table))
        self.tables = tables
        self.ground, self.light = GroundArt(**tables["ground"]), LightArt(**tables["light"])
        self.scenery = {name: SceneryArt(**entry) for name, entry in tables["scenery"].items()}
        self.motes = {name: MoteArt(**entry) for name, entry in tables["motes"].items()}
        self.palette = theme.Palette(**tables["palette"])
        self.tiles = {name: TileArt(**entry) for name, entry in tables.get("tiles", {}).items()}
        self.pieces = {name: PieceArt(**entry) for name, entry in tables["pieces"].items()}
        self.marks = {name: MarkArt(**entry) for name, entry in tables["marks"].items()}
        self.sounds: dict[str, str] = tables["sounds"]
        self.effects = Effects(**tables["effects"])
        self.art = {file.stem: file for folder in folders for file in folder.glob("*.png")}

    def face_of(self, piece: str) -> Path:
        return self.art[self.pieces[piece].portrait or self.pieces[piece].still()]


@cache
def load_look(name: str = COMMON) -> Look:
    looks = bundled("assets") / "looks"
    like = _manifest(looks / name).get("like")
    return Look([looks / each for each in (COMMON, like, name) if each])


@cache
def _manifest(folder: Path) -> dict[str, Any]:
    return tomllib.loads((folder / "look.toml").read_text(encoding="utf-8"))


def _add(table: dict[str, Any], more: dict[str, Any]) -> None:
    """An entry keeps the keys that the later one leaves out."""
    for key, value in more.items():
        table[key] = table.get(key, {}) | value if isinstance(value, dict) else value


def _with_colours(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_colours(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_colours(each) for each in value]
    if isinstance(value, str) and value.startswith("#"):
        return Color.from_hex_string(value)
    return value
