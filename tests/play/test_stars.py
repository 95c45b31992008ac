from dataclasses import replace

import pytest

from game.play import scoring
from game.storage.progress import Score
from tests.samples import MOUSE, level


@pytest.mark.parametrize(
    ("fog", "par", "most_for_three", "most_for_two"),
    [(0, 100, 100, 150), (0, 7, 7, 10), (3, 100, 150, 250), (3, 7, 10, 17)],
)
def test_each_threshold_is_exact(fog, par, most_for_three, most_for_two):
    played = replace(level(MOUSE), fog=fog)
    costs = most_for_three, most_for_three + 1, most_for_two, most_for_two + 1
    assert [scoring.stars(played, par, Score(cost, 0, helped=False)) for cost in costs] == [3, 2, 2, 1]
