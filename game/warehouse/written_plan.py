"""Read a plan in the third exercise's words, and check all that each action says against what it does."""

import re

from game.core.errors import GameError, Message
from game.core.notation import Claim
from game.warehouse.plan import PlanReader
from game.warehouse.rules import Warehouse

_WAYS = {
    "u": "n north norte",
    "d": "s south sul sur",
    "l": "w o west oeste",
    # In Portuguese, east is L.
    "r": "e l east este leste",
}
_MOVE_OF = {word: move for move, words in _WAYS.items() for word in words.split()}
_VERB = r"\b(?:(move|mover)|push|empujar|empurrar)\b"
_ACTION = re.compile(
    rf"{_VERB} *+(C[0-9]{{1,9}}\b)? *+({'|'.join(_MOVE_OF)})\b(?: *+(?:to|a|para|->)? *+(L[0-9]{{1,9}})\b)?",
    re.IGNORECASE,
)
_NEXT_VERB = re.compile(_VERB, re.IGNORECASE)
_AS_SOLVE_PRINTS_IT = re.compile(r"^(?:move|push) .*", re.MULTILINE)


def read(warehouse: Warehouse, text: str) -> Claim | None:
    """Whatever stands between the actions, such as commas or numbers, is passed over."""
    if re.match(r"Level [0-9]+.*\(warehouse, ", text):
        text = "\n".join(_AS_SOLVE_PRINTS_IT.findall(text))
    actions = _actions(text.replace("\t", " "))
    if not actions:
        return None
    moves = warehouse.run(warehouse.initial, "".join(_MOVE_OF[action[3].lower()] for action in actions)).moves
    reader = PlanReader(warehouse, warehouse.initial, moves)
    for number, action in enumerate(actions[: len(moves)], 1):
        done = reader.read()
        if not _agrees(action, done):
            problem = Message(
                "action {number} says “{said}”, but it would {done}", number=number, said=action[0], done=done
            )
            return Claim(moves[: number - 1], problem)
    # An illegal action is left for the replay to explain.
    return Claim(moves + "".join(_MOVE_OF[action[3].lower()] for action in actions[len(moves) :]))


def _actions(text: str) -> list[re.Match[str]]:
    actions: list[re.Match[str]] = []
    for verb in _NEXT_VERB.finditer(text):
        action = _ACTION.match(text, verb.start())
        if action is None:
            raise GameError(
                "action {number} is not understood: “{said}”. Write it as “move N to L4” or “push C1 S to L8”",
                number=len(actions) + 1,
                said=re.split("[,;\n]", text[verb.start() : verb.start() + 40])[0].strip(),
            )
        actions.append(action)
    return actions


def _agrees(action: re.Match[str], done: Message) -> bool:
    """An action may leave out the crate and the cell."""
    is_walk, crate, _way, cell = action.groups()
    if bool(is_walk) == done.has_value("crate"):
        return False
    return all(not said or said.upper() == done.values.get(name) for name, said in (("crate", crate), ("cell", cell)))
