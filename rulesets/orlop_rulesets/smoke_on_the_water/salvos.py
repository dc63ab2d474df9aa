"""The salvos that a ship could fire. A salvo is one battery's attack on one target."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import groupby
from typing import Any, NamedTuple

from orlop import Decision
from orlop_rulesets.age_of_sail import why_not_attack
from orlop_rulesets.smoke_on_the_water import aiming
from orlop_rulesets.smoke_on_the_water.aiming import Battery
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import AMMUNITION
from orlop_rulesets.smoke_on_the_water.model import Battle, Gun, Ship
from orlop_rulesets.smoke_on_the_water.names import AmmunitionId, BandId, GunId, MountId
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

Option = dict[str, str]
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
    def option(self) -> Option:
        mount, gun = self.battery
        return {"mount": mount, "gun": gun, "target": self.target.id, "ammunition": self.ammunition}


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


@vocabulary.permission("hold_fire")
def why_not_hold_fire(battle: Battle, ship: Ship) -> str | None:
    """Keeping a battery silent that has a target in range."""
    return None


def why_not(battle: Battle, salvo: Salvo) -> str | None:
    firer, battery, _, target, ammunition, range, _ = salvo
    reason = why_not_attack(battle, firer, target)
    return reason or why_not_fire(battle, firer, target, *battery, ammunition, range)


def ready_batteries(ship: Ship) -> dict[Battery, list[Gun]]:
    return aiming.batteries(gun for gun in ship.guns if not gun.fault and not gun.reloading)


class Salvos(Sequence[Option | None]):
    """The options of one battery: None to hold fire if it may, then each salvo that it may fire.

    It may fire at any enemy that it bears on, however far off, and testing every line of fire is
    slow. So a target is tested only when something asks about it.
    """

    def __init__(self, battle: Battle, ship: Ship, battery: Battery, guns: list[Gun]) -> None:
        self._battle, self._ship, self._battery, self._guns = battle, ship, battery, guns
        self._allowed: dict[str, list[Salvo]] = {}
        self._enemies_in_reach = battle.enemies_near(ship, aiming.reach_of(battle, battery))

    def bearing_on(self, target: Ship) -> list[Salvo]:
        """A salvo of each ammunition if the guns bear, whether or not it is allowed."""
        battle, ship, battery = self._battle, self._ship, self._battery
        if not aiming.bears(battle, ship, battery.mount, target.at):
            return []
        range = aiming.range_between(battle, ship, target)
        band = aiming.band_of(battle, battery, range)
        loads = AMMUNITION.of(battle)
        return [Salvo(ship, battery, self._guns, target, load, range, band) for load in loads]

    def allowed_at(self, target: Ship) -> list[Salvo]:
        if target.id not in self._allowed:
            bearing = self.bearing_on(target)
            self._allowed[target.id] = [each for each in bearing if not why_not(self._battle, each)]
        return self._allowed[target.id]

    def in_range(self) -> Iterator[Salvo]:
        """The allowed salvos that could hit, in the scenario's order of targets."""
        for target in self._enemies_in_reach:
            yield from (salvo for salvo in self.allowed_at(target) if salvo.band)

    def nearest_in_range(self) -> list[Salvo]:
        """Those of them that have the shortest range."""
        range_to = partial(aiming.range_between, self._battle, self._ship)
        for _, targets in groupby(sorted(self._enemies_in_reach, key=range_to), range_to):
            allowed = (salvo for target in targets for salvo in self.allowed_at(target))
            if nearest := [salvo for salvo in allowed if salvo.band]:
                return nearest
        return []

    def any_allowed(self) -> bool:
        return any(map(self.allowed_at, self._battle.enemies_in_sight(self._ship)))

    def salvo_for(self, option: Option) -> Salvo:
        allowed = self.allowed_at(self._battle.units[option["target"]])
        return next(salvo for salvo in allowed if salvo.ammunition == option["ammunition"])

    @property
    def may_hold_fire(self) -> bool:
        return not (why_not_hold_fire(self._battle, self._ship) and self.nearest_in_range())

    @cached_property
    def _listed(self) -> list[Option | None]:
        return list(iter(self))

    def __iter__(self) -> Iterator[Option | None]:
        if self.may_hold_fire:
            yield None
        for target in self._battle.enemies_in_sight(self._ship):
            yield from (salvo.option for salvo in self.allowed_at(target))

    def __contains__(self, option: object) -> bool:
        if not isinstance(option, dict):
            return option is None and self.may_hold_fire
        target = self._battle.units.get(str(option.get("target")))
        if target is None or not self._battle.is_enemy_in_sight(self._ship, target):
            return False
        return any(salvo.option == option for salvo in self.allowed_at(target))

    def __len__(self) -> int:
        return len(self._listed)

    def __getitem__(self, index: Any) -> Any:
        return self._listed[index]


def offered_in(decision: Decision) -> Salvos:
    """The salvos behind a `fire` decision, even when its options have been listed for a person."""
    return next(each for each in (decision.offer, decision.options) if isinstance(each, Salvos))


def salvo_for(battle: Battle, ship: Ship, option: Option) -> Salvo:
    battery, target = Battery(option["mount"], option["gun"]), battle.units[option["target"]]
    range = aiming.range_between(battle, ship, target)
    guns, band = ready_batteries(ship)[battery], aiming.band_of(battle, battery, range)
    return Salvo(ship, battery, guns, target, option["ammunition"], range, band)
