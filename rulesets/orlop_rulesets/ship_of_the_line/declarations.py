"""The fire that has been declared, which rules can read before its dice are rolled."""

from orlop_rulesets.ship_of_the_line.model import Arc, Battle, Ship
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary


@vocabulary.event
def fire_declared(
    battle: Battle, firer: Ship, target: Ship, range: int, arc: Arc, count: int
) -> None:
    """An attack of `count` gun dice is revealed. All fire has been declared, and none rolled."""


@vocabulary.field
def arcs_firing(battle: Battle, ship: Ship) -> list[Arc]:
    """The arcs that she fires in this exchange. It is empty until both sides have declared."""
    own = (attack for attack in battle.declared if attack.firer is ship and not attack.weapon)
    return list(dict.fromkeys(attack.arc for attack in own))


@vocabulary.field
def firing_at(battle: Battle, ship: Ship) -> list[Ship]:
    """Her targets in this exchange of fire. It is empty until both sides have declared."""
    return list(dict.fromkeys(attack.target for attack in battle.declared if attack.firer is ship))
