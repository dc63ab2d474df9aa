"""Resolving a salvo: direct fire, indirect fire and misfires."""

from orlop.geometry.open_table import shapes
from orlop.geometry.open_table.plane import Point, Pose, bearing, offset
from orlop_rulesets.age_of_sail import accuracy, attacked
from orlop_rulesets.age_of_sail.workings import Modifiers
from orlop_rulesets.smoke_on_the_water import aiming, damage, hits, wording
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import SPEEDS
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import (
    BANDS,
    GUNS,
    NAVIES,
    ORDNANCE,
    WEIGHTS,
)
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import PROFILES
from orlop_rulesets.smoke_on_the_water.model import Battle, Gun, Ship
from orlop_rulesets.smoke_on_the_water.names import AmmunitionId, Aspect, BandId, GunId
from orlop_rulesets.smoke_on_the_water.reports import gunnery as reports
from orlop_rulesets.smoke_on_the_water.salvos import Salvo
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

SURE_HIT, MISFIRE = 1, 10
_DIRECTIONS = 8


def profile_modifier(battle: Battle, target: Ship, aspect: Aspect) -> int:
    profile = target.side_profile if aspect == "side" else target.end_profile
    return PROFILES.of(battle)[profile].to_hit


@vocabulary.value
def hit_chance(battle: Battle, firer: Ship, target: Ship, gun: GunId, band: BandId) -> int:
    """The highest roll that hits with direct fire. A 1 always does, and a 10 is a misfire."""
    speeds = SPEEDS.of(battle)
    chance = (
        figure(battle, "base-chance")
        + BANDS.of(battle)[band].to_hit
        + speeds[firer.speed].firing
        + speeds[target.speed].as_target
        + profile_modifier(battle, target, aiming.aspect_of(target, firer.at))
        + bool(aiming.lines_blocked(battle, firer, target)) * figure(battle, "obscured")
    )
    return with_accuracy(chance, accuracy(battle, firer, target))


def hit_modifiers(battle: Battle, salvo: Salvo) -> Modifiers:
    """`hit_chance` cause by cause. Captains ask for that too often for it to name them."""
    if salvo.band is None:
        return {}
    firer, target, speeds = salvo.firer, salvo.target, SPEEDS.of(battle)
    band, aspect = BANDS.of(battle)[salvo.band], aiming.aspect_of(target, firer.at)
    hidden = bool(aiming.lines_blocked(battle, firer, target))
    modifiers = {
        f"{band.title} range": band.to_hit,
        "her own speed": speeds[firer.speed].firing,
        f"a target that is {speeds[target.speed].title}": speeds[target.speed].as_target,
        f"the target's size {wording.ASPECTS[aspect]}": profile_modifier(battle, target, aspect),
        "a ship in the way": hidden * figure(battle, "obscured"),
    }
    chance = figure(battle, "base-chance") + sum(modifiers.values())
    return modifiers | {"accuracy": with_accuracy(chance, accuracy(battle, firer, target)) - chance}


def needed(chance: int) -> int:
    """The highest roll that succeeds, where a 1 always does and a 10 never."""
    return min(max(chance, SURE_HIT), MISFIRE - 1)


def with_accuracy(chance: int, steps: int) -> int:
    """A step is a sixth of the die. It counts from what the die can show, so that none is lost."""
    return min(max(chance, SURE_HIT), MISFIRE - 1) + round(steps * 10 / 6) if steps else chance


@vocabulary.value
def deviation_dice(battle: Battle, firer: Ship, gun: GunId, band: BandId) -> int:
    """The dice of centimetres by which an indirect shot strays."""
    ordnance = ORDNANCE.of(battle)[GUNS.of(battle)[gun].ordnance]
    return BANDS.of(battle)[band].deviation + ordnance.scatter


def hits_directly(die: int, chance: int) -> bool:
    return die == SURE_HIT or (die <= chance and die != MISFIRE)


def fall_of_shot(battle: Battle, salvo: Salvo, band: BandId, die: int, steps: int) -> Ship | None:
    """Whoever lies under an indirect shot, friend or foe. A 2 carries it away from the firer.

    Each of the `steps` of accuracy takes a pip off each deviation die.
    """
    firer, target, gun = salvo.firer, salvo.target, salvo.battery.gun
    if die == SURE_HIT:
        return target
    dice = max(deviation_dice(battle, firer, gun, band), 0)
    thrown = battle.roll(firer, "deviation", figure(battle, "deviation-die"), dice)
    stray = max(sum(thrown) - steps * dice, 0)
    victim = _ship_at(battle, fall_of(salvo, die, stray))
    reports.fall_of_shot(battle, salvo, victim, die, dice, thrown, steps)
    return victim


def fall_of(salvo: Salvo, die: int, stray: int) -> Point:
    way = bearing(salvo.firer.at, salvo.target.at) + (die - 2) * 360 // _DIRECTIONS
    return offset(Pose(salvo.target.at, way), stray)


def _ship_at(battle: Battle, point: Point) -> Ship | None:
    under = (ship for ship in battle.ships_on_table() if shapes.holds(ship.outline, point))
    return next(under, None)


@vocabulary.value
def misfire_modifier(battle: Battle, ship: Ship, gun: GunId) -> int:
    """Added to the roll after a misfire. A high total jams the gun, and a higher one bursts it."""
    return 0


def misfire(battle: Battle, ship: Ship, gun: Gun) -> None:
    navy, kind = NAVIES.of(battle)[ship.navy], GUNS.of(battle)[gun.kind]
    modifier, die = misfire_modifier(battle, ship, gun.kind), battle.die(ship, "misfire")
    if die + modifier >= navy.bursts_from:
        damage.wreck_guns(battle, ship, [gun])
        damage.inflict(battle, ship, WEIGHTS.of(battle)[kind.weight].dud)
        damage.kindle(battle, ship, "burst-gun")
    elif die + modifier >= navy.jams_from:
        gun.fault = gun.fault or "jammed"
    reports.misfire(battle, ship, gun.kind, die, modifier)


@vocabulary.value
def reloading_turns(battle: Battle, ship: Ship, gun: GunId) -> int:
    """The turns that a gun must miss after it has fired."""
    return 0


@vocabulary.event
def salvo_fired(
    battle: Battle, firer: Ship, target: Ship, gun: GunId, ammunition: AmmunitionId, range: float
) -> None:
    """The guns of one kind on one mounting have fired, and their hits have been resolved."""


def chance_of(battle: Battle, salvo: Salvo) -> int | None:
    """The roll that hits, if the fire is direct and in range."""
    if salvo.band is None or aiming.is_indirect(battle, salvo.battery.gun, salvo.band):
        return None
    return hit_chance(battle, salvo.firer, salvo.target, salvo.battery.gun, salvo.band)


def resolve(
    battle: Battle, salvo: Salvo, chance: int | None, steps: int, modifiers: Modifiers
) -> None:
    """`steps` is the `accuracy`, which the chance of direct fire has taken in already."""
    firer, (_, kind), guns, target, ammunition, range, band = salvo
    dice = battle.roll(firer, "gun", 10, len(guns))
    reports.salvo(battle, salvo, chance, steps, modifiers, dice)
    for gun, die in zip(guns, dice, strict=True):
        # The 1 is for this phase, which takes 1 off as it ends.
        gun.reloading = max(reloading_turns(battle, firer, kind), 0) + 1
        if die == MISFIRE:
            misfire(battle, firer, gun)
        elif band:
            if chance is None:
                victim = fall_of_shot(battle, salvo, band, die, steps)
            else:
                victim = target if hits_directly(die, chance) else None
            if victim and victim.on_table:
                hits.resolve_hit(battle, firer, victim, kind, ammunition, band)
    salvo_fired(battle, firer, target, kind, ammunition, range)
    attacked(battle, firer, target)
