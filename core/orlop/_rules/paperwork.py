"""What a ruleset tells people who play it at a real table, with dice and pencils."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from attrs import Factory, frozen

from orlop._model import Gauge
from orlop._rules.guides import Chart


@frozen
class Caption:
    """How a field is put to an umpire who corrects it."""

    label: str
    about: str = ""
    """Its meaning, if not the vocabulary's."""
    choices: Callable[[Any], Mapping[Any, str]] | None = None
    """Takes the board, and names the values that it can hold, if its kind does not."""


@frozen(kw_only=True, eq=False)
class Paperwork:
    """A ruleset's words for an umpire, and its record sheets."""

    rolls: Mapping[str, str] = Factory(dict)
    """By purpose, the words that end "Roll 2d6…", such as "to see if {unit} sinks"."""
    captions: Mapping[str, Caption] = Factory(dict)
    """The fields that an umpire is offered, in order. With none, all that rules can read."""
    record: Callable[[Any, Any], Iterable[Gauge | Chart | str]] = lambda board, unit: ()
    """What a unit's sheet has besides its card. A gauge replaces any with the same label."""
    layout: Callable[[Any], Iterable[str]] = lambda board: ()
    """What the map does not show about laying out the table, in sentences."""
    placed: Callable[[Any], Any] = lambda unit: unit
    """A copy of a unit as if it were on the map, so that one yet to arrive has its counter."""
