"""Saving from the editor, in the real window."""

from pathlib import Path

import pytest

import game
from game.play.reading import QUICK_BYTES
from tests.samples import MOUSE, ONE_PUSH, ROOM, SOLUTION_NOTES, write

MIRRORED = ONE_PUSH.replace("@$.", ".$@")


def edit(player, path):
    player.click("Editor")
    player.keys("ESCAPE")
    editor = player.scene
    player.send("on_file_drop", 0, 0, [str(path)])
    player.until(lambda: editor.document.origin)
    return editor


def save_as(player, name):
    player.keys("CTRL+A")
    player.type(name)
    player.keys("ENTER")


@pytest.mark.parametrize("padding", [0, QUICK_BYTES], ids=["at once", "in a worker"])
def test_mirroring_one_level_changes_nothing_else(player, padding):
    rest = f"Title: Склад\n\n{SOLUTION_NOTES}:: {'x' * padding}".encode("cp1251")
    Path("a.sok").write_bytes(ONE_PUSH.encode() + rest)
    editor = edit(player, "a.sok")
    for board in (MIRRORED, ONE_PUSH):
        player.keys("X", "CTRL+S")
        assert player.says("Saving…") == bool(padding)
        player.until(lambda: not editor.has_unsaved_work)
        assert Path("a.sok").read_bytes() == board.encode() + rest


@pytest.mark.parametrize(("text", "mode", "cause"), [(ROOM, 0o444, "read-only"), (MOUSE, 0o644, "its format")])
def test_a_save_that_is_refused_offers_another_file(player, text, mode, cause):
    write("a.txt", text).chmod(mode)
    editor = edit(player, "a.txt")
    player.keys("X", "CTRL+S")
    assert player.says(cause) and player.says("Save as a file")
    save_as(player, "b")
    assert game.load(editor.document.origin.path)[0].board == editor.editing.draft.level().board
    assert Path("a.txt").read_text() == text


def test_save_as_never_changes_a_files_format(player, start):
    write("mine.txt", MOUSE)
    start("m0e")
    player.keys("E", "CTRL+SHIFT+S")
    save_as(player, "mine.txt")
    assert player.says("in another format") and not player.says("Replace it")


@pytest.mark.parametrize("name", ["x" * 300, "absent/a", "a.slc"], ids=["long", "no folder", "slc"])
def test_a_refused_name_can_be_mended(player, start, name):
    start(ROOM)
    player.keys("E", "X", "CTRL+SHIFT+S")
    save_as(player, name)
    assert player.says("cannot write it") or player.says("a name for SLC")
    save_as(player, "short")
    assert game.load("short.sok")[0].board[2] == "#  $@ #"


@pytest.mark.parametrize("disk_works", [True, False])
def test_after_an_error_the_editor_offers_its_draft_in_the_same_run(player, home, disk_works):
    if not disk_works:
        home.mkdir(exist_ok=True)
        write(home / "drafts", "a file where the folder should be")
    edit(player, write("a.sok", f"{ONE_PUSH}\n{ROOM}"))
    player.keys("X")
    player.window.recover("An error.")
    player.click("Close", "Editor", "Restore it")
    player.keys("CTRL+S", "ESCAPE")
    assert Path("a.sok").read_text() == f"{MIRRORED}\n{ROOM}"
    player.click("Editor")
    assert not player.says("Restore it")
