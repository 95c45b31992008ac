"""A level's card in the picker: its picture, title, author and stars."""

import time
from collections import OrderedDict
from typing import NamedTuple

import arcade

from game.core.errors import Message
from game.core.level import Level
from game.core.slices import Chore
from game.language import _, sentence
from game.play import scoring
from game.play.playlist import level_name
from game.render import images, theme
from game.render.box import Box
from game.render.thumbnails import thumbnail
from game.render.widgets import Widgets
from game.storage.library import Pack
from game.storage.progress import Progress

_KEPT = 60
_SECONDS_A_FRAME = 0.001


class _Face(NamedTuple):
    picture: arcade.Texture
    solved: bool
    stars: int


class LevelCards:
    """Pictures are made a few at a time, so that scrolling never waits for them."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._faces: OrderedDict[tuple[Pack, int, int], _Face] = OrderedDict()
        self._checks: dict[tuple[Pack, int], Chore[str | None]] = {}
        self._pars: dict[tuple[Pack, int], int | None] = {}
        self._spent = 0.0
        self.unfinished = False

    def begin_frame(self) -> None:
        self._spent, self.unfinished = 0.0, False

    def paint(self, ui: Widgets, box: Box, pack: Pack, level: Level) -> None:
        canvas = ui.canvas
        words, picture = box.inset(10).cut_bottom(42, 6)
        upper, lower = words.grid(1, 2)
        canvas.text(level_name(pack, level), upper, 15, bold=True, align=0.5)
        if isinstance(level.content, Message):
            canvas.paragraph(sentence(level.content), picture, 13, theme.BAD)
            ui.caption(lower, _("Invalid"), 0.5)
            return
        pixels = picture.scaled(canvas.scale)
        face = (
            None
            if canvas.dry
            else self._face(pack, level, round(picture.width * canvas.scale), round(picture.height * canvas.scale))
        )
        if face:
            canvas.stamp(face.picture, *pixels.centre)
        caption = "  ·  ".join(filter(None, (str(level.number), level.author)))
        if pack.is_bundled or (face and face.solved):
            lower = lower.centred(min(canvas.text_width(caption, 13) + 62, lower.width), lower.height)
            mark, lower = lower.cut_right(54, 4)
            if face and face.solved and not face.stars:
                canvas.image("icon_check", mark.cut_left(18)[0], theme.GOOD)
            else:
                ui.stars(mark.inset(0, 2), face.stars if face else 0)
        canvas.text(caption, lower, 13, ui.palette.muted, align=0.5)

    def _knows_par(self, pack: Pack, level: Level) -> bool:
        """A very long stored solution takes some frames to replay."""

        def note(solution: str | None) -> None:
            self._pars[pack, level.number] = scoring.par(level, solution)

        check = self._checks.setdefault((pack, level.number), Chore(scoring.shortest_solution(level), note))
        check.advance()
        return check.done

    def _face(self, pack: Pack, level: Level, width: int, height: int) -> _Face | None:
        key = pack, level.number, width
        if key not in self._faces:
            if self._spent > _SECONDS_A_FRAME:
                self.unfinished = True
                return None
            began = time.perf_counter()
            score = self._progress.best_score(level.puzzle)
            if score and not self._knows_par(pack, level):
                self._spent, self.unfinished = time.perf_counter() - began, True
                return None
            par = self._pars.get((pack, level.number))
            picture = images.as_texture(thumbnail(level.puzzle, max(width, 1), max(height, 1), level.fog))
            self._faces[key] = _Face(
                picture,
                self._progress.is_finished(level.puzzle),
                scoring.stars(level, par, score) if par and score else 0,
            )
            if len(self._faces) > _KEPT:
                self._faces.popitem(last=False)
            self._spent += time.perf_counter() - began
        self._faces.move_to_end(key)
        return self._faces[key]
