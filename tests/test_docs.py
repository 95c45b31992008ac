"""The manual's examples. A block that names a file after its language is saved under that name."""

import doctest
import re
import shlex
from operator import attrgetter
from pathlib import Path

import pytest

import game
from tests.processes import compile_c
from tests.samples import ROOT, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCE_CODE = ("python", "c", "java")
BLOCK = re.compile(r"^```(\w*) ?(\S*)(.*)\n((?s:.*?))^```", re.MULTILINE)


def type_in(command, run):
    """What it prints, unless that goes to a file."""
    program, *words = shlex.split(command)
    if program == "cc":
        compile_c(*words)
        return ""
    assert program == "cheese-and-crates"
    result = run(*words[:-2]) if ">" in words else run(*words)
    assert result.exit_code < 2, result.stderr
    if ">" in words:
        write(words[-1], result.stdout)
        return ""
    return result.stdout


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```console" in page.read_text("utf-8")], ids=attrgetter("name")
)
def test_examples(page, run):
    for kind, file, needs_options, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if file:
            Path(file).parent.mkdir(exist_ok=True)
            write(file, text)
            assert kind in SOURCE_CODE or needs_options or not any(level.error for level in game.load(file))
        elif kind == "pycon":
            examples = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
            assert not doctest.DocTestRunner().run(examples).failed
        elif kind == "text" and text.startswith("$ "):
            command, _, expected = text.partition("\n")
            assert run(*shlex.split(command)[2:]).stderr == expected
        elif kind == "console":
            for example in re.split(r"(?m)^\$ ", text)[1:]:
                command, _, expected = example.partition("\n")
                printed = type_in(command, run)
                assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
