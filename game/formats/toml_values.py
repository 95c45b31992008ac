"""Read and write the values of the game's TOML, whatever kind of level it holds."""

import tomllib
from typing import Any, TypeVar

from game.core.errors import GameError, LevelError, Message

_T = TypeVar("_T")


def parse(text: str) -> dict[str, Any]:
    try:
        return lower_keys(tomllib.loads(text))
    except (ValueError, RecursionError) as error:
        raise GameError("the TOML is malformed: {cause}", cause=error) from None


def lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in table.items()}


def check_keys(table: dict[str, Any], known: tuple[str, ...]) -> None:
    for key in table:
        if key not in known:
            raise LevelError("unknown key {key}: the keys are {keys}", key=repr(key), keys=", ".join(known))


def value_of(table: dict[str, Any], key: str, wanted_type: type[_T]) -> _T | None:
    value = table.get(key)
    if value is None or type(value) is wanted_type:
        return value
    wanted = {str: Message("text in quotes"), int: Message("a whole number"), list: Message("a list")}
    raise LevelError("{key} must be {wanted}", key=key, wanted=wanted[wanted_type])


def write_values(**values: str | int | None) -> str:
    import tomli_w

    return tomli_w.dumps({key: value for key, value in values.items() if value})


def write_value(value: str | int) -> str:
    """What stands after the `=`."""
    return write_values(value=value).partition("=")[2].strip()
