"""Rules about the shape of the source, which no run of the game would show."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest

from game.kinds import KINDS
from tests.samples import ROOT

GAME = ROOT / "game"

# These are about one kind by their nature, or list them all.
ABOUT_A_KIND = [
    "kinds.py",
    "__init__.py",
    "lab",
    "pictures",
    "views/scenes/lab",
    "formats",
    "cli/compare.py",
    "cli/generate.py",
]


def sources(but=()):
    skipped = [GAME / name for name in but]
    files = sorted(GAME.rglob("*.py"))
    return {file: ast.parse(file.read_bytes()) for file in files if not any(map(file.is_relative_to, skipped))}


def module_name(file):
    return ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def imports(tree, package):
    """Each import as (module, name), wherever it stands: inside a function or under TYPE_CHECKING too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ((module, alias.name) for alias in node.names)


def questions(tree):
    """To ask which kind it has, code must write a kind's name or import from a kind's folder."""
    names = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and node.value in KINDS]
    paths = [f"{module}.{name}" for module, name in imports(tree, "game")]
    return names + [path for path in paths if path.startswith("game.") and path.split(".")[1] in KINDS]


def find_cycle(trees):
    """`trees` has each module's package and source, by its name."""
    graph = {}
    for importer, (package, tree) in trees.items():
        found = imports(tree, package)
        graph[importer] = {f"{module}.{name}" if f"{module}.{name}" in trees else module for module, name in found}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_shared_code_never_asks_which_kind_it_has():
    shared = sources(but=[*KINDS, *ABOUT_A_KIND])
    assert GAME / "cli" / "solve.py" in shared
    assert {module_name(file): found for file, tree in shared.items() if (found := questions(tree))} == {}


@pytest.mark.parametrize(
    "code",
    [
        "level.kind == 'maze'",
        "{'warehouse': '.sok'}[kind]",
        "def f(puzzle):\n    from game.maze.rules import Maze\n    return isinstance(puzzle, Maze)",
        "from game import warehouse",
    ],
)
def test_a_question_would_be_found(code):
    assert questions(ast.parse(code))


def test_no_imports_go_in_a_circle():
    files = sources()
    trees = {module_name(file): (module_name(file.parent / "__init__.py"), tree) for file, tree in files.items()}
    assert "game.solvers" in trees
    assert find_cycle(trees) is None


@pytest.mark.parametrize(
    "way_back",
    [
        "import game.a",
        "def f():\n    from game import a",
        "if TYPE_CHECKING:\n    from game.a import A",
        "from . import a",
    ],
)
def test_a_circle_would_be_found(way_back):
    trees = {"game.a": ("game", ast.parse("from game.b import B")), "game.b": ("game", ast.parse(way_back))}
    assert set(find_cycle(trees)) == {"game.a", "game.b"}


def test_every_module_says_what_it_is_for():
    docstrings = {module_name(file): ast.get_docstring(tree) or "" for file, tree in sources().items()}
    assert [name for name, text in docstrings.items() if not text or text.startswith("Internal")] == []
