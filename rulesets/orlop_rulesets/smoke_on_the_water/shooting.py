"""One gun's shot: direct fire, indirect fire and misfires."""

from orlop.geometry.open_table import shapes
from orlop.geometry.open_table.plane import Point, Pose, bearing, offset
from orlop.kit import counted
from orlop_rulesets.smoke_on_the_water import aiming, damage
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
from orlop_rulesets.smoke_on_the_water.names import Aspect, BandId, GunId
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

SURE_HIT, MISFIRE = 1, 10
_DEVIATIONS = (
    *("over", "over and right", "right", "short and right"),
    *("short", "short and left", "left", "over and left"),
)


def profile_modifier(battle: Battle, target: Ship, aspect: Aspect) -> int:
    profile = target.side_profile if aspect == "side" else target.end_profile
    return PROFILES.of(battle)[profile].to_hit


@vocabulary.value
def hit_chance(battle: Battle, firer: Ship, target: Ship, gun: GunId, band: BandId) -> int:
    """The highest roll that hits with direct fire. A 1 always does, and a 10 is a misfire."""
    speeds = SPEEDS.of(battle)
    return (
        figure(battle, "base-chance")
        + BANDS.of(battle)[band].to_hit
        + speeds[firer.speed].firing
        + speeds[target.speed].as_target
        + profile_modifier(battle, target, aiming.aspect_of(target, firer.at))
        + bool(aiming.lines_blocked(battle, firer, target)) * figure(battle, "obscured")
    )


@vocabulary.value
def deviation_dice(battle: Battle, firer: Ship, gun: GunId, band: BandId) -> int:
    """The dice of centimetres by which an indirect shot strays."""
    ordnance = ORDNANCE.of(battle)[GUNS.of(battle)[gun].ordnance]
    return BANDS.of(battle)[band].deviation + ordnance.scatter


def hits_directly(die: int, chance: int) -> bool:
    return die == SURE_HIT or (die <= chance and die != MISFIRE)


def fall_of_shot(
    battle: Battle, firer: Ship, target: Ship, gun: GunId, band: BandId, die: int
) -> Ship | None:
    """Whoever lies under an indirect shot, friend or foe. A 2 carries it away from the firer."""
    if die == SURE_HIT:
        return target
    dice = max(deviation_dice(battle, firer, gun, band), 0)
    stray = sum(battle.roll(firer, "deviation", figure(battle, "deviation-die"), dice))
    way = bearing(firer.at, target.at) + (die - 2) * 360 // len(_DEVIATIONS)
    victim = _ship_at(battle, offset(Pose(target.at, way), stray))
    battle.say(
        "A shell falls {stray} cm {way}{result}.",
        stray=stray,
        way=_DEVIATIONS[die - 2],
        result=f", on {victim.name}" if victim else "",
        ships=[firer, target, victim],
        dice=dice,
    )
    return victim


def _ship_at(battle: Battle, point: Point) -> Ship | None:
    under = (ship for ship in battle.ships_on_table() if shapes.holds(ship.outline, point))
    return next(under, None)


def misfire(battle: Battle, ship: Ship, gun: Gun) -> None:
    navy, kind = NAVIES.of(battle)[ship.navy], GUNS.of(battle)[gun.kind]
    die = battle.die(ship, "misfire")
    if die >= navy.bursts_from:
        points = WEIGHTS.of(battle)[kind.weight].dud
        result = f"bursts, for {counted(points, 'point')} of damage"
        damage.wreck_guns(battle, ship, [gun])
        damage.inflict(battle, ship, points)
        damage.kindle(battle, ship, "burst-gun")
    elif die >= navy.jams_from:
        result, gun.fault = "jams", gun.fault or "jammed"
    else:
        result = "is cleared"
    battle.say("{ship}'s {gun} misfires, and {result}.", ship=ship, gun=kind.title, result=result)
