"""What gunfire can be expected to do, worked out from the tables and the rules in force."""

from typing import Any

from orlop.geometry.open_table.plane import Pose, angle_off, distance
from orlop.kit import Rulebook
from orlop_rulesets.age_of_sail import accuracy
from orlop_rulesets.smoke_on_the_water import aiming, damage, gunnery, hits
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import (
    AMMUNITION,
    BANDS,
    HIT_TABLES,
    LOCATIONS,
)
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import AmmunitionId, ArmourId, Aspect, BandId, GunId
from orlop_rulesets.smoke_on_the_water.salvos import Salvo

_LUCKY_HIT = 0.5
"""What the chance of a critical hit adds to any shot that strikes."""
_STACK_SHARE = 0.3
_FIRE_RISK = 1.5
_PLUNGING_ODDS = 0.5
"""The chance of an indirect shot with one die of deviation."""
_MEAN_DEVIATION = 3


def _known_harms(rules: Rulebook) -> dict[Any, float]:
    return {}


def _through(
    battle: Battle, firer: Ship, armour: ArmourId, gun: GunId, load: AmmunitionId, band: BandId
) -> float:
    """The mean damage of a hit on one kind of armour."""
    number = hits.deflection(battle, armour, gun, load, band)
    turned = 1 if number >= hits.ALWAYS else min(max(number, 0), 9) / 10
    bursts = hits.fuse(battle, firer) / 10 if AMMUNITION.of(battle)[load].explodes else 0
    inside = (1 - bursts) * hits.hit_damage(battle, gun, load, band, False, False)
    if bursts:
        inside += bursts * (hits.hit_damage(battle, gun, load, band, False, True) + _FIRE_RISK)
    return (1 - turned) * inside + turned * hits.hit_damage(battle, gun, load, band, True, False)


def harm_of_hit(
    battle: Battle,
    firer: Ship,
    target: Ship,
    gun: GunId,
    load: AmmunitionId,
    band: BandId,
    aspect: Aspect,
) -> float:
    # What a rule makes of these values may change with the state, so then nothing is kept.
    values = damage.armour_at, hits.deflection, hits.fuse, hits.hit_damage
    lasting = not any(value.is_hooked(battle) for value in values)
    known = battle.rules.derive(_known_harms) if lasting else {}
    key = firer.navy, target.configuration, *target.armour.items(), gun, load, band, aspect
    if key not in known:
        column = HIT_TABLES.of(battle)[build_of(battle, target).hit_table].column(aspect)
        total = 0.0
        for location in (LOCATIONS.of(battle)[id] for id in column):
            area = location.area
            armour = damage.armour_at(battle, target, area, aspect) if area else "unarmoured"
            share = _STACK_SHARE if location.harm == "stack" else 1
            total += share * _through(battle, firer, armour, gun, load, band)
        known[key] = total / len(column) + _LUCKY_HIT
    return known[key]


def _odds(
    battle: Battle, firer: Ship, target: Ship, gun: GunId, band: BandId, chance: int | None
) -> float:
    if chance is None:
        spread = max(1 - accuracy(battle, firer, target) / _MEAN_DEVIATION, 0.1)
        dice = max(gunnery.deviation_dice(battle, firer, gun, band), 1)
        return min(_PLUNGING_ODDS / (dice * spread), 0.9)
    return min(max(chance, 1), 9) / 10


def harm_of_salvo(battle: Battle, salvo: Salvo) -> float:
    firer, (_, gun), _, target, load, _, band = salvo
    if band is None:
        return 0
    chance = gunnery.chance_of(battle, salvo)
    aspect = "plunging" if chance is None else aiming.aspect_of(target, firer.at)
    odds = _odds(battle, firer, target, gun, band, chance)
    return odds * harm_of_hit(battle, firer, target, gun, load, band, aspect)


class Threat:
    """What one ship's guns would do to another in a turn, wherever the two might lie."""

    def __init__(self, battle: Battle, firer: Ship, target: Ship) -> None:
        self._battle, self._firer, self._target = battle, firer, target
        working = aiming.batteries(gun for gun in firer.guns if not gun.fault)
        self._batteries = [
            (battery, len(guns), aiming.arcs(battle, firer, battery.mount))
            for battery, guns in working.items()
        ]
        self._reach = max((aiming.reach_of(battle, battery) for battery in working), default=0)
        self._known: dict[tuple[GunId, BandId, Aspect], float] = {}

    def at(self, firer: Pose, target: Pose) -> float:
        if (range := distance(firer.at, target.at)) > self._reach:
            return 0
        off, aspect, total = angle_off(firer, target.at), aiming.aspect_from(target, firer.at), 0.0
        for battery, guns, arcs in self._batteries:
            bears = any((off - first) % 360 <= last - first for first, last in arcs)
            if bears and (band := aiming.band_of(self._battle, battery, range)):
                if (key := (battery.gun, band, aspect)) not in self._known:
                    self._known[key] = self._of_gun(*key)
                total += guns * self._known[key]
        return total

    def _of_gun(self, gun: GunId, band: BandId, aspect: Aspect) -> float:
        battle, firer, target = self._battle, self._firer, self._target
        chance: int | None = None
        if aiming.is_indirect(battle, gun, band):
            aspect = "plunging"
        else:
            chance = figure(battle, "base-chance") + BANDS.of(battle)[band].to_hit
            chance += gunnery.profile_modifier(battle, target, aspect)
            chance = gunnery.with_accuracy(chance, accuracy(battle, firer, target))
        loads = AMMUNITION.of(battle)
        best = max(harm_of_hit(battle, firer, target, gun, load, band, aspect) for load in loads)
        return _odds(battle, firer, target, gun, band, chance) * best
