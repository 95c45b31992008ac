"""No output destroys an input or changes a file's format, and a refusal by the system is a message."""

import gzip
import os
import subprocess
import sys
from pathlib import Path

import pytest

import game
from tests.formats.test_reading import SLC
from tests.processes import GAME, bound_by_permissions, posix_only
from tests.samples import ANDROID, BROKEN, MOUSE, ONE_PUSH, SOLUTION_NOTES, write

FOGGY = "# For week 3\nfog = 3\nrival = 'dfs'\ntip = 'Go'\ngrid = '''\nm0e\n'''\n"


@pytest.mark.parametrize(
    ("name", "text", "command", "cause"),
    [
        ("maze.txt", MOUSE, "compare maze.txt --csv maze.txt", "is the input"),
        ("maze.txt", MOUSE, "compare maze.txt --csv link", "is the input"),
        ("maze.txt", MOUSE, "compare - --csv maze.txt", "is the input"),
        ("maze.svg", MOUSE, "compare maze.svg --plot ./maze.svg", "is the input"),
        ("mine.py", "def f(maze): pass", "compare --solver mine.py:f --csv mine.py", "is the input"),
        ("a.svg", "old", "compare --csv a.svg --plot a.svg", "the same file"),
        ("set.slc", SLC, "solve set.slc --output set.slc", "SLC has no place for solutions"),
        ("set.txt", SLC, "solve set.txt --output link", "SLC has no place for solutions"),
        ("a.xsb", ANDROID, "solve a.xsb --output other.slc", "a name for SLC"),
        ("set.txt", SLC, "convert set.txt set.txt", "from SLC to SOK"),
        ("a.txt", FOGGY, "convert a.txt a.txt", "from TOML to grid"),
        ("a.txt", "2x2\n[0,1]\nDFS\n", "convert a.txt link", "from three lines to grid"),
        ("a.toml", FOGGY, "convert a.toml a.toml", "# For week 3"),
        ("a.toml", FOGGY, "convert - a.toml", "# For week 3"),
        ("a.txt", f"// Week 3\nSmall\n{MOUSE}", "convert a.txt a.txt", "Week 3"),
        ("a.txt", f"{MOUSE}Hand in by Friday\n", "convert a.txt a.txt", "Hand in"),
        ("a.txt", f"{MOUSE}\nm00\n", "convert a.txt a.txt", "invalid levels"),
    ],
)
def test_an_input_is_never_destroyed(run, name, text, command, cause):
    before = write(name, text).read_bytes()
    os.link(name, "link")
    result = run(*command.split(), input=before)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_solving_in_place_adds_the_solutions_and_nothing_else(run, pack):
    def content(solution):
        text = f"; Склад\n\n{ANDROID}{solution}\n; 2\n\n{BROKEN}\n{SOLUTION_NOTES}"
        return text.replace("\n", "\r\n").encode("cp1251")

    Path("set").write_bytes(pack(content("")))
    for _ in range(2):
        assert run("solve", "set", "--solver", "moves", "--output", "set").exit_code == 1
        saved = Path("set").read_bytes()
        assert (saved if pack is bytes else gzip.decompress(saved)) == content("\nSolution\nuurDurD\n")


def test_an_output_called_gz_is_gzip(run):
    run("solve", write("a.xsb", ONE_PUSH), "--output", "out.sok.gz")
    assert gzip.decompress(Path("out.sok.gz").read_bytes()).endswith(b"Solution\nR\n")


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.sok", b"; \xd1\r\n5#|#pb.#|5#\r\n:: mine", b"; \xd1\r\n#####\r\n#@$.#\r\n#####\r\n:: mine"),
        ("a.sok", b"One\n-----\n5#|#@$.#|5#\n___\n", b"One\n-----\n#####\n#@$.#\n#####\n___\n"),
        ("a.txt", b"Small\r\nm 0\r\n1 e\r\n", b"Title: Small\r\nm0\r\n1e\r\n"),
        ("a.toml", b"size = [1, 2]\nfog = 3\n", b"fog = 3\ngrid = '''\nme\n'''\n"),
    ],
)
def test_convert_works_in_place_where_nothing_is_lost(run, name, before, after):
    Path(name).write_bytes(before)
    assert run("convert", name, name).exit_code == 0
    assert Path(name).read_bytes() == after


def test_convert_keeps_each_solution_with_its_title_and_notes(run):
    result = run("convert", write("a.sok", SOLUTION_NOTES), "-")
    assert (result.stdout, result.stderr) == (SOLUTION_NOTES, "")


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("\nThe short way\n3(ud)R\nDate: May\n", "\nThe short way\nudududR\nDate: May\n"),
        ("Best Solution (1/1): R\n", "\nBest Solution (1/1)\nR\n"),
        ("\nSolution by Zoë\nDate: May\nR\n", "\nSolution by Zoë\nR\nDate: May\n"),
        ("\nSolution\nR\nSolver: Festival\n", "\nSolution\nR\nSolver: Festival\n"),
        ("\nMine\n2(R\nbroken\n", "\nMine\n2(R\nbroken\n"),
        ("Solution idea: push\n", "Solution idea: push\n"),
    ],
)
def test_convert_keeps_every_form_of_solution(run, written, kept):
    result = run("convert", write("a.sok", f"{ONE_PUSH}Title: One\n{written}"), "-")
    assert result.stdout == f"{ONE_PUSH}Title: One\n{kept}"


@pytest.mark.parametrize(
    ("content", "losses"),
    [
        (FOGGY.encode(), ["tip, fog, rival", "# For week 3"]),
        (SLC.replace("<Level ", "<!-- hard --><Level Rating='4' ").encode("latin-1"), ["2 comments", "hard"]),
        (f"{ONE_PUSH}Title: Склад\n".encode("cp1251"), ["its encoding is a guess"]),
    ],
)
def test_convert_says_what_it_leaves_out(run, content, losses):
    Path("a").write_bytes(content)
    result = run("convert", "a", "out.txt")
    assert result.exit_code == 0 and game.load("out.txt")
    assert all(loss in result.stderr for loss in losses)


def test_convert_keeps_the_author_of_a_collection_of_one(run):
    run("convert", write("a.toml", "author = 'Teacher'\n[[maze]]\nauthor = 'Pupil'\nsize = 3\n"), "a.toml")
    assert "Teacher" in Path("a.toml").read_text() and game.load("a.toml")[0].author == "Pupil"


@posix_only
def test_output_by_the_name_of_a_stream_adds_to_a_log():
    with write("log", "earlier\n").open("a") as log:
        subprocess.run([*GAME, "convert", write("a", ONE_PUSH), "/dev/stdout"], stdout=log, check=True)
    assert Path("log").read_text() == f"earlier\n{ONE_PUSH}Title:\n"


def test_a_solution_goes_above_the_next_levels_headings(run):
    text = f"Level 1\n\n{ONE_PUSH}{{0}}\nLevel 2\n\n'Bar'\n\n{ONE_PUSH}{{0}}\nThanks for playing\n"
    run("solve", write("a", text.format("")), "--output", "a")
    assert Path("a").read_text() == text.format("\nSolution\nR\n")


@posix_only
@pytest.mark.parametrize(
    "command", ["solve a.xsb --output {}.sok", "convert a.xsb {}.sok", "compare --csv {}.csv", "list {}"]
)
@pytest.mark.parametrize(("name", "cause"), [("x" * 300, "too long"), ("closed/a", "denied"), ("loop/a", "symbolic")])
def test_a_name_that_the_system_refuses(home, command, name, cause):
    write("a.xsb", ANDROID)
    Path("closed").mkdir(0)
    Path("loop").symlink_to("loop")
    arguments = [*bound_by_permissions(), *GAME, *command.format(name).split()]
    done = subprocess.run(arguments, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr and not home.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("command", ["list a.xsb", "list long.xsb", "solve a.xsb --output out.sok", "--help"])
def test_a_full_disk_behind_standard_output(home, command):
    write("a.xsb", ANDROID), write("long.xsb", f"{ANDROID}\n" * 1000)
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*GAME, *command.split()], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "Error: cannot write the output: No space left on device\n")
    assert not home.exists()
    assert "--output" not in command or game.load("out.sok")[0].solutions


@pytest.mark.parametrize("command", ["convert a.txt -", "list a.txt", "solve a.txt --solver mine.py:f", "list Склад"])
def test_redirected_output_is_utf8_under_any_code_page(command):
    write("a.txt", f"Title: Склад\n{MOUSE}"), write("mine.py", "def f(maze): print('Склад')")
    done = subprocess.run(
        [*GAME, *command.split()], capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert "Склад" in (done.stdout + done.stderr).decode() and b"\\u" not in done.stdout + done.stderr
