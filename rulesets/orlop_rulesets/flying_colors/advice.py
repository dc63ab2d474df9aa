"""What a rule can tell computer players about how to win. None of it changes what happens."""

from orlop.geometry.hexes import Hex
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary


@vocabulary.value
def goal(battle: Battle, ship: Ship) -> Hex | None:
    """For computer players: a hex that she should make for. One just off the map is an exit."""
    return None


@vocabulary.value
def should_run(battle: Battle, ship: Ship) -> bool:
    """For computer players: whether she should get away from the enemy, and off the map."""
    return False


@vocabulary.value
def should_hold(battle: Battle, ship: Ship) -> bool:
    """For computer players: whether she should stay where she is, be that at anchor, at her `goal`
    or off the map. One that is under way keeps close to those of her side that cannot move.
    """
    return False


@vocabulary.value
def target_worth(battle: Battle, ship: Ship) -> float:
    """For computer players: how much her enemy gains by hitting her, where 1 is the usual."""
    return 1.0
