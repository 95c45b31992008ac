import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from game import language
from game.cli import cli
from game.kinds import KINDS
from tests.toy_kind import PANTRY

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


def pytest_configure(config):
    """Where Python may not keep its bytecode, each of the hundreds of processes would compile all that it imports.

    They share a folder instead, which goes when the run ends.
    """
    if sys.dont_write_bytecode:
        folder, patch = tempfile.TemporaryDirectory(prefix="bytecode-"), pytest.MonkeyPatch()
        config.add_cleanup(folder.cleanup)
        config.add_cleanup(patch.undo)
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        patch.setenv("PYTHONPYCACHEPREFIX", folder.name)
        patch.setattr(sys, "dont_write_bytecode", False)
        patch.setattr(sys, "pycache_prefix", folder.name)


def pytest_xdist_auto_num_workers():
    """Each gets an Xvfb of its own. On a real desktop, their windows would share the focus and the clipboard."""
    return 2 if sys.platform == "linux" and shutil.which("Xvfb") else 0


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CHEESE_AND_CRATES_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.chdir(tmp_path)
    language.use("en")
    return tmp_path / "home"


@pytest.fixture
def data():
    """The public level sets, which are not part of the project."""
    folder = Path(os.environ.get("CHEESE_AND_CRATES_DATA") or Path(__file__).parents[2] / "shared" / "data")
    if not folder.is_dir():
        pytest.skip("the public level sets are absent")
    return folder


@pytest.fixture
def run():
    def invoke(*arguments, input=None):
        return CliRunner().invoke(cli, list(map(str, arguments)), input=input, catch_exceptions=False)

    return invoke


@pytest.fixture
def pantry(monkeypatch):
    """The toy kind, with its one line in the table."""
    monkeypatch.setitem(KINDS, "pantry", PANTRY)
