"""The manual's examples. A block that names a file after its language is saved under that name."""

import doctest
import re
import shlex

import pytest

import game
from tests.samples import ROOT, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*) ?(\S*)(.*)\n((?s:.*?))^```", re.MULTILINE)


@pytest.mark.parametrize("name", ["capers.md", "commands.md", "formats.md", "search-lab.md"])
def test_examples(name, run):
    blocks = BLOCK.findall((ROOT / "docs" / name).read_text(encoding="utf-8"))
    assert blocks
    for kind, file, needs_options, text in blocks:
        if file:
            write(file, text)
            assert kind == "python" or needs_options or not any(level.error for level in game.load(file))
        elif kind == "pycon":
            assert not doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, name, None, 0)).failed
        elif kind == "text" and text.startswith("$ "):
            command, _, expected = text.partition("\n")
            assert run(*shlex.split(command)[2:]).stderr == expected
        else:
            for example in text.split("$ cheese-and-crates ")[1:]:
                command, _, expected = example.partition("\n")
                result = run(*shlex.split(command))
                assert result.exit_code < 2
                assert doctest.OutputChecker().check_output(expected, result.stdout, doctest.ELLIPSIS), result.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
