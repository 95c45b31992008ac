import string

import pytest

from game import language
from game.warehouse.plan import describe
from scripts.translations import read_catalogue, source_texts
from tests.samples import ANDROID, level


def fields(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


@pytest.mark.parametrize("tongue", ["pt", "es"])
def test_nothing_is_missing(tongue):
    catalogue = read_catalogue(tongue)
    assert {text for text, translated in catalogue.items() if translated} == source_texts()
    language.use(tongue)
    for text, translated in catalogue.items():
        assert fields(translated) == fields(text)
        assert language.translate(text) == translated, "run scripts/translations.py"


@pytest.mark.parametrize(
    ("system", "line"), [("pt_BR", "mover O para L4"), ("es_MX", "mover O a L4"), ("de_DE", "move W to L4")]
)
def test_the_plan_follows_the_systems_language(monkeypatch, system, line):
    monkeypatch.setenv("LANGUAGE", system)
    language.use("")
    puzzle = level(ANDROID).puzzle
    assert language.translate(list(describe(puzzle, puzzle.initial, "uurDl"))[-1]) == line
