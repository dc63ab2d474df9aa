"""The JSON bodies of an umpire's routes."""

from typing import Any, Literal

from pydantic import Field, model_validator

from orlop_apps.table.payloads.common import Body, HostsRequest, Name, Reply
from orlop_apps.table.payloads.seats import Option


class Correction(HostsRequest):
    unit: Name | None = None
    field: Name | None = None
    value: Name | None = None
    """As a scenario would write it."""
    values: dict[Name, Option] = Field({}, max_length=100)
    """Instead of `field` and `value`: several fields. All are corrected, or none."""
    drop: bool = False
    """With `values`: go on even if dice or orders of this step must be given again."""

    @model_validator(mode="after")
    def _has_one_form(self) -> "Correction":
        if not (self.field is None) == (self.value is None) == bool(self.values):
            raise ValueError("give 'field' and 'value', or else 'values'")
        return self


class Control(Reply):
    name: str
    label: str
    about: str = ""
    control: Literal["tick", "whole", "decimal", "text", "choice", "ticks", "parts"]
    value: Any
    choices: list[tuple[Any, str]] = []
    """For `choice` and `ticks`: each value with its name."""
    parts: list["Control"] = []
    """For `parts`: a control for each key of a mapping."""


class CorrectionForm(Reply):
    title: str
    """The unit's name, or "the game"."""
    revision: int
    fields: list[Control]


class Roll(Reply):
    sides: int
    count: int
    """How many dice the whole roll has."""
    entered: list[int]
    is_draw: bool
    """Whether each face stands for a card or a counter, which its option's preview names."""
    can_undo: bool


class Dice(Body):
    turn: str
    """As the seat's state gave it. If the game has moved on, nothing changes."""
    faces: list[int] | None = Field(None, min_length=1, max_length=1000)
    """The next dice of the roll. If left out, the table rolls the rest of it."""


class DieUndo(Body):
    turn: str
