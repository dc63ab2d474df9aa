"""Reports of salvos, misfires and hits."""

from typing import NamedTuple

from orlop.kit import counted, listing
from orlop_rulesets.age_of_sail.workings import (
    Modifiers,
    added_up,
    against,
    gloss,
    in_letters,
    report,
    roll_told,
    worked,
)
from orlop_rulesets.smoke_on_the_water import aiming, wording
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import (
    AMMUNITION,
    BAND_ORDER,
    BANDS,
    GUNS,
    HIT_TABLES,
    NAVIES,
    ORDNANCE,
    WEIGHT_ORDER,
    WEIGHTS,
    Armour,
    Location,
)
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import AmmunitionId, Aspect, BandId, GunId
from orlop_rulesets.smoke_on_the_water.salvos import Salvo

DEVIATIONS = (
    *("over", "over and right", "right", "short and right"),
    *("short", "short and left", "left", "over and left"),
)
"""Where an indirect shot falls, for rolls of 2 to 9."""


def chance_told(battle: Battle, chance: int, modifiers: Modifiers) -> str:
    usual = figure(battle, "base-chance")
    told = f"The chance to hit is {added_up(usual, chance - usual, modifiers)}."
    if chance < 1:
        return f"{told} But a 1 always hits."
    return f"{told} But a 10 is always a misfire." if chance > 9 else told


def _range_told(battle: Battle, salvo: Salvo) -> str:
    gun = GUNS.of(battle)[salvo.battery.gun]
    if salvo.band is None:
        least, most = (
            ORDNANCE.of(battle)[gun.ordnance].least_range,
            aiming.reach_of(battle, salvo.battery),
        )
        return f"These guns can be laid only for {least} to {most} cm, from centre to centre."
    band, end = BANDS.of(battle)[salvo.band], gun.ranges[BAND_ORDER.index(salvo.band)]
    return f"That is {band.title} range, which for a {gun.title} ends at {end} cm."


def _hits_told(dice: list[int], needed: int) -> str:
    hits = sum(die <= needed for die in dice)
    rolls = "rolls are" if hits > 1 else "roll is"
    return f"{in_letters(hits).capitalize()} {rolls} low enough to hit."


@report
def salvo(
    battle: Battle,
    salvo: Salvo,
    chance: int | None,
    steps: int,
    modifiers: Modifiers,
    dice: list[int],
) -> None:
    rolls, outcome = "Each gun rolls a ten-sided die, and a 10 is a misfire.", ""
    values: tuple[str, ...] = ()
    if salvo.band is None:
        need, working = "out of range", "Out of range, every shot misses."
    elif chance is None:
        need, values = "indirect", ("deviation_dice", "accuracy")
        working = "Indirect fire hits on a 1, and on 2 to 9 the shell strays from its mark."
    else:
        needed, values = min(max(chance, 1), 9), ("hit_chance", "accuracy")
        need, working = f"needing {needed}", chance_told(battle, chance, modifiers)
        outcome = _hits_told(dice, needed)
    number, _, guns = wording.guns_in_words(battle, salvo).partition(" ")
    together = "The guns of one kind on one mounting fire together, if they are loaded and whole."
    battle.say(
        "{firer} fires {ammunition} at {target} from {number} {guns}, at {range} cm, {need}: "
        "{dice}.{hits}",
        firer=salvo.firer,
        ammunition=AMMUNITION.of(battle)[salvo.ammunition].title,
        target=salvo.target,
        number=worked(number, together, "reloading_turns"),
        guns=guns,
        range=worked(salvo.range, _range_told(battle, salvo), *values[:1]),
        need=worked(need, working, *values),
        dice=worked(dice, f"{rolls} {working}", *values),
        hits=gloss(battle, outcome),
        workings=[steps, chance],
    )


@report
def fall_of_shot(
    battle: Battle,
    salvo: Salvo,
    victim: Ship | None,
    die: int,
    dice: int,
    thrown: list[int],
    steps: int,
) -> None:
    sides, accuracy = figure(battle, "deviation-die"), -steps * dice
    throw = roll_told(thrown, accuracy, {"accuracy": accuracy}) if dice else ""
    working = (
        f"The gun's roll of {die} gives the direction, and at this range the shell strays by "
        f"{counted(dice, 'die', 'dice')} of {sides} sides. {throw}"
    )
    battle.say(
        "A shell falls {stray} cm {way}{result}.",
        stray=worked(max(sum(thrown) + accuracy, 0), working.strip(), "deviation_dice", "accuracy"),
        way=DEVIATIONS[die - 2],
        result=f", on {victim.name}" if victim else "",
        ships=[salvo.firer, salvo.target, victim],
        dice=dice,
    )


@report
def misfire(battle: Battle, ship: Ship, gun: GunId, die: int, modifier: int) -> None:
    navy, kind = NAVIES.of(battle)[ship.navy], GUNS.of(battle)[gun]
    working = (
        f"A {navy.title} gun that misfires jams on {navy.jams_from} or more, and bursts on "
        f"{navy.bursts_from} or more. {roll_told([die], modifier, {})}"
    )
    result = "jams" if die + modifier >= navy.jams_from else "is cleared"
    if die + modifier >= navy.bursts_from:
        weight = WEIGHTS.of(battle)[kind.weight]
        result = f"bursts, for {counted(weight.dud, 'point')} of damage"
        working += f" A {weight.title} gun that bursts does {weight.dud} to her hull."
    battle.say(
        "{ship}'s {gun} misfires, and {result}.",
        ship=ship,
        gun=kind.title,
        result=worked(result, working, "misfire_modifier"),
        modifier=modifier,
    )


class Strike(NamedTuple):
    """A shot, and where it has struck."""

    firer: Ship
    target: Ship
    gun: GunId
    ammunition: AmmunitionId
    band: BandId
    aspect: Aspect
    location: Location


class ArmourTest(NamedTuple):
    armour: Armour | None
    number: int
    """The `deflection`."""
    modifier: int
    die: int
    """0 if no roll was needed."""
    deflected: bool


class FuseTest(NamedTuple):
    die: int
    chance: int

    @property
    def detonated(self) -> bool:
        return self.die <= self.chance


@report
def hit(
    battle: Battle,
    strike: Strike,
    test: ArmourTest,
    fuse: FuseTest | None,
    usual: int,
    points: int,
    jams: bool,
) -> None:
    """`usual` is the `hit_damage`, and `points` the `damage_done`."""
    armour, number, modifier, _, deflected = test
    plate = f" ({armour.title})" if armour and number else ""
    passage = ("glances off" if deflected else "goes through") if number else ""
    burst = ("detonates" if fuse.detonated else "fails to detonate") if fuse else ""
    fuse_told = (
        fuse and f"Her shells detonate on {fuse.chance} or less, and the die shows {fuse.die}."
    )
    damage = _damage_told(battle, strike, deflected, bool(fuse and fuse.detonated))
    if points:
        damage += f" {wording.what_damage_does(strike.location.harm, deflected)}"
    battle.say(
        "It hits {target}'s {place}{plate}"
        + ", {passage}" * bool(passage)
        + ", {burst}" * bool(burst)
        + ("." if jams else ": {cost} damage."),
        target=strike.target,
        place=worked(strike.location.title, _place_told(battle, strike)),
        plate=worked(plate, f"Her armour there is {armour and armour.title}.", "armour_at"),
        passage=worked(
            passage,
            _armour_told(battle, strike, test),
            "deflection",
            "armour_modifier",
            "armour_at",
        ),
        burst=worked(burst, fuse_told or "", "fuse", using=[fuse and fuse.chance]),
        cost=worked(int(points) or "no", damage, "hit_damage", "damage_done", using=[usual]),
        workings=[strike.firer, number, modifier, points],
    )


def _place_told(battle: Battle, strike: Strike) -> str:
    table, place = HIT_TABLES.of(battle)[build_of(battle, strike.target).hit_table], strike.location
    way = wording.ASPECTS[strike.aspect]
    rolls = [roll for roll, id in enumerate(table.column(strike.aspect), 1) if id == place.id]
    if rolls:
        return f"On her hit chart, a shot {way} strikes here on a roll of {listing(rolls, 'or')}."
    if place.id in (*table.critical, *table.special):
        return f"On her hit chart, a shot {way} strikes here only by a critical hit."
    return ""


def _armour_told(battle: Battle, strike: Strike, test: ArmourTest) -> str:
    if test.armour is None:
        return ""
    gun = GUNS.of(battle)[strike.gun]
    pairing = f"Against a {WEIGHTS.of(battle)[gun.weight].title} gun, {test.armour.title} armour"
    if not test.die:
        return f"{pairing} needs no roll to turn the shot."
    usual = test.armour.deflects[WEIGHT_ORDER.index(gun.weight)]
    ordnance, band = ORDNANCE.of(battle)[gun.ordnance], BANDS.of(battle)[strike.band]
    ammunition = AMMUNITION.of(battle)[strike.ammunition]
    modifiers = {
        f"a {ordnance.title}": ordnance.deflection,
        f"{band.title} range": band.deflection,
        ammunition.title: ammunition.deflection,
    }
    total = usual + sum(modifiers.values())
    if max(total, 1) != test.number + test.modifier:
        total = test.number + test.modifier
    needed = min(max(total, 1), 9)
    limit = f"That counts as {needed}, since a 1 always turns it and a 10 never does. "
    return (
        f"{pairing} turns the shot on {added_up(usual, total - usual, modifiers)}. "
        f"{limit * (total != needed)}{against(test.die, needed)}"
    )


def _damage_told(battle: Battle, strike: Strike, deflected: bool, detonated: bool) -> str:
    """What the table gives, before any rule has a say."""
    weight = WEIGHTS.of(battle)[GUNS.of(battle)[strike.gun].weight]
    band, ammunition = BANDS.of(battle)[strike.band], AMMUNITION.of(battle)[strike.ammunition]
    shot = f"{ammunition.title.capitalize()} from a {weight.title} gun"
    if detonated:
        outside = f", but only {weight.shell // 2} outside the armour" * deflected
        return f"{shot} does {weight.shell} when it detonates{outside}."
    if deflected:
        bruise = weight.bruise if band.bruises and not ammunition.explodes else 0
        return f"{shot} does {bruise or 'nothing'} when it glances off at {band.title} range."
    if ammunition.explodes:
        return f"{shot} does {weight.dud} when it does not detonate."
    return f"{shot} does {weight.shot[BAND_ORDER.index(strike.band)]} at {band.title} range."


@report
def pilot_killed(
    battle: Battle, ship: Ship, die: int, chance: int, rolled: int, turns: int
) -> None:
    working = (
        f"A hit on the pilot house kills him on {chance} or less, and the die shows {die}. A die "
        f"of {figure(battle, 'pilot-die')} sides shows {rolled}, for her turns without him."
    )
    values = "turns_to_replace_pilot", "pilot_killing_chance"
    battle.say(
        "{ship}'s pilot is killed: no helm for {turns}.",
        ship=ship,
        turns=worked(counted(int(turns), "turn"), working, *values, using=[turns, chance]),
    )
