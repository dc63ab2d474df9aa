"""The words that each member declares for itself. Here they have only a meaning and a shape."""

from orlop.kit import Board, Unit
from orlop_rulesets.age_of_sail.spots import Spot
from orlop_rulesets.age_of_sail.vocabulary import vocabulary


@vocabulary.field
def ships(battle: Board) -> list[Unit]:
    """The ships in action."""
    raise NotImplementedError


@vocabulary.field
def all_ships(battle: Board) -> list[Unit]:
    """Every ship, whatever has become of her."""
    raise NotImplementedError


@vocabulary.field
def in_action(battle: Board, ship: Unit) -> bool:
    """Whether she is on the map and still in the fight."""
    raise NotImplementedError


@vocabulary.field
def enemies(battle: Board, ship: Unit) -> list[Unit]:
    """The other side's ships in action."""
    raise NotImplementedError


@vocabulary.field
def condition(battle: Board, ship: Unit) -> float:
    """From 1, unhurt, down to 0, when she has nothing left to lose."""
    raise NotImplementedError


@vocabulary.field
def spot(battle: Board, ship: Unit) -> Spot:
    """Where she is on the map, or where she last was."""
    raise NotImplementedError


@vocabulary.field
def held_back(battle: Board, ship: Unit) -> bool:
    """Whether `hold_back` is keeping her off the map."""
    raise NotImplementedError


@vocabulary.field
def is_prize(battle: Board, ship: Unit) -> bool:
    """Whether she has struck or been taken, and is still afloat, so that she can be retaken."""
    raise NotImplementedError


@vocabulary.query
def gunshots(battle: Board, one: Unit, other: Unit) -> float:
    """Their distance, where 1 is as far as the game's usual gun can hurt."""
    raise NotImplementedError


@vocabulary.query
def gunshots_apart(battle: Board, one: Spot, other: Spot) -> float:
    """The distance between two spots, measured as by `gunshots`."""
    raise NotImplementedError


@vocabulary.query
def to_windward(battle: Board, one: Unit, other: Unit) -> bool:
    """Whether the first is further upwind than the other. It is false in a game with no wind."""
    raise NotImplementedError


@vocabulary.event
def ship_lost(battle: Board, ship: Unit) -> None:
    """A ship is out of the fight: she has sunk, struck or been taken."""


@vocabulary.effect
def take_hits(battle: Board, ship: Unit, hits: int) -> None:
    """Damage a ship in the game's own way. Four hits are about one good frigate's broadside."""
    raise NotImplementedError


@vocabulary.effect
def mend_hits(battle: Board, ship: Unit, hits: int) -> None:
    """Repair about as much as that many hits would do, as far as she is damaged."""
    raise NotImplementedError


@vocabulary.effect
def give_up(battle: Board, ship: Unit) -> None:
    """She strikes her colours, and the enemy scores for her."""
    raise NotImplementedError


@vocabulary.effect
def retake(battle: Board, ship: Unit) -> None:
    """A prize fights for her first side again, as she is. The enemy loses his points for her."""
    raise NotImplementedError


@vocabulary.effect
def shift_wind(battle: Board, points: int) -> None:
    """Veer the wind by this many of the game's smallest shifts, or back it if negative.

    It does nothing in a game with no wind.
    """
    raise NotImplementedError


@vocabulary.effect
def hold_back(battle: Board, ship: Unit) -> None:
    """Take a ship off the map until `bring_in`. She is not lost, so her side is not beaten."""
    raise NotImplementedError


@vocabulary.effect
def bring_in(battle: Board, ship: Unit) -> None:
    """Put a ship that was held back where she was, or else as near as there is room."""
    raise NotImplementedError


NAMES = frozenset(
    name for name, each in vars().items() if getattr(each, "__module__", None) == __name__
)
