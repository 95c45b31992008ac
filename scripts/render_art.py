"""Render `assets/svg` to the icons and to the looks' folders. Run it after changing the art.

In a sheet, each inner `<svg id=...>` is a sprite. A wall's file is a template: its outline is replaced by each
of the 16 ways in which four cells can meet at a corner, and the tiles are saved side by side.
"""

import io
import re
from pathlib import Path

import resvg_py
from PIL import Image

from game.views.images import SHRINK, SMALL_FOLDER

ASSETS = Path(__file__).parents[1] / "assets"
SHEETS = {"mouse": 384, "android": 384, "ground": 384, "marks": 256, "icons": 144}
WALLS = ("hedge", "steel")
WALL_PIXELS = 300
# Bits of a wall tile's number, as `game/views/stage/tile_art.py` counts them.
QUADRANTS = {(-1, -1): 1, (1, -1): 2, (-1, 1): 4, (1, 1): 8}


def file_for(sprite: str) -> Path:
    """A sprite goes to the look whose manifest names it, or else to the common one."""
    if sprite == "app_icon":
        return ASSETS / "icons" / "app.png"
    if sprite.startswith("icon_"):
        return ASSETS / "icons" / f"{sprite.removeprefix('icon_')}.png"
    manifests = [ASSETS / "looks" / "common" / "look.toml", *sorted(ASSETS.glob("looks/*/look.toml"))]
    owners = [manifest for manifest in manifests if re.search(rf'art = [^=]*"{sprite}"', manifest.read_text())]
    return (owners or manifests)[0].with_name(f"{sprite}.png")


def render(svg: str, pixels: int) -> Image.Image:
    return Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg, width=pixels, height=pixels))))


def render_sheet(name: str, pixels: int) -> None:
    sheet = (ASSETS / "svg" / f"{name}.svg").read_text()
    for sprite, x, side in re.findall(r'<svg id="(\w+)" x="(\d+)" width="(\d+)"', sheet):
        alone = re.sub(rf' *<svg id="(?!{sprite}").*</svg>\n', "", sheet)
        cropped = re.sub(r'viewBox="[^"]*"', f'viewBox="{x} 0 {side} {side}"', alone, count=1)
        render(cropped, pixels).save(file_for(sprite), optimize=True)


def outline(number: int, radius: int) -> str:
    """The walls around a corner at the origin. Outer and inner corners are both rounded."""
    path = ""
    for (x, y), bit in QUADRANTS.items():
        beside = bool(number & QUADRANTS[-x, y]) + bool(number & QUADRANTS[x, -y])
        r = radius if not beside else 0
        if number & bit:
            path += f"M{120 * x} {120 * y}H0V{r * y}Q0 0 {r * x} 0H{120 * x}Z"
        elif number == 15 - bit:
            r = radius // 2
            path += f"M0 0V{r * y}Q0 0 {r * x} 0Z"
    return path or "M200 200h1v1z"


def render_wall(name: str) -> None:
    template = (ASSETS / "svg" / f"{name}.svg").read_text()
    strip = Image.new("RGBA", (16 * WALL_PIXELS, WALL_PIXELS))
    for number in range(16):
        found = re.search(r'data-radius="(\d+)" d="([^"]*)"', template)
        assert found
        svg = template.replace(found[2], outline(number, int(found[1])))
        strip.paste(render(svg, WALL_PIXELS), (number * WALL_PIXELS, 0))
    strip.save(file_for(name), optimize=True)


def shrink_looks() -> None:
    for file in ASSETS.glob("looks/*/*.png"):
        small = file.parent / SMALL_FOLDER / file.name
        small.parent.mkdir(exist_ok=True)
        with Image.open(file) as art:
            art.convert("RGBA").reduce(SHRINK).save(small, optimize=True)


if __name__ == "__main__":
    for sheet_name, size in SHEETS.items():
        render_sheet(sheet_name, size)
    for wall in WALLS:
        render_wall(wall)
    shrink_looks()
