"""Render the folders of `assets/svg`: `interface` to the icons, and each other to the look of its name.

    python -m scripts.render_art [FOLDER...]

In a sheet, each inner `<svg id=...>` is a picture, and 100 units are a cell. `data-pixels`, on it or on the sheet,
sets another width. A sheet with `data-colours` is saved with no more than that many, which suits flat art and makes
its files a third of the size. A file with a path called `outline` is a template for tiles that join up. The path is
replaced by each of the 16 ways in which four cells can meet at a corner, and the pictures are saved side by side.
"""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from game.art.resampling import SHRINK, SMALL_FOLDER

ASSETS = Path(__file__).parents[1] / "assets"
CELL_PIXELS = 256
# Bits of a corner's number, as `game/views/stage/tile_art.py` counts them.
QUADRANTS = {(-1, -1): 1, (1, -1): 2, (-1, 1): 4, (1, 1): 8}
_SVG = "{http://www.w3.org/2000/svg}svg"


def render(root: ElementTree.Element, width: int, height: int) -> Image.Image:
    root.attrib |= {"width": str(width), "height": str(height)}
    png = resvg_py.svg_to_bytes(svg_string=ElementTree.tostring(root, "unicode"))
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def sheet_pictures(root: ElementTree.Element) -> Iterator[tuple[str, Image.Image]]:
    pictures = root.findall(f".//{_SVG}[@id]")
    for wanted in pictures:
        for picture in pictures:
            picture.set("display", "inline" if picture is wanted else "none")
        x, y, width, height = (float(wanted.get(name, 0)) for name in ("x", "y", "width", "height"))
        pixels = int(wanted.get("data-pixels") or root.get("data-pixels") or width * CELL_PIXELS / 100)
        root.set("viewBox", f"{x} {y} {width} {height}")
        image = render(root, pixels, round(pixels * height / width))
        if colours := root.get("data-colours"):
            image = image.quantize(int(colours), Image.Quantize.FASTOCTREE)
        yield wanted.attrib["id"], image


def outline(number: int, radius: int) -> str:
    """The tiles around a corner at the origin. Outer and inner corners are both rounded."""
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


def corner_strip(root: ElementTree.Element, path: ElementTree.Element) -> Image.Image:
    strip = Image.new("RGBA", (16 * CELL_PIXELS, CELL_PIXELS))
    for number in range(16):
        path.set("d", outline(number, int(path.attrib["data-radius"])))
        strip.paste(render(root, CELL_PIXELS, CELL_PIXELS), (number * CELL_PIXELS, 0))
    return strip


def pictures_in(folder: Path) -> Iterator[tuple[str, Image.Image]]:
    for file in sorted(folder.glob("*.svg")):
        root = ElementTree.parse(file).getroot()
        path = root.find(".//*[@id='outline']")
        if path is None:
            yield from sheet_pictures(root)
        else:
            yield file.stem, corner_strip(root, path)


def render_folder(name: str) -> None:
    target = ASSETS / "icons" if name == "interface" else ASSETS / "looks" / name
    pictures = dict(pictures_in(ASSETS / "svg" / name))
    (target / SMALL_FOLDER).mkdir(parents=True, exist_ok=True)
    for old in target.rglob("*.png"):
        old.unlink()
    for stem, picture in pictures.items():
        picture.save(target / f"{stem}.png", optimize=True)
        if picture.width >= CELL_PIXELS:
            picture.convert("RGBA").reduce(SHRINK).save(target / SMALL_FOLDER / f"{stem}.png", optimize=True)


if __name__ == "__main__":
    for folder_name in sys.argv[1:] or [folder.name for folder in (ASSETS / "svg").iterdir()]:
        render_folder(folder_name)
