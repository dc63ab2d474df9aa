"""The playing pieces."""

from attrs import Factory, define

from orlop._base import RuleValue
from orlop._model.kinds import Side


@define(kw_only=True, eq=False)
class Unit:
    """A playing piece. Units refer to each other by id, and never leave the board's list."""

    id: str
    name: str
    side: Side
    state: dict[str, RuleValue] = Factory(dict)
    """What rules keep on it. The values are never changed in place."""
