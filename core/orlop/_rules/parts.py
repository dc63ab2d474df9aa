"""What a rule is made of: handlers for extension points, and changes to tables and phases.

Every handler's function takes the board first, and the point's own arguments last.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from attrs import field, frozen

from orlop._base import Location, RuleValue
from orlop._model import Board, Unit
from orlop._rules.catalogues import RowId
from orlop._rules.slots import Slot

Operation = Literal["set", "add", "subtract", "multiply", "divide", "at_least", "at_most"]


@frozen(kw_only=True)
class Part:
    """One thing that a rule does."""

    rule: str
    where: Location | None = None

    @property
    def cited(self) -> str:
        return f"'{self.rule}' ({self.where.brief})" if self.where else f"'{self.rule}'"


@frozen(kw_only=True)
class Handler(Part):
    """A function that a rule attaches to an extension point."""

    point: str
    function: Callable[..., RuleValue]


@frozen(kw_only=True)
class Modifier(Handler):
    """Changes a value. Its function also takes the value so far, and gives an amount or None."""

    operation: Operation
    always: object = None
    """The amount, if it is known to be the same whatever happens."""


@frozen(kw_only=True)
class Ban(Handler):
    """Forbids something. Its function gives the reason, or None if it does not apply."""


@frozen(kw_only=True)
class Exemption(Handler):
    """Lifts the ban of one rule, or of the ruleset itself, whenever its function gives True."""

    despite: str


@frozen(kw_only=True)
class Reaction(Handler):
    """Runs when an event is announced."""


@frozen(kw_only=True)
class Replacement(Handler):
    """Runs in place of a procedure."""


@frozen(kw_only=True)
class Wrapper(Handler):
    """Runs around a procedure. Its function also takes the procedure, to call or not."""


@frozen(kw_only=True)
class RowChange(Part):
    """A new entry in a catalogue, or new figures for an old one."""

    catalogue: str
    id: Any
    columns: Mapping[str, object] = field(factory=dict)
    new: bool = True
    like: RowId | None = None


@frozen(kw_only=True)
class PhaseChange(Part):
    """A change to the phases of a round. `position` and `anchor` say where the phase goes."""

    action: Literal["add", "move", "replace", "remove"]
    phase: str
    function: Callable[..., bool | None] | None = None
    position: Literal["before", "after"] = "after"
    anchor: str = ""


def acts_in_play(part: Part) -> bool:
    """Whether it runs during a game, and is not only a change to a table, an order or a display."""
    return isinstance(part, Handler | PhaseChange) and part.function is not None


@frozen(kw_only=True)
class StateGauge(Part):
    """Shows a unit's state on its card. Its function gives the full amount, or 0 for no gauge."""

    slot: Slot
    label: str
    function: Callable[[Board, Unit], int]


@frozen
class Description:
    """What a rule says about an option. Anything that is empty is left as it was."""

    title: str = ""
    about: str = ""
    warning: str = ""
    outcome: Callable[[Board], object] | None = None
    """Does what the option would do, to a copy of the board, so that the map can show it."""


@frozen(kw_only=True)
class EntryDescription(Part):
    """Describes a table's entry wherever a unit is offered it."""

    catalogue: str
    id: RowId
    function: Callable[[Board, Unit], Description | None]


Advised = Sequence[object] | bool | None
"""The options that advice names. True names all but `None` and `False`, and None is no advice."""


@frozen(kw_only=True)
class Advice(Part):
    """Tells computer players what to choose, or to avoid. Its function also takes who is asked."""

    topic: str
    function: Callable[..., Advised]
    against: bool = False
    aimed: bool = False
    """Whether it is only about options that aim at a unit, which its function then takes too."""


@frozen(kw_only=True)
class QuestionTopic(Part):
    """Has the advice on a topic cover one of the rule's own questions too."""

    question: str
    topic: str


PartWatcher = Callable[[Part], Part]
"""Gives a part that does the same as another, and notes what it does."""
