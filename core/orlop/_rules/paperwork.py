"""What a ruleset tells people who play it at a real table, with dice and pencils."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from attrs import Factory, frozen

from orlop._rules.guides import Chart


@frozen
class Track:
    """A row of boxes on a record sheet."""

    label: str
    boxes: Sequence[object]
    """What is printed in each box. It can be empty text."""
    crossed: Collection[int] = ()
    """The places of those that are crossed off, counted from 0."""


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
    record: Callable[[Any, Any], Sequence[Track | Chart | str]] = lambda board, unit: ()
    """What a unit's sheet has besides its card. A track replaces the gauge with its label."""
    layout: Callable[[Any], Sequence[str]] = lambda board: ()
    """What the map does not show about laying out the table, in sentences."""
