"""A look is data: a folder in `assets/looks`, with its art and a manifest. It adds to the one called `common`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from arcade.types import Color

from game.resources import bundled
from game.views import theme

COMMON = "common"


class TileArt(NamedTuple):
    art: list[str]
    from_afar: Color


class PieceArt(NamedTuple):
    acts: str
    art: str
    size: float = 1
    portrait: str = ""
    from_afar: Color | None = None

    def still(self, pose: str = "") -> str:
        """Its picture when it is not acting."""
        return self.portrait or (f"{self.art}_{pose}" if pose else self.art)


class MarkArt(NamedTuple):
    art: str
    colour: Color = theme.WHITE
    size: float = 1
    ahead: float = 0
    is_kept_visible: bool = False
    from_afar: Color = theme.WHITE


class Effects(NamedTuple):
    confetti: list[Color]
    lantern: Color
    """In fog, what the colours near the player are multiplied by."""
    remembered: Color
    """The same, for what the lantern has left behind."""
    unseen: Color


class Look:
    def __init__(self, folders: list[Path]) -> None:
        """What a later folder has takes the place of an earlier one's."""
        tables: dict[str, dict[str, Any]] = {}
        for folder in folders:
            for name, table in tomllib.loads((folder / "look.toml").read_text(encoding="utf-8")).items():
                tables.setdefault(name, {}).update(_with_colours(table))
        self.palette = theme.Palette(**tables["palette"])
        self.tiles = {name: TileArt(**entry) for name, entry in tables.get("tiles", {}).items()}
        self.pieces = {name: PieceArt(**entry) for name, entry in tables["pieces"].items()}
        self.marks = {name: MarkArt(**entry) for name, entry in tables["marks"].items()}
        self.sounds: dict[str, str] = tables["sounds"]
        self.effects = Effects(**tables["effects"])
        self.art = {file.stem: file for folder in folders for file in folder.glob("*.png")}


@cache
def load_look(name: str = COMMON) -> Look:
    looks = bundled("assets") / "looks"
    return Look([looks / COMMON, looks / name])


def _with_colours(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_colours(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_colours(each) for each in value]
    if isinstance(value, str) and value.startswith("#"):
        return Color.from_hex_string(value)
    return value
