"""A level's card in the picker: its picture, title, author and stars."""

from collections import OrderedDict
from typing import NamedTuple

import arcade
from arcade import Rect

from game.core.errors import Message
from game.core.level import Level
from game.core.slices import Chore
from game.kinds import KINDS
from game.language import _, sentence
from game.play import scoring
from game.play.playlist import level_name
from game.storage.library import Pack
from game.storage.progress import Progress
from game.views import images, theme
from game.views.stage.look import load_look
from game.views.stage.postcards import postcard
from game.views.widgets import faces
from game.views.widgets.bars import joined
from game.views.widgets.canvas import CENTRE, Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_bottom, cut_left, cut_right, grid, inset

_KEPT = 100

_Key = tuple[Pack, int, tuple[int, int]]
"""A pack, a level's number and the size of its picture."""


class _Face(NamedTuple):
    picture: arcade.Texture
    solved: bool
    stars: int


class LevelCards:
    """Pictures are made a few at a time, so that scrolling never waits for them."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._faces: OrderedDict[_Key, _Face] = OrderedDict()
        self._missing: dict[_Key, Level] = {}
        self._checks: dict[_Key, Chore[str | None]] = {}
        self._pars: dict[_Key, int | None] = {}

    def begin_frame(self) -> None:
        self._missing.clear()

    def paint(self, ui: Controls, card: Rect, pack: Pack, level: Level) -> None:
        _words, picture = _parts_of(card)
        key = pack, level.number, (round(picture.width * ui.canvas.scale), round(picture.height * ui.canvas.scale))
        if key in self._faces:
            self._faces.move_to_end(key)
        elif not level.error:
            self._missing[key] = level
        name = level_name(pack, level)
        caption = joined([str(level.number), level.author]) if level.author else level.number
        if isinstance(level.content, Message):
            _paint_invalid(ui.canvas, card, name, sentence(level.content), ui.palette)
        else:
            _paint_card(ui.canvas, card, name, caption, self._faces.get(key), pack.is_bundled, ui.palette)

    def catch_up(self, most: int) -> bool:
        """Make some of the faces that the last frame lacked. Returns whether it lacked any."""
        for key in [key for key in self._missing if key not in self._faces][:most]:
            self._make_face(key, self._missing[key])
        return bool(self._missing)

    def _make_face(self, key: _Key, level: Level) -> None:
        score = self._progress.best_score(level.puzzle)
        if score and not self._knows_par(key, level):
            return
        par, (width, height) = self._pars.get(key), key[2]
        picture = postcard(level, load_look(KINDS[level.kind].look), width, height)
        stars = scoring.stars(level, par, score) if par and score else 0
        solved = score is not None or self._progress.has_no_way(level.puzzle)
        self._faces[key] = _Face(images.as_texture(picture), solved, stars)
        if len(self._faces) > _KEPT:
            self._faces.popitem(last=False)

    def _knows_par(self, key: _Key, level: Level) -> bool:
        """A very long stored solution takes some frames to replay."""

        def note(solution: str | None) -> None:
            self._pars[key] = scoring.par(level, solution)

        check = self._checks.setdefault(key, Chore(scoring.shortest_solution(level), note))
        check.advance()
        return check.done


def _parts_of(card: Rect) -> tuple[Rect, Rect]:
    """The places of its words and of its picture."""
    return cut_bottom(inset(card, 10), 42, 6)


@remembered
def _paint_card(
    canvas: Canvas,
    card: Rect,
    name: str,
    caption: str | int,
    face: _Face | None,
    has_stars: bool,
    palette: theme.Palette,
) -> None:
    words, picture = _parts_of(card)
    upper, lower = grid(words, 1, 2)
    canvas.text(name, upper, theme.LABEL, bold=True, align=CENTRE)
    if face:
        canvas.picture(face.picture, picture)
    if has_stars or (face and face.solved):
        lower = lower.resize(width=min(canvas.text_width(str(caption), theme.SMALL) + 62, lower.width))
        mark, lower = cut_right(lower, 54, 4)
        if face and face.solved and not face.stars:
            canvas.icon("check", cut_left(mark, 18)[0], theme.GOOD)
        else:
            faces.stars(canvas, inset(mark, 0, 2), face.stars if face else 0, palette.lit)
    if isinstance(caption, int):
        canvas.number(caption, lower, theme.SMALL, palette.muted, align=CENTRE)
    else:
        canvas.text(caption, lower, theme.SMALL, palette.muted, align=CENTRE)


def _paint_invalid(canvas: Canvas, card: Rect, name: str, reason: str, palette: theme.Palette) -> None:
    words, picture = _parts_of(card)
    upper, lower = grid(words, 1, 2)
    canvas.text(name, upper, theme.LABEL, bold=True, align=CENTRE)
    canvas.paragraph(reason, picture, theme.SMALL, theme.BAD)
    canvas.text(_("Invalid"), lower, theme.SMALL, palette.muted, align=CENTRE)
