"""The broadsides that have been declared, which rules can read before any token is drawn."""

from orlop_rulesets.sails_of_glory.model import ArcId, Battle, Broadside, Ship, ShotId
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary


@vocabulary.event
def fire_declared(
    battle: Battle,
    firer: Ship,
    target: Ship,
    broadside: Broadside,
    arc: ArcId,
    shot: ShotId,
    range: float,
) -> None:
    """A broadside's target is revealed. All have been chosen, and no tokens are counted yet."""


@vocabulary.field
def broadsides_firing(battle: Battle, ship: Ship) -> list[Broadside]:
    """Those that she fires at an enemy. It is empty until both sides have declared."""
    return [attack.broadside for attack in battle.declared_by(ship)]


@vocabulary.field
def firing_at(battle: Battle, ship: Ship) -> list[Ship]:
    """The targets of her guns. It is empty until both sides have declared."""
    return list(dict.fromkeys(attack.target for attack in battle.declared_by(ship)))
