"""Contact sheets of every screen and look, in each language, at 800 x 600, 1280 x 720 and 4K.

    xvfb-run -s "-screen 0 3840x2160x24" python -m scripts.contact_sheets FOLDER [SIZE...]

Each screen is also saved by itself at full size, in a folder beside its sheets.
"""

import argparse
from pathlib import Path

from PIL import Image

from game import language
from scripts.screens import fresh_game, screens

SIZES = {"800x600": (800, 600), "1280x720": (1280, 720), "3840x2160": (3840, 2160)}
_COLUMNS, _ROWS, _WIDTH, _GAP = 3, 4, 800, 8


def sheet_of(pictures: list[Image.Image]) -> Image.Image:
    across, down = pictures[0].width + _GAP, pictures[0].height + _GAP
    sheet = Image.new("RGB", (_COLUMNS * across - _GAP, _ROWS * down - _GAP), "white")
    for at, picture in enumerate(pictures):
        row, column = divmod(at, _COLUMNS)
        sheet.paste(picture, (column * across, row * down))
    return sheet


def photograph(folder: Path, size: tuple[int, int], tongue: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    small = []
    with fresh_game(size, tongue) as game:
        for name in screens(game):
            picture = game.picture()
            picture.save(folder / f"{name.replace(' ', '-')}.png", compress_level=1)
            picture.thumbnail((_WIDTH, _WIDTH), Image.Resampling.LANCZOS)
            small.append(picture)
    for number, start in enumerate(range(0, len(small), _COLUMNS * _ROWS), 1):
        sheet_of(small[start : start + _COLUMNS * _ROWS]).save(f"{folder}-{number}.png", compress_level=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sizes", nargs="*", default=SIZES, help=", ".join(SIZES))
    options = parser.parse_args()
    for size in options.sizes:
        for tongue in language.LANGUAGES:
            photograph(options.folder / f"{tongue}-{size}", SIZES[size], tongue)


if __name__ == "__main__":
    main()
