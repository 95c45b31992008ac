"""Why an entry was the next, and what its container is called. Searches of cells and of states share these words."""

from game.core.errors import Message
from game.search.trace import Frontier

KEYS = {"dijkstra": "g", "astar": "g + h", "greedy": "h"}
"""What each sorts its heap by: g is the cost so far, and h the estimate of what is left."""
THE_START = Message("It is the start.")

_CONTAINERS = {
    Frontier.STACK: (Message("Stack"), Message("The top comes first")),
    Frontier.PATH: (Message("Stack"), Message("The way back, top first")),
    Frontier.QUEUE: (Message("Queue"), Message("The front comes first")),
    Frontier.TWO_QUEUES: (Message("Two queues"), Message("In the order of their turns")),
    Frontier.SEEN: (Message("Seen, not visited"), Message("In the order of their turns")),
}


def container_name(kind: Frontier, solver: str) -> tuple[Message, Message]:
    """What the container is called, and how its entries are listed."""
    if kind is Frontier.HEAP:
        return Message("Heap"), Message("The lowest {key} comes first", key=KEYS[solver])
    return _CONTAINERS[kind]


def oldest(added_in: int) -> Message:
    if not added_in:
        return Message("It was in the queue from the beginning.")
    return Message("It had waited longest in the queue: since step {step}.", step=added_in)


def newest(added_in: int) -> Message:
    return Message("It was on top of the stack, where step {step} had pushed it.", step=added_in)


def alone(key: str) -> Message:
    return Message("It was alone in the heap, with {key}.", key=key)


def lowest(key: str, runner_up: object, its_priority: object) -> Message:
    return Message(
        "Its {key} was the lowest. Next came {other}, with {priority}.", key=key, other=runner_up, priority=its_priority
    )


def tied(key: str, runner_up: object, rule: Message) -> Message:
    return Message(
        "Its {key} was the lowest. {other} had the same, and among equals {rule} goes first.",
        key=key,
        other=runner_up,
        rule=rule,
    )
