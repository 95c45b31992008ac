"""The pictures as which levels and results show in a notebook."""

from game.core.level import Level
from game.core.result import Result
from game.kinds import KINDS
from game.language import translate
from game.pictures import files, subjects
from game.pictures.bare_level import level_picture

_LEVEL_SCALE, _RESULT_SCALE = 0.75, 1


def png_of(shown: Level | Result) -> bytes | None:
    """None for an invalid level, and for its result."""
    options = subjects.Options()
    if isinstance(shown, Level):
        if shown.error:
            return None
        return files.as_png(level_picture(shown, subjects.style_for(shown, options), _LEVEL_SCALE))
    if shown.puzzle is None:
        return None
    # A result does not know its level's title.
    level = Level(shown.puzzle.kind, shown.puzzle, title=translate(KINDS[shown.puzzle.kind].words.title))
    subject = subjects.of_result(level, shown, options)
    return files.as_png(files.picture_of(subject, subject.beat_of(subject.last_step), _RESULT_SCALE))
