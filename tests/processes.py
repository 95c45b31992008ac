"""For tests that run the real program in a process of its own."""

import os
import shutil
import subprocess
import sys
import time

import psutil
import pytest

GAME = [sys.executable, "-m", "game"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals, permissions or devices")


def bound_by_permissions():
    """The start of a command for which permissions hold, even if the tests are run by root."""
    if os.getuid():
        return []
    if not shutil.which("setpriv"):
        pytest.skip("root needs setpriv to be bound by permissions")
    return ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"]


def compile_c(*arguments):
    if not shutil.which("cc"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no C compiler")
    subprocess.run(["cc", *arguments], check=True)


def wait_for(condition, worker=None):
    end = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < end
        if worker:
            worker.poll(0.01)
        time.sleep(0.005)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
