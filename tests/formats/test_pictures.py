import io
import struct
import zlib

import pytest
from PIL import Image, ImageDraw, ImageOps

import game

GAPS = ["1m11111", "1000001", "1011101", "1000101", "11111e1"]


def picture(block=1, dark="black", light="white"):
    image = Image.new("RGBA", (7 * block, 5 * block), light)
    for row, cells in enumerate(GAPS):
        for column in (at for at, cell in enumerate(cells) if cell == "1"):
            image.paste(dark, (column * block, row * block, (column + 1) * block, (row + 1) * block))
    return image


def saved(image, format="PNG"):
    file = io.BytesIO()
    image.save(file, format)
    return file.getvalue()


def with_thin_walls():
    edges = [0, 2, 16, 18, 32, 34, 48, 50]
    image = Image.new("L", (50, 34), 255)
    for row, cells in enumerate(GAPS):
        for column in (at for at, cell in enumerate(cells) if cell == "1"):
            image.paste(0, (edges[column], edges[row], edges[column + 1], edges[row + 1]))
    return image


PICTURES = {
    "pixels": lambda: picture().convert("1"),
    "blocks and a margin": lambda: ImageOps.expand(picture(8).convert("P"), (3, 5, 9, 1), "white"),
    "blocks of two": lambda: picture(2).convert("L"),
    "colours": lambda: picture(5, "navy", "wheat"),
    "transparent": lambda: picture(4, light=(0, 0, 0, 0)),
    "sixteen bits": lambda: (
        picture(3, "#444", "#ccc").convert("L").convert("I").point(lambda v: v * 257).convert("I;16")
    ),
    "scaled unevenly": lambda: picture().resize((101, 73), Image.Resampling.NEAREST),
    "smoothed": lambda: picture(20).resize((301, 215), Image.Resampling.BILINEAR),
    "blurred": lambda: ImageOps.expand(picture(10), 7, "white").resize((133, 101), Image.Resampling.BILINEAR),
    "thin walls": with_thin_walls,
}


@pytest.mark.parametrize("form", PICTURES)
def test_dark_is_wall(form):
    assert game.loads(saved(PICTURES[form]()))[0].board == GAPS


def test_around_scattered_walls_there_is_floor_and_no_margin():
    image = Image.new("L", (50, 40), 255)
    image.paste(0, (10, 10, 20, 20))
    image.paste(0, (30, 20, 40, 30))
    assert game.loads(saved(image))[0].board == ["m0000", "01000", "00010", "0000e"]


def test_white_walls():
    assert game.loads(saved(picture(3, "white", "black")), legend="wall=white")[0].board == GAPS


def test_spots_of_colour_are_a_guess(run):
    image = picture(10)
    ImageDraw.Draw(image).ellipse((31, 31, 38, 38), "lime")
    ImageDraw.Draw(image).ellipse((11, 31, 18, 38), "red")
    image.save("maze.png")
    assert "--legend 'wall=dark,open=light,start=green,exit=red'" in run("list", "maze.png").stderr
    assert run("convert", "maze.png", "-", "--guess").stdout.split()[3] == "1e0m101"


def test_the_limit_holds_before_decoding():
    header = b"IHDR" + struct.pack(">IIBBBBB", 60_000, 60_000, 8, 0, 0, 0, 0)
    start = b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header))
    with pytest.raises(game.GameError, match="60000 x 60000 pixels, past the limit"):
        game.loads(start + b"\0\0\0\4IDATnone")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: saved(picture(9))[:-40], "the PNG is damaged"),
        (lambda: saved(picture())[:12], "the PNG is damaged"),
        (lambda: saved(Image.new("L", (9, 9))), "not of two tones"),
        (lambda: saved(Image.merge("RGB", [Image.effect_noise((99, 99), 90) for _ in "RGB"])), "not of two tones"),
        (lambda: saved(picture(9).convert("RGB"), "JPEG"), "format is JPEG, .* save the maze as a PNG"),
        (lambda: saved(picture(9), "GIF"), "format is GIF"),
        (lambda: saved(picture(9), "BMP"), "format is BMP"),
    ],
)
def test_other_pictures_are_refused_for_what_they_are(make, cause):
    with pytest.raises(game.GameError, match=cause):
        game.loads(make())
