"""How a word, a field or some state is described: its usage on one line, then its meaning."""

from collections.abc import Mapping

from orlop._model import NOTHING, Kind
from orlop._rules import Field, Slot, Word


def signature(name: str, given: Mapping[str, Kind], returns: Kind = NOTHING) -> str:
    parameters = (
        each if each == kind.name else f"{each}: {kind.name}" for each, kind in given.items()
    )
    return f"{name}({', '.join(parameters)})" + ("" if returns == NOTHING else f": {returns.name}")


def word_line(word: Word) -> str:
    returns = NOTHING if word.role == "permission" else word.returns
    return f"{signature(word.name, word.given, returns)}\n{word.about}"


def field_line(field: Field) -> str:
    return f"{field.name}: {field.kind.name}\n{field.about}{' It can be set.' if field.set else ''}"


def slot_line(slot: Slot) -> str:
    what = f"{'Secret state' if slot.secret else 'State'} of the rule '{slot.rule}'"
    key = ", which a scenario can set" if slot.in_scenario else ""
    return f"{slot.scope}.{slot.name}: {slot.kind.name}\n{what}{key}."
