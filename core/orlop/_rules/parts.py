"""What a rule is made of: its contributions to a ruleset's extension points.

Every function takes the board first, and the point's givens last.
"""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from attrs import field, frozen

from orlop._base import Location

Operation = Literal["set", "add", "subtract", "multiply", "divide", "at_least", "at_most"]


@frozen(kw_only=True)
class Part:
    rule: str
    where: Location | None = None

    @property
    def cited(self) -> str:
        return f"'{self.rule}' ({self.where.brief})" if self.where else f"'{self.rule}'"


@frozen(kw_only=True)
class Handler(Part):
    point: str
    function: Callable[..., Any]


@frozen(kw_only=True)
class Modifier(Handler):
    """Its function also takes the value entering its stage, and gives an amount or None."""

    operation: Operation
    always: Any = None
    """The amount, if it is known to be the same whatever happens."""


@frozen(kw_only=True)
class Ban(Handler):
    """Its function gives a reason, or None."""


@frozen(kw_only=True)
class Exemption(Handler):
    """Its function says whether to lift the ban of one rule, or of the ruleset itself."""

    despite: str


@frozen(kw_only=True)
class Reaction(Handler):
    pass


@frozen(kw_only=True)
class Replacement(Handler):
    pass


@frozen(kw_only=True)
class Wrapper(Handler):
    """Its function also takes the procedure that it wraps."""


@frozen(kw_only=True)
class RowChange(Part):
    """A new entry in a catalogue, or new figures for an old one."""

    catalogue: str
    id: Any
    columns: Mapping[str, Any] = field(factory=dict)
    new: bool = True
    like: Any = None


@frozen(kw_only=True)
class PhaseChange(Part):
    action: Literal["add", "move", "replace", "remove"]
    phase: str
    function: Callable[..., Any] | None = None
    position: Literal["before", "after"] = "after"
    anchor: str = ""


PartWatcher = Callable[[Part], Part]
"""Gives a part that does the same as another, and notes what it does."""
