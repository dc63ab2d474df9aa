"""The figures of a boarding action."""

from orlop.kit import Side
from orlop_rulesets.ship_of_the_line.armament import guns_by_kind
from orlop_rulesets.ship_of_the_line.catalogues import GUNS
from orlop_rulesets.ship_of_the_line.model import Battle, GunId, Ship
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary


@vocabulary.value
def boarding_dice(battle: Battle, ship: Ship, gun: GunId) -> int:
    """The dice of one kind that a ship rolls in a boarding action: all that she has."""
    if len(GUNS.of(battle)) == 1:
        return ship.gun_dice
    return sum(guns_by_kind(battle, ship, arc).get(gun, 0) for arc in ship.guns)


@vocabulary.value
def boarding_roll(battle: Battle, ship: Ship) -> int:
    """The bonus to each of a ship's boarding dice. No die goes below 0."""
    return 0


@vocabulary.value
def boarding_strength(battle: Battle, ship: Ship, rolled: int) -> int:
    """What a ship adds to her side's total in a boarding action."""
    return rolled


@vocabulary.value
def odds_to_win(battle: Battle, side: Side, ships: list[Ship]) -> float:
    """The side with the higher total wins an action if it has more than this times the other's."""
    return 2.0
