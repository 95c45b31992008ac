"""A look is data: a folder in `assets/looks`, with its art and a manifest.

It adds to the one called `common`, or to another that its manifest says it is `like`.
"""

import tomllib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.resources import bundled

COMMON = "common"

RGBA = tuple[int, int, int, int]


def rgba(code: str) -> RGBA:
    """From `#RRGGBB` or `#RRGGBBAA`."""
    red, green, blue, alpha = bytes.fromhex(code.removeprefix("#").ljust(8, "F"))
    return red, green, blue, alpha


class TileArt(NamedTuple):
    art: list[str]
    from_afar: RGBA
    joins: bool = False
    """Whether its picture is a strip of sixteen corners, as a wall's always is."""
    trims: Sequence[str] = ()
    trim_share: float = 0


class PieceArt(NamedTuple):
    acts: str
    art: str
    size: float = 1
    portrait: str = ""
    """A character's face, for the interface."""
    figure: str = ""
    """Its still picture, if that is not `art`."""
    fur: RGBA | None = None
    """What the pure green in its frames is dyed."""
    wears: str = ""
    """Drawn over each frame: `WEARS_d`, `WEARS_u` and `WEARS_r`."""
    wades_in: str = ""
    """A tile."""
    flat_poses: Sequence[str] = ()
    """In these a prop lies on the floor, and others walk over it."""
    from_afar: RGBA | None = None

    def still(self, pose: str = "") -> str:
        """Its whole picture when it is not acting."""
        return self.figure or (f"{self.art}_{pose}" if pose else self.art)


class Artwork:
    """What it takes to draw a board in a look."""

    def __init__(self, folders: list[Path], as_colour: Callable[[str], RGBA] = rgba) -> None:
        """What a later folder has takes the place of an earlier one's. Scenery and weather are the last one's alone."""
        tables: dict[str, dict[str, Any]] = {}
        for folder in folders:
            tables |= {"scenery": {}, "motes": {}}
            for name, table in _manifest(folder).items():
                if name != "like":
                    _add(tables.setdefault(name, {}), _with_colours(table, as_colour))
        self.tables = tables
        self.tiles = {name: TileArt(**entry) for name, entry in tables.get("tiles", {}).items()}
        self.pieces = {name: PieceArt(**entry) for name, entry in tables["pieces"].items()}
        self.art = {file.stem: file for folder in folders for file in folder.glob("*.png")}


def folders_of(name: str) -> list[Path]:
    looks = bundled("assets") / "looks"
    like = _manifest(looks / name).get("like")
    return [looks / each for each in (COMMON, like, name) if each]


@cache
def _manifest(folder: Path) -> dict[str, Any]:
    return tomllib.loads((folder / "look.toml").read_text(encoding="utf-8"))


def _add(table: dict[str, Any], more: dict[str, Any]) -> None:
    """An entry keeps the keys that the later one leaves out."""
    for key, value in more.items():
        table[key] = table.get(key, {}) | value if isinstance(value, dict) else value


def _with_colours(value: Any, as_colour: Callable[[str], RGBA]) -> Any:
    if isinstance(value, dict):
        return {key: _with_colours(each, as_colour) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_colours(each, as_colour) for each in value]
    if isinstance(value, str) and value.startswith("#"):
        return as_colour(value)
    return value
