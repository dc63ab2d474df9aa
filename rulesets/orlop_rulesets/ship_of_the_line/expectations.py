"""What a rule can tell computer players about itself. None of it changes what happens in play."""

from orlop.geometry.squares import Direction
from orlop_rulesets.ship_of_the_line.model import Battle, Ship, WeaponId
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary


@vocabulary.value
def expected_drift(battle: Battle, ship: Ship, direction: Direction) -> int:
    """For computer players: the squares that a ship will go this way after any maneuver."""
    return 0


@vocabulary.value
def expected_menace(battle: Battle, ship: Ship, range: int) -> float:
    """For computer players: the damage that a ship will do in a round, without firing, to any
    friend or enemy at this range.
    """
    return 0.0


@vocabulary.value
def expected_kill(battle: Battle, firer: Ship, target: Ship, range: int, weapon: WeaponId) -> float:
    """For computer players: the share of a target that a weapon destroys on average, up to 1."""
    return 0.0


@vocabulary.value
def expected_help(battle: Battle, helper: Ship, ship: Ship, range: int) -> bool:
    """For computer players: whether a ship that cannot sail would be helped by having this friend
    at this range. The ranges asked about are 0 and 1.
    """
    return False
