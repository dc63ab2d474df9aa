"""The words that each member declares for itself.

Here each has a meaning and a shape. Called from Python, it runs the member's own declaration.
"""

from typing import Any, cast

from orlop.kit import Board, Unit
from orlop_rulesets.age_of_sail.spots import Spot
from orlop_rulesets.age_of_sail.vocabulary import vocabulary


def _field(battle: Any, name: str, ship: Unit) -> object:
    return battle.rules.vocabulary.fields[vocabulary.unit.name][name].get(battle, ship)


def _word(battle: Any, name: str, *given: object) -> object:
    return battle.rules.vocabulary.words[name].call(battle, *given)


@vocabulary.field
def in_action(battle: Board, ship: Unit) -> bool:
    """Whether she is on the map and still in the fight."""
    return cast(bool, _field(battle, "in_action", ship))


@vocabulary.field
def condition(battle: Board, ship: Unit) -> float:
    """From 1, unhurt, down to 0, when she has nothing left to lose."""
    return cast(float, _field(battle, "condition", ship))


@vocabulary.field
def spot(battle: Board, ship: Unit) -> Spot:
    """Where she is on the map, or where she last was."""
    return cast(Spot, _field(battle, "spot", ship))


@vocabulary.field
def is_prize(battle: Board, ship: Unit) -> bool:
    """Whether she has struck or been taken, and is still afloat, so that she can be retaken."""
    return cast(bool, _field(battle, "is_prize", ship))


@vocabulary.query
def gunshots(battle: Board, one: Unit, other: Unit) -> float:
    """Their distance, where 1 is as far as the game's usual gun can hurt."""
    return cast(float, _word(battle, "gunshots", one, other))


@vocabulary.query
def gunshots_apart(battle: Board, one: Spot, other: Spot) -> float:
    """The distance between two spots, measured as by `gunshots`."""
    return cast(float, _word(battle, "gunshots_apart", one, other))


@vocabulary.query
def to_windward(battle: Board, one: Unit, other: Unit) -> bool:
    """Whether the first is further upwind than the other. It is false in a game with no wind."""
    return cast(bool, _word(battle, "to_windward", one, other))


@vocabulary.effect
def take_hits(battle: Board, ship: Unit, hits: int) -> None:
    """Damage a ship in the game's own way. Four hits are about one good frigate's broadside."""
    _word(battle, "take_hits", ship, hits)


@vocabulary.effect
def mend_hits(battle: Board, ship: Unit, hits: int) -> None:
    """Repair about as much as that many hits would do, as far as she is damaged. Each game rounds
    in its own way, so use `repair_hull` or `repair_rigging` for an exact repair.
    """
    _word(battle, "mend_hits", ship, hits)


@vocabulary.effect
def give_up(battle: Board, ship: Unit) -> None:
    """She strikes her colours, and the enemy scores for her."""
    _word(battle, "give_up", ship)


@vocabulary.effect
def retake(battle: Board, ship: Unit) -> None:
    """A prize fights for her first side again, as she is. The enemy loses his points for her."""
    _word(battle, "retake", ship)


@vocabulary.effect
def shift_wind(battle: Board, points: int) -> None:
    """Veer the wind by this many of the game's smallest shifts, or back it if negative.

    It does nothing in a game with no wind.
    """
    _word(battle, "shift_wind", points)


@vocabulary.effect
def hold_back(battle: Board, ship: Unit) -> None:
    """Take a ship off the map until `bring_in`. She is not lost, so her side is not beaten."""
    _word(battle, "hold_back", ship)


@vocabulary.effect
def bring_in(battle: Board, ship: Unit) -> None:
    """Put a ship that was held back where she was, or else as near as there is room."""
    _word(battle, "bring_in", ship)


NAMES = frozenset(
    name
    for name, each in vars().items()
    if getattr(each, "__module__", None) == __name__ and not name.startswith("_")
)
