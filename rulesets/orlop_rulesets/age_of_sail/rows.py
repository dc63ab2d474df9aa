"""What the rows of every game's tables are made from."""

from typing import Any

from attrs import frozen, validators

from orlop.kit import Row


@frozen(kw_only=True)
class Entry(Row):
    """A row whose id is a name."""

    id: str


def between(low: float, high: float) -> Any:
    """A validator for a column of numbers, which allows both ends."""
    return validators.and_(validators.ge(low), validators.le(high))
