"""What things are called in options, on cards and in the log, so that all three agree."""

from collections.abc import Sequence

from orlop.kit import listing, reworded
from orlop_rulesets.ship_of_the_line.catalogues import MANEUVERS
from orlop_rulesets.ship_of_the_line.model import ALL_ROUND, Battle

_MOST_NAMED = 4
"""A longer list of maneuvers is given by number. The card's boxes and the working name them all."""


@reworded
def maneuver_name(battle: Battle, number: int) -> str:
    return _title_and_number(battle, number)


def maneuver_names(battle: Battle, numbers: Sequence[int]) -> str:
    # Some titles have a comma in them.
    return "; ".join([_title_and_number(battle, number) for number in numbers])


def maneuver_numbers(numbers: Sequence[int]) -> str:
    return f"maneuver{'s' * (len(numbers) > 1)} {listing(numbers)}"


@reworded
def lost_maneuvers(battle: Battle, numbers: Sequence[int]) -> str:
    """The note on a ship's card."""
    if len(numbers) > _MOST_NAMED:
        return f"lost {maneuver_numbers(numbers)}"
    return f"lost maneuver{'s' * (len(numbers) > 1)}: {maneuver_names(battle, numbers)}"


@reworded
def maneuvers_gone(battle: Battle, numbers: Sequence[int]) -> str:
    """The sentence that follows a line of the log in which these are lost."""
    return f"Gone: {maneuver_names(battle, numbers)}." if 0 < len(numbers) <= _MOST_NAMED else ""


@reworded
def arc_name(battle: Battle, arc: str) -> str:
    return "all-round guns" if arc == ALL_ROUND else arc


@reworded
def boarding_outcome(battle: Battle, way: str) -> str:
    return "capture the enemy" if way == "capture" else "break free"


def _title_and_number(battle: Battle, number: int) -> str:
    row = MANEUVERS.of(battle).get(number)
    return f"{row.title} ({number})" if row else f"maneuver {number}"
