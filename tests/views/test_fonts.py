"""Letters that no font has are all the same box, so two words look different only if their letters are drawn."""

import os
import sys

import pyglet
import pytest

from tests.views.pixels import YARD

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the other systems find the letters themselves")

IN_NO_FONT = "\U000efffd", "\U000efffc"


@pytest.fixture
def chinese_font(player):
    if not pyglet.font.have_font("WenQuanYi Micro Hei"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("fonts-wqy-microhei is not installed")


@pytest.fixture
def titled(player, start):
    """The top of the screen, in a level with a title."""

    def picture(title):
        start(f"{YARD}Title: {title}\n")
        assert player.says(title)
        return player.picture().crop((0, 0, 480, 70)).tobytes()

    return picture


@pytest.fixture
def questions(player, monkeypatch):
    """What fontconfig is asked from now on."""
    from game.views.widgets import system_fonts

    asked, best_match = [], system_fonts._best_match
    monkeypatch.setattr(system_fonts, "_best_match", lambda wanted: asked.append(wanted) or best_match(wanted))
    system_fonts._lender_of.cache_clear()
    return asked


def test_a_mixed_title_shows_each_of_its_scripts(chinese_font, titled):
    title = titled("迷路 미로 Level 1")
    assert title == titled("迷路 미로 Level 1")
    for other in ("倉庫 미로 Level 1", "迷路 창고 Level 1", "迷路 미로 Level 2"):
        assert title != titled(other)


def test_a_text_field_shows_what_is_typed(chinese_font, player):
    player.window.scenes.push("editor")
    player.click("Blank")
    player.keys("T")

    def typed(words):
        player.keys("CTRL+A")
        player.type(words)
        picture, (x, y) = player.picture(), player.widget("Title")
        return picture.crop((x - 190, picture.height - y - 15, x, picture.height - y + 15)).tobytes()

    assert typed("迷路") == typed("迷路") != typed("倉庫")


def test_letters_that_no_font_has_stay_boxes(titled):
    one, other = IN_NO_FONT
    assert titled(f"Level {one}") == titled(f"Level {other}") != titled("Level")


def test_fontconfig_is_asked_only_about_a_lacking_letter_and_only_once(player, titled, questions):
    titled("Склад 1")
    assert not questions
    titled("迷路 1")
    titled("路迷 2")
    player.frames(5)
    assert len(questions) == 2


def test_a_font_that_cannot_be_opened_lends_nothing(titled, questions, monkeypatch, tmp_path):
    from game.views.widgets import system_fonts

    damaged = tmp_path / "damaged.ttf"
    damaged.write_text("not a font")
    monkeypatch.setattr(system_fonts, "_best_match", lambda wanted: (bytes(damaged), 0))
    assert titled("Level 壊") == titled(f"Level {IN_NO_FONT[0]}")
