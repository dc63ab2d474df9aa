"""The salvos that have been announced, which rules can read before their dice are rolled."""

from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import AmmunitionId, GunId, MountId
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary


@vocabulary.event
def fire_declared(
    battle: Battle,
    firer: Ship,
    target: Ship,
    mount: MountId,
    gun: GunId,
    ammunition: AmmunitionId,
    range: float,
) -> None:
    """A salvo is revealed. All that fire together have been announced, and none rolled."""


@vocabulary.field
def mounts_firing(battle: Battle, ship: Ship) -> list[MountId]:
    """The mountings that she fires from. It is empty until both sides have declared."""
    return list(dict.fromkeys(salvo.battery.mount for salvo in battle.declared_by(ship)))


@vocabulary.field
def firing_at(battle: Battle, ship: Ship) -> list[Ship]:
    """The targets of her guns. It is empty until both sides have declared."""
    return list(dict.fromkeys(attack.target for attack in battle.declared_by(ship)))
