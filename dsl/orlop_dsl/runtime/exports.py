"""The table of names that a compiled rule runs with. `@exported` adds a function to it."""

from collections.abc import Callable
from typing import Any, TypeVar

from orlop._rules import Description, round_down, set_for_rounds, with_entry

F = TypeVar("F", bound=Callable[..., Any])

EXPORTS: dict[str, object] = {
    "__builtins__": {},
    **{each.__name__: each for each in (abs, all, any, len, list, sorted)},
    "Description": Description,
    "set_for_rounds": set_for_rounds,
    "with_entry": with_entry,
    "floor": round_down,
    "ceil": lambda number: -round_down(-number),
}


def exported(function: F) -> F:
    EXPORTS[function.__name__] = function
    return function
