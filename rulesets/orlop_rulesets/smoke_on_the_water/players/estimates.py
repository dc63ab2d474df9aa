"""What a hit, a salvo, a collision or a boarding can be expected to do, in hull points.

All are worked out from the tables and the rules in force.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from statistics import fmean
from typing import Any, NamedTuple

from orlop.kit import Rulebook
from orlop_rulesets.age_of_sail import accuracy
from orlop_rulesets.smoke_on_the_water import aiming, boarding, collisions, damage, gunnery, hits
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import (
    AMMUNITION,
    HIT_TABLES,
    LOCATIONS,
    NAVIES,
)
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import (
    AmmunitionId,
    ArmourId,
    Aspect,
    BandId,
    GunId,
    Harm,
    ImpactId,
)
from orlop_rulesets.smoke_on_the_water.orders import Notes
from orlop_rulesets.smoke_on_the_water.salvos import Salvo, why_not

_LUCKY_HIT = 0.1
"""What any shot that strikes is worth, for what it may jam."""
_SHARE_OF_DAMAGE: dict[Harm, float] = {
    "stack": 0.2,
    "port-jam": 0.2,
    "rudder": 0.4,
    "pilot-house": 0.7,
    "gun": 1.1,
    "leak": 1.7,
    "gun-port": 1.7,
    "boiler": 2,
    "magazine": 6,
}
"""What a point of damage is worth in some places, against one to the hull."""
_FIRE_RISK = 2.0
_BURST = 40
"""The harm of a gun that bursts. It is mostly the fire, which may make her crew give up."""
_LEAK = 4
"""The harm of a leak, whose chance in ten is the damage that makes it."""
_PLUNGING_ODDS = 0.5
"""The chance of an indirect shot with one die of deviation."""
_MEAN_DEVIATION = 3
_MEAN_LOSSES = 3.5
_MOST_NOTES = 2000
_VALUES_OF_A_HIT = damage.armour_at, hits.deflection, hits.fuse, hits.hit_damage


def _lasting_notes(rules: Rulebook) -> Notes | None:
    return None if any(value.is_hooked(rules) for value in _VALUES_OF_A_HIT) else {}


def notes_on_hits(battle: Battle, passing: Notes) -> Notes:
    """Where to keep what hits do. If a rule has a say in that, it may change, and is not kept."""
    notes = battle.rules.derive(_lasting_notes)
    if notes is None:
        return passing
    make_room(notes, _MOST_NOTES)
    return notes


def make_room(notes: Notes, most: int) -> None:
    if len(notes) > most:
        notes.clear()


class Hits:
    """The mean harm of one ship's hits on another."""

    def __init__(self, battle: Battle, firer: Ship, target: Ship, notes: Notes) -> None:
        self._battle, self._target, self._notes = battle, target, notes
        self._fuse = hits.fuse(battle, firer)
        hooked = damage.armour_at.is_hooked(battle)
        armour = target.id if hooked else (target.configuration, *target.armour.items())
        self.known: dict[Hashable, Any] = notes.setdefault((Hits, self._fuse, armour), {})
        """What has been worked out for such fuses against such armour."""

    def harm(self, gun: GunId, load: AmmunitionId, band: BandId, aspect: Aspect) -> float:
        harm: float | None = self.known.get(key := (gun, load, band, aspect))
        if harm is None:
            plates = self._plates(aspect).items()
            harm = sum(share * self._through(armour, gun, load, band) for armour, share in plates)
            harm = self.known[key] = harm + _LUCKY_HIT
        return harm

    def _plates(self, aspect: Aspect) -> dict[ArmourId, float]:
        """How much of what she shows from one side is behind each kind of armour."""
        plates: dict[ArmourId, float] | None = self.known.get(aspect)
        if plates is None:
            battle, target = self._battle, self._target
            table = HIT_TABLES.of(battle)[build_of(battle, target).hit_table]
            plates = self.known[aspect] = {}
            for id, odds in hits.location_odds(table, aspect).items():
                place = LOCATIONS.of(battle)[id]
                area = place.area
                armour = damage.armour_at(battle, target, area, aspect) if area else "unarmoured"
                share = _SHARE_OF_DAMAGE.get(place.harm, 1) * odds
                plates[armour] = plates.get(armour, 0) + share
        return plates

    def _through(self, armour: ArmourId, gun: GunId, load: AmmunitionId, band: BandId) -> float:
        harm: float | None = self._notes.get(key := (self._fuse, armour, gun, load, band))
        if harm is None:
            battle = self._battle
            number = hits.deflection(battle, armour, gun, load, band)
            turned = 1 if number >= hits.ALWAYS else min(max(number, 0), 9) / 10
            inside: float = hits.hit_damage(battle, gun, load, band, False, False)
            if AMMUNITION.of(battle)[load].explodes:
                burst = hits.hit_damage(battle, gun, load, band, False, True) + _FIRE_RISK
                inside += (burst - inside) * min(max(self._fuse, 0), 10) / 10
            outside = hits.hit_damage(battle, gun, load, band, True, False)
            harm = self._notes[key] = (1 - turned) * inside + turned * outside
        return harm


def direct_odds(chance: int) -> float:
    return min(max(chance, 1), 9) / 10


def indirect_odds(battle: Battle, firer: Ship, gun: GunId, band: BandId, steps: int) -> float:
    spread = max(1 - steps / _MEAN_DEVIATION, 0.1)
    dice = max(gunnery.deviation_dice(battle, firer, gun, band), 1)
    return min(_PLUNGING_ODDS / (dice * spread), 0.9)


def best_of(battle: Battle, salvos: list[Salvo]) -> tuple[float, Salvo]:
    """Of salvos that differ only in their ammunition, the most harmful, and its harm for a gun."""
    firer, (_, gun), _, target, _, _, band = salvos[0]
    if band is None:
        return 0, salvos[0]
    aspect: Aspect
    if (chance := gunnery.chance_of(battle, salvos[0])) is None:
        steps = accuracy(battle, firer, target)
        aspect, odds = "plunging", indirect_odds(battle, firer, gun, band, steps)
    else:
        aspect, odds = aiming.aspect_of(target, firer.at), direct_odds(chance)
    on_target = Hits(battle, firer, target, notes_on_hits(battle, {}))
    harms = [on_target.harm(gun, salvo.ammunition, band, aspect) for salvo in salvos]
    return odds * max(harms), salvos[harms.index(max(harms))]


def threat(battle: Battle, firer: Ship, target: Ship) -> float:
    """What her guns would do at their present range, if half of them bore and all were loaded."""
    range, total = aiming.range_between(battle, firer, target), 0.0
    for battery, guns in aiming.batteries(gun for gun in firer.guns if not gun.fault).items():
        band = aiming.band_of(battle, battery, range)
        loads = (
            Salvo(firer, battery, guns, target, each, range, band) for each in AMMUNITION.of(battle)
        )
        if allowed := [salvo for salvo in loads if band and not why_not(battle, salvo)]:
            total += len(guns) * best_of(battle, allowed)[0]
    return total / 2


def misfire_cost(battle: Battle, salvo: Salvo) -> float:
    """What firing one gun costs her, by the chance that it bursts."""
    modifier = gunnery.misfire_modifier(battle, salvo.firer, salvo.battery.gun)
    bursts = 11 + modifier - NAVIES.of(battle)[salvo.firer.navy].bursts_from
    return _BURST * min(max(bursts, 0), 10) / 100


class Shock(NamedTuple):
    """What a collision does to one of the ships."""

    harm: float
    jolt: float
    """The chance that her gunners are thrown down."""


def shock(
    battle: Battle, ship: Ship, other: Ship, striking: bool, impact: ImpactId, force: int
) -> Shock:
    if force <= 0:
        return Shock(0, 0)
    modifier = collisions.collision_damage(battle, ship, other, striking, impact, force)
    rolls = range(max(1 + modifier, 1), 11 + modifier)
    return Shock(sum(rolls) / 10 * (1 + _LEAK / 10), len(rolls) / 10)


class _Boarding(NamedTuple):
    """A turn of boarding, on average."""

    captures: float
    attacker_losses: float
    defender_losses: float


def _boardings(rules: Rulebook) -> Callable[[int], _Boarding]:
    @lru_cache(maxsize=64)
    def with_modifier(modifier: int) -> _Boarding:
        totals = [one + other + modifier for one in range(1, 7) for other in range(1, 7)]
        outcomes = [boarding.outcome_of(rules, total) for total in totals]
        return _Boarding(
            fmean(outcome.captures for outcome in outcomes),
            fmean(outcome.attacker_dice for outcome in outcomes) * _MEAN_LOSSES,
            fmean(outcome.defender_dice for outcome in outcomes) * _MEAN_LOSSES,
        )

    return with_modifier


def boarding_gain(battle: Battle, ship: Ship, other: Ship) -> float:
    """What a turn of boarding would take from the other ship, less what it would cost."""
    if other.side == ship.side or not other.in_action or not build_of(battle, other).floats:
        return 0
    modifier = boarding.boarding_modifier(battle, [ship], other)
    captures, ours, theirs = battle.rules.derive(_boardings)(modifier)
    return captures * other.hull + (1 - captures) * theirs - ours
