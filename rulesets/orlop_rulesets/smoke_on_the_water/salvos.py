"""The salvos that a ship could fire. A salvo is one battery's attack on one target."""

from collections.abc import Iterator
from typing import NamedTuple

from orlop_rulesets.smoke_on_the_water import aiming
from orlop_rulesets.smoke_on_the_water.aiming import Battery
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import AMMUNITION
from orlop_rulesets.smoke_on_the_water.model import Battle, Gun, Ship
from orlop_rulesets.smoke_on_the_water.names import AmmunitionId, BandId, GunId, MountId
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

_EVERY_LINE = 3


class Salvo(NamedTuple):
    firer: Ship
    battery: Battery
    guns: list[Gun]
    target: Ship
    ammunition: AmmunitionId
    range: float
    band: BandId | None
    """Nothing if the target is out of range, when every shot misses."""

    @property
    def option(self) -> dict[str, str]:
        aim = {"target": self.target.id, "ammunition": self.ammunition}
        return self.battery._asdict() | aim


@vocabulary.permission("fire")
def why_not_fire(
    battle: Battle,
    firer: Ship,
    target: Ship,
    mount: MountId,
    gun: GunId,
    ammunition: AmmunitionId,
    range: float,
) -> str | None:
    """Announcing an attack with guns that bear. Indirect fire is shell, and passes over ships."""
    if firer.jolted:
        return "her gunners were thrown down by the shock"
    if aiming.behind_terrain(battle, firer.at, target.at):
        return "high ground is in the way"
    band = aiming.band_of(battle, Battery(mount, gun), range)
    if aiming.is_indirect(battle, gun, band or "extreme"):
        return None if AMMUNITION.of(battle)[ammunition].explodes else "indirect fire is shell"
    if aiming.lines_blocked(battle, firer, target) == _EVERY_LINE:
        return "another ship is in the way"
    return None


def why_not(battle: Battle, salvo: Salvo) -> str | None:
    firer, battery, _, target, ammunition, range, _ = salvo
    return why_not_fire(battle, firer, target, *battery, ammunition, range)


def ready_batteries(ship: Ship) -> dict[Battery, list[Gun]]:
    return aiming.batteries(gun for gun in ship.guns if not gun.fault and not gun.reloading)


def bearing_on(battle: Battle, ship: Ship, battery: Battery, guns: list[Gun]) -> Iterator[Salvo]:
    for target in battle.enemies_in_sight(ship):
        if aiming.bears(battle, ship, battery.mount, target.at):
            range = aiming.range_between(battle, ship, target)
            band = aiming.band_of(battle, battery, range)
            for ammunition in AMMUNITION.of(battle):
                yield Salvo(ship, battery, guns, target, ammunition, range, band)


def salvo_for(battle: Battle, ship: Ship, option: dict[str, str]) -> Salvo:
    battery, target = Battery(option["mount"], option["gun"]), battle.units[option["target"]]
    range = aiming.range_between(battle, ship, target)
    guns, band = ready_batteries(ship)[battery], aiming.band_of(battle, battery, range)
    return Salvo(ship, battery, guns, target, option["ammunition"], range, band)
