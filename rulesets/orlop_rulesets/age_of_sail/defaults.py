"""The words that a member declares only if it can do better than the family's default.

Called from Python, each runs the member's own declaration, if there is one.
"""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, TypeVar, cast

from orlop.kit import Board, Names, Unit
from orlop_rulesets.age_of_sail import required
from orlop_rulesets.age_of_sail.fates import Fate, is_held_back
from orlop_rulesets.age_of_sail.spots import Spot
from orlop_rulesets.age_of_sail.vocabulary import vocabulary

F = TypeVar("F", bound=Callable[..., object])

SizeClass = Annotated[str, Names("size_class", ("small", "frigate", "of-the-line", "ashore"))]
"""How big a ship is. A fort or a battery is `ashore`."""

_LENGTHS_A_GUNSHOT = 6


def _default(usual: F) -> F:
    name = usual.__name__

    @wraps(usual)
    def run(battle: Any, *given: object) -> object:
        member = battle.rules.vocabulary
        word = member.words.get(name)
        own = word.call if word else member.fields[vocabulary.unit.name][name].get
        return (usual if own is run else own)(battle, *given)

    return cast(F, run)


@vocabulary.field
@_default
def fate(battle: Board, ship: Unit) -> Fate:
    """What has become of her. She has "struck" until the enemy takes possession, and is then
    "taken". A ship that has yet to come on to the map is "held-back".
    """
    if required.in_action(battle, ship):
        return "fighting"
    if is_held_back(ship):
        return "held-back"
    if required.is_prize(battle, ship):
        return "struck"
    return "fled" if required.condition(battle, ship) else "sunk"


@vocabulary.field
@_default
def size_class(battle: Board, ship: Unit) -> SizeClass:
    """How big she is, whatever her damage. A fort or a battery is "ashore"."""
    return "frigate"


@vocabulary.field
@_default
def hull_condition(battle: Board, ship: Unit) -> float:
    """The share of her hull that is left, from 1 down to 0."""
    return required.condition(battle, ship)


@vocabulary.field
@_default
def rigging_condition(battle: Board, ship: Unit) -> float:
    """The share that is left of her rigging, or of a steamer's engines. It is 1 if she has none."""
    return 1.0


@vocabulary.query
@_default
def lengths(battle: Board, one: Unit, other: Unit) -> float:
    """The distance between their middles, measured as by `lengths_apart`."""
    return lengths_apart(battle, required.spot(battle, one), required.spot(battle, other))


@vocabulary.query
@_default
def lengths_apart(battle: Board, one: Spot, other: Spot) -> float:
    """The distance between two spots in ship's lengths: squares, hexes, or a frigate's bases."""
    return round(required.gunshots_apart(battle, one, other) * _LENGTHS_A_GUNSHOT, 6)


@vocabulary.effect
@_default
def damage_hull(battle: Board, ship: Unit, points: int) -> None:
    """Damage her hull alone. A point is the least that the game records, so it always tells."""
    required.take_hits(battle, ship, points)


@vocabulary.effect
@_default
def repair_hull(battle: Board, ship: Unit, points: int) -> None:
    """Undo that many points of `damage_hull`, as far as her hull is damaged."""
    required.mend_hits(battle, ship, points)


@vocabulary.effect
@_default
def damage_rigging(battle: Board, ship: Unit, points: int) -> None:
    """Damage her rigging alone, or a steamer's engines. A point is the least that the game records.

    It does nothing in a game that records no such damage.
    """


@vocabulary.effect
@_default
def repair_rigging(battle: Board, ship: Unit, points: int) -> None:
    """Undo that many points of `damage_rigging`, as far as her rigging is damaged."""


def size_class_of_rate(rate: int) -> SizeClass:
    """The first three rates are of the line, and the next three are frigates."""
    return "of-the-line" if rate <= 3 else "frigate" if rate <= 6 else "small"
