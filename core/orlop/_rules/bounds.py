"""Checks on numbers and unit ids, for a ruleset to use on both scenarios and positions."""

from collections.abc import Mapping, Sequence

from orlop._base import InputError, Location, suggest
from orlop._model import Board, Unit
from orlop._rules.rulebook import rulebook_of

Bounds = tuple[float, float | None]
"""The least that a number may be, and the most, if there is one."""

NOT_NEGATIVE: Bounds = (0, None)
THE_GAME = "The game"
"""The owner of the fields that are not a unit's."""


def check_number(
    owner: str, field: str, number: float, bounds: Bounds, where: Location | None = None
) -> None:
    least, most = bounds
    if not (least <= number and (most is None or number <= most)):
        allowed = f"{least} or more" if most is None else f"from {least} to {most}"
        raise InputError(f"{owner}'s '{field}' must be {allowed}.", where)


def check_numbers(unit: Unit, bounds: Mapping[str, Bounds]) -> None:
    for field, each in bounds.items():
        check_number(unit.name, field, getattr(unit, field), each)


def check_ids(board: Board, owner: str, field: str, ids: Sequence[str]) -> None:
    """Refuse a list that names a unit which is not in the game."""
    for id in ids:
        if id not in board.units:
            raise InputError(
                f"{owner}'s '{field}' names '{id}', but there is no such "
                f"{rulebook_of(board).vocabulary.unit.name}.{suggest(id, board.units)}"
            )


def check_links(board: Board, unit: Unit, field: str) -> None:
    """Refuse a unit's list of other units if it has an unknown id, a repeat or the unit itself.

    The others need not list it back, since corrections are made to one unit at a time.
    """
    ids = getattr(unit, field)
    check_ids(board, unit.name, field, ids)
    if unit.id in ids or len(set(ids)) < len(ids):
        word = rulebook_of(board).vocabulary.unit.name
        raise InputError(f"{unit.name}'s '{field}' must name only other {word}s, and each once.")
