"""What `solve --trace` prints of a search over states."""

from collections.abc import Iterator
from typing import Any

from game.core.notation import Notation
from game.core.result import Result
from game.lab.tree_narration import TreeNarrator, state_name
from game.search.tree import SearchTree

_MOST_LISTED = 12


def step_lines(notation: Notation, tree: SearchTree, result: Result) -> Iterator[str]:
    narrator = TreeNarrator(notation, tree, result)
    for step in range(1, tree.steps + 1):
        why = narrator.why(step)
        yield f"Step {step}. {narrator.what(step)}" + (f" {why}" if why else "")
        for successor in narrator.successors(step):
            yield f"  {successor.operator}: {successor.reason}"
        listed = [_entry(narrator, node) for node in narrator.waiting(step)[:_MOST_LISTED]]
        unlisted = narrator.frontier_size(step) - len(listed)
        yield f"  {tree.frontier.value} {' '.join(listed) or 'empty'}" + (f" and {unlisted:,} more" if unlisted else "")
    yield ""


def _entry(narrator: TreeNarrator, node: int) -> str:
    rank = narrator.rank(node)
    return state_name(node) + (f"={rank.rpartition(' ')[2]}" if rank else "")


def json_fields(notation: Notation, tree: SearchTree) -> dict[str, object]:
    return {"visited": [_as_json(notation.readable(position)) for position in tree.visited()], "recorded": tree.steps}


def _as_json(state: Any) -> object:
    if not hasattr(state, "_asdict"):
        return repr(state)
    return {name: sorted(value) if isinstance(value, frozenset) else value for name, value in state._asdict().items()}
