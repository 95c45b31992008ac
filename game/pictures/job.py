"""The job that the window hands to a worker."""

from collections.abc import Sequence

from game import language
from game.core.budget import Budget
from game.core.level import Level
from game.lab.timeline import Timeline
from game.lab.tree_timeline import TreeTimeline
from game.pictures import files, subjects


def draw(
    level: Level,
    timelines: Sequence[Timeline | TreeTimeline],
    options: subjects.Options,
    beat: int | None,
    language_code: str,
    budget: Budget,
) -> bytes:
    """A PNG of a beat, or with None a GIF of the whole run."""
    language.use(language_code)
    subject = subjects.of_timelines(level, timelines, options)
    return files.film(subject, subject.last_beat, budget.check) if beat is None else files.still(subject, beat)
