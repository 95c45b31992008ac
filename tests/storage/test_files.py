import os
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game.storage.files import write_atomically
from tests.processes import bound_by_permissions, posix_only
from tests.samples import write


def test_a_read_only_file_is_left_alone():
    path = write("a", "old")
    path.chmod(0o444)
    with pytest.raises(game.GameError, match="read-only"):
        write_atomically(path, "new")
    assert path.read_text() == "old"


@pytest.mark.parametrize("new", ["n", "new and longer"])
def test_hard_links_stay_joined(tmp_path, new):
    os.link(write("a", "old"), "b")
    write_atomically(Path("a"), new)
    assert Path("b").read_text() == new and Path("a").samefile("b")
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a", "b"]


@posix_only
def test_a_file_keeps_its_links_its_permissions_and_its_owner():
    path = write("a", "old")
    path.chmod(0o640)
    owner = (os.getuid() or 1234, os.getgid())
    os.chown(path, *owner)
    Path("link").symlink_to(path)
    write_atomically(Path("link"), "new")
    status = path.stat()
    assert (path.read_text(), status.st_mode & 0o777, (status.st_uid, status.st_gid)) == ("new", 0o640, owner)


@pytest.mark.parametrize("failing_sync", [1, 2], ids=["in the copy", "in the file itself"])
def test_a_failed_save_leaves_the_old_file_whole(monkeypatch, tmp_path, failing_sync):
    syncs = []

    def sync(descriptor):
        syncs.append(descriptor)
        if len(syncs) == failing_sync:
            raise OSError(28, "No space left on device")

    os.link(write("a", "old"), "b")
    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(game.GameError, match="No space left"):
        write_atomically(Path("a"), "new and longer")
    assert Path("a").read_text() == "old"
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a", "b"]


@posix_only
def test_a_writable_file_in_a_closed_folder():
    Path("closed").mkdir()
    path = write("closed/a", "old")
    Path("closed").chmod(0o555)
    code = "import pathlib, game.storage.files as f; f.write_atomically(pathlib.Path('closed/a'), 'new')"
    subprocess.run([*bound_by_permissions(), sys.executable, "-c", code], check=True)
    assert path.read_text() == "new"
