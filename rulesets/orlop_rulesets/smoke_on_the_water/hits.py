"""A shot that strikes: where, whether the armour turns it, and how much damage it does."""

from collections import defaultdict

from orlop_rulesets.smoke_on_the_water import aiming, damage, hit_effects
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import (
    AMMUNITION,
    ARMOUR,
    BAND_ORDER,
    BANDS,
    GUNS,
    HIT_TABLES,
    LOCATIONS,
    NAVIES,
    ORDNANCE,
    WEIGHT_ORDER,
    WEIGHTS,
    HitTable,
    Location,
)
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import (
    AmmunitionId,
    ArmourId,
    Aspect,
    BandId,
    GunId,
    LocationId,
)
from orlop_rulesets.smoke_on_the_water.reports import gunnery as reports
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

ALWAYS = 99
"""The deflection number of armour that needs no roll."""
_CRITICAL, _SPECIAL = 10, "special"


@vocabulary.procedure
def locate_hit(battle: Battle, target: Ship, aspect: Aspect) -> LocationId:
    """Roll on the target's hit location table."""
    table = HIT_TABLES.of(battle)[build_of(battle, target).hit_table]
    if (die := battle.die(target, "location")) < _CRITICAL:
        location = table.column(aspect)[die - 1]
    else:
        battle.say("A critical hit on {target}!", target=target)
        location = table.critical[battle.die(target, "location") - 1]
    if location == _SPECIAL:
        return table.special[battle.die(target, "location") - 1]
    return location


def location_odds(table: HitTable, aspect: Aspect) -> dict[LocationId, float]:
    """The chance of each result of `locate_hit`."""
    odds: dict[LocationId, float] = defaultdict(float)
    for column, each in (table.column(aspect), 0.1), (table.critical, 0.01):
        for location in column:
            odds[location] += each
    special = odds.pop(_SPECIAL, 0)
    for location in table.special:
        odds[location] += special / len(table.special)
    return odds


@vocabulary.value
def deflection(
    battle: Battle, armour: ArmourId, gun: GunId, ammunition: AmmunitionId, band: BandId
) -> int:
    """The highest roll that deflects a shot, short of a 10. With 0 none does, and with 99 all."""
    kind = GUNS.of(battle)[gun]
    number = ARMOUR.of(battle)[armour].deflects[WEIGHT_ORDER.index(kind.weight)]
    if number <= 0 or number >= figure(battle, "sure-deflection"):
        return ALWAYS if number > 0 else 0
    number += ORDNANCE.of(battle)[kind.ordnance].deflection + BANDS.of(battle)[band].deflection
    return max(number + AMMUNITION.of(battle)[ammunition].deflection, 1)


@vocabulary.value
def fuse(battle: Battle, firer: Ship) -> int:
    """The highest roll that detonates one of her shells."""
    return NAVIES.of(battle)[firer.navy].fuse


@vocabulary.value
def hit_damage(
    battle: Battle,
    gun: GunId,
    ammunition: AmmunitionId,
    band: BandId,
    deflected: bool,
    detonated: bool,
) -> int:
    """The damage points of a hit. A shell that detonates outside soft armour does half."""
    weight = WEIGHTS.of(battle)[GUNS.of(battle)[gun].weight]
    if detonated:
        return weight.shell // 2 if deflected else weight.shell
    if AMMUNITION.of(battle)[ammunition].explodes:
        return 0 if deflected else weight.dud
    if deflected:
        return weight.bruise if BANDS.of(battle)[band].bruises else 0
    return weight.shot[BAND_ORDER.index(band)]


@vocabulary.value
def armour_modifier(battle: Battle, firer: Ship, target: Ship) -> int:
    """Added to the `deflection` of one ship's shot by another's armour, where it needs a roll."""
    return 0


@vocabulary.value
def damage_done(
    battle: Battle, firer: Ship, target: Ship, location: LocationId, points: int
) -> int:
    """The damage of one ship's hit on another: the `points` that `hit_damage` gives."""
    return points


@vocabulary.event
def hit_resolved(
    battle: Battle, firer: Ship, target: Ship, location: LocationId, damage: int, detonated: bool
) -> None:
    """A shot has struck and done its damage, which may be none."""


@vocabulary.procedure
def resolve_hit(
    battle: Battle, firer: Ship, target: Ship, gun: GunId, ammunition: AmmunitionId, band: BandId
) -> None:
    """A shot strikes: its location, the armour, a shell's fuse, and the damage."""
    plunging = aiming.is_indirect(battle, gun, band)
    aspect = "plunging" if plunging else aiming.aspect_of(target, firer.at)
    location = struck(battle, target, locate_hit(battle, target, aspect))
    armour = damage.plating(battle, target, location.area, aspect) if location.area else None
    number = deflection(battle, armour.id, gun, ammunition, band) if armour else 0
    modifier = armour_modifier(battle, firer, target) if 0 < number < ALWAYS else 0
    die = battle.die(target, "armour") if 0 < number < ALWAYS else 0
    deflected = die <= min(max(number + modifier, 1), 9) if die else number > 0
    live = AMMUNITION.of(battle)[ammunition].explodes
    jams = location.harm in hit_effects.JAMS and not deflected
    armed = live and not jams and (not deflected or (armour is not None and armour.soft))
    fused = reports.FuseTest(battle.die(firer, "fuse"), fuse(battle, firer)) if armed else None
    detonated = fused is not None and fused.detonated
    usual = max(hit_damage(battle, gun, ammunition, band, deflected, detonated), 0)
    points = max(damage_done(battle, firer, target, location.id, usual), 0)
    if battle.logging:
        strike = reports.Strike(firer, target, gun, ammunition, band, aspect, location)
        test = reports.ArmourTest(armour, number, modifier, die, deflected)
        reports.hit(battle, strike, test, fused, usual, points, jams)
    if points and deflected:
        hit_effects.bruise(
            battle, hit_effects.Blow(firer, target, points, detonated), location.harm
        )
    elif points:
        hit_effects.apply(battle, hit_effects.Blow(firer, target, points, detonated), location.harm)
    if detonated and location.harm != "stack":
        damage.kindle(battle, target, "burning-cotton" if armour and armour.tinder else "shell")
    hit_resolved(battle, firer, target, location.id, points, detonated)


def struck(battle: Battle, target: Ship, location: LocationId) -> Location:
    """On a ship that has no stack, a hit there is one on the deck."""
    row = LOCATIONS.of(battle)[location]
    return LOCATIONS.of(battle)["deck"] if row.harm == "stack" and not target.full_stack else row
