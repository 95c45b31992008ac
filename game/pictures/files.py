"""The bytes of a PNG of one moment, or of a GIF of many."""

import io
from collections.abc import Callable

from PIL import Image

from game.art.artwork import RGBA
from game.pictures.page import Page
from game.pictures.subject import Subject

SCALE, DETAILED_SCALE = 1.5, 3
MOST_FRAMES = 100
_FILM_SCALE = 1
_FILM_MS, _SHORTEST_MS, _LONGEST_MS, _PAUSE_MS = 20_000, 200, 1000, 3000
_SAMPLES = 4
_COLOURS = 255
"""One more stands for what has not changed since the frame before."""


def picture_of(subject: Subject, beat: int, scale: float) -> Image.Image:
    page = Page(subject.style, scale)
    subject.paint(page, beat)
    return page.canvas.image


def as_png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def still(subject: Subject, beat: int) -> bytes:
    return as_png(picture_of(subject, beat, DETAILED_SCALE if subject.is_detailed else SCALE))


def film(subject: Subject, last_beat: int, check: Callable[[], None] = lambda: None) -> bytes:
    """From the start to a beat. `check` is called for each frame, and may raise an error to stop the work."""
    # One palette serves all frames, or what stands still would flicker.
    samples = [picture_of(subject, beat, _FILM_SCALE) for beat in evenly(last_beat, _SAMPLES)]
    palette = _palette(samples, subject.colours.ground)
    frames = []
    for beat in evenly(last_beat, MOST_FRAMES):
        check()
        frames.append(picture_of(subject, beat, _FILM_SCALE).quantize(palette=palette, dither=Image.Dither.NONE))
    # A GIF counts in hundredths of a second.
    each = round(min(max(_FILM_MS // len(frames), _SHORTEST_MS), _LONGEST_MS), -1)
    durations = [each] * (len(frames) - 1) + [_PAUSE_MS]
    file = io.BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()


def evenly(last: int, most: int) -> list[int]:
    """Numbers from 0 to the last, which are both among them."""
    if last < most:
        return list(range(last + 1))
    return [round(index * last / (most - 1)) for index in range(most)]


def _palette(samples: list[Image.Image], ground: RGBA) -> Image.Image:
    width, height = samples[0].size
    together = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        together.paste(sample, (0, index * height))
    palette = together.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    # Pillow matches colours only roughly. Whichever one it takes for the ground is made exact, so that white is white.
    nearest = Image.new("RGB", (1, 1), ground[:3]).quantize(palette=palette, dither=Image.Dither.NONE).tobytes()[0]
    colours = palette.getpalette() or []
    colours[3 * nearest : 3 * nearest + 3] = ground[:3]
    palette.putpalette(colours)
    return palette
