"""What a salvo or a course is likely to come to, for people who are choosing."""

from collections import defaultdict

from attrs import evolve

from orlop.geometry.open_table import shapes
from orlop.kit import Forecast
from orlop_rulesets.age_of_sail import accuracy
from orlop_rulesets.age_of_sail.workings import percent
from orlop_rulesets.smoke_on_the_water import aiming, damage, gunnery, handling, hits, repairs
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import Water
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import (
    AMMUNITION,
    HIT_TABLES,
    Location,
)
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.grounding import grounding_chance
from orlop_rulesets.smoke_on_the_water.handling import Draft
from orlop_rulesets.smoke_on_the_water.hit_effects import JAMS
from orlop_rulesets.smoke_on_the_water.model import NO_INSTRUCTION, Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import Aspect, BandId, InstructionId
from orlop_rulesets.smoke_on_the_water.routes import Navigator, worth_trying
from orlop_rulesets.smoke_on_the_water.salvos import Salvo
from orlop_rulesets.smoke_on_the_water.terrain import leading_end, too_shallow, water_at

_VERY_LIKELY = 0.9


def _odds(chance: int) -> float:
    """Of rolling so much or less."""
    return min(max(chance, 0), 10) / 10


def of_salvo(battle: Battle, salvo: Salvo) -> Forecast:
    if salvo.band is None:
        return Forecast("cannot hit", 0)
    battle = battle.with_secrets_of(salvo.firer.side)
    aspect: Aspect
    if (chance := gunnery.chance_of(battle, salvo)) is None:
        aspect, odds = "plunging", _indirect_odds(battle, salvo, salvo.band)
    else:
        aspect, odds = aiming.aspect_of(salvo.target, salvo.firer.at), _odds(gunnery.needed(chance))
    table = HIT_TABLES.of(battle)[build_of(battle, salvo.target).hit_table]
    of_a_hit = sum(
        share
        * _mean_damage(battle, salvo, salvo.band, aspect, hits.struck(battle, salvo.target, id))
        for id, share in hits.location_odds(table, aspect).items()
    )
    mean = len(salvo.guns) * odds * of_a_hit
    # The label of direct fire has its chance already.
    to_hit = f", each shell {percent(odds)} to hit" if chance is None else ""
    return Forecast(f"about {mean:.1f} damage{to_hit}", mean)


def _mean_damage(
    battle: Battle, salvo: Salvo, band: BandId, aspect: Aspect, location: Location
) -> float:
    firer, (_, gun), _, target, ammunition, _, _ = salvo
    armour = damage.plating(battle, target, location.area, aspect) if location.area else None
    number = hits.deflection(battle, armour.id, gun, ammunition, band) if armour else 0
    turned = float(number > 0)
    if 0 < number < hits.ALWAYS:
        turned = _odds(gunnery.needed(number + hits.armour_modifier(battle, firer, target)))
    fires = _odds(hits.fuse(battle, firer)) * AMMUNITION.of(battle)[ammunition].explodes
    fires_outside = fires * bool(armour and armour.soft)
    inside = 0 if location.harm in JAMS else 1 - turned
    outcomes = {
        (False, True): inside * fires,
        (False, False): inside * (1 - fires),
        (True, True): turned * fires_outside,
        (True, False): turned * (1 - fires_outside),
    }
    mean = 0.0
    for (deflected, detonated), odds in outcomes.items():
        if odds:
            usual = max(hits.hit_damage(battle, gun, ammunition, band, deflected, detonated), 0)
            mean += odds * max(hits.damage_done(battle, firer, target, location.id, usual), 0)
    return mean


def _indirect_odds(battle: Battle, salvo: Salvo, band: BandId) -> float:
    """A 1 hits, and so does any other shell that strays too little to miss her."""
    firer, target = salvo.firer, salvo.target
    dice = max(gunnery.deviation_dice(battle, firer, salvo.battery.gun, band), 0)
    sides, forgiven = figure(battle, "deviation-die"), accuracy(battle, firer, target) * dice
    totals: dict[int, float] = {0: 1}
    for _ in range(dice):
        earlier, totals = totals, defaultdict(float)
        for total, odds in earlier.items():
            for pips in range(1, min(sides, int(target.base.reach) + forgiven - total + 1) + 1):
                totals[total + pips] += odds / sides
    outline = target.outline
    falls_on_her = sum(
        odds
        for die in range(gunnery.SURE_HIT + 1, gunnery.MISFIRE)
        for total, odds in totals.items()
        if shapes.holds(outline, gunnery.fall_of(salvo, die, max(total - forgiven, 0)))
    )
    return (1 + falls_on_her) / 10


def of_course(
    battle: Battle, ship: Ship, draft: Draft, instruction: InstructionId = NO_INSTRUCTION
) -> Forecast | None:
    """It is a loss only if no turn in the rest of her move would save her."""
    battle = battle.with_secrets_of(ship.side)
    navigator = Navigator(battle, evolve(ship, speed=draft.speed, instruction=instruction))
    straight = _hazard(navigator, draft)
    if straight is None or not straight.loss:
        return straight
    turns = map(draft.then, worth_trying(handling.next_manoeuvres(battle, ship, draft)))
    if all((hazard := _hazard(navigator, each)) and hazard.loss for each in turns):
        return straight
    return Forecast("she will have to turn away")


def _hazard(navigator: Navigator, draft: Draft) -> Forecast | None:
    """What comes of a draft, if the rest of her move is straight."""
    battle, ship = navigator.battle, navigator.ship
    name, afloat, waters = battle.name_of(ship), 1.0, _bad_waters(navigator, draft)
    for water in waters:
        afloat *= 0 if water.dry else 1 - _odds(grounding_chance(battle, ship, water.id))
        if 1 - afloat >= _VERY_LIKELY:
            will = "is very likely to" if afloat else "will"
            return Forecast(loss=f"{name} {will} run aground on the {water.title}.")
    if navigator.leaves_table(draft):
        return Forecast(loss=f"{name} will steam off the table, and cannot come back.")
    if navigator.overruns(draft):
        return Forecast(loss=f"After this, {name} cannot stop or turn before the table's edge.")
    return Forecast(f"{percent(1 - afloat)} to run aground") if waters else None


def _bad_waters(navigator: Navigator, draft: Draft) -> list[Water]:
    """Each kind on her way that is too shallow for her, in the order that she meets them."""
    battle, ship = navigator.battle, navigator.ship
    if not battle.zones or not (level := handling.level_of(battle, draft.speed)):
        return []
    ends = (leading_end(ship, pose, level < 0) for pose in navigator.track_of(draft))
    waters = {water.id: water for water in (water_at(battle, end) for end in ends)}
    return [water for water in waters.values() if too_shallow(battle, ship, water)]


def of_instruction(
    battle: Battle, ship: Ship, draft: Draft, instruction: InstructionId
) -> Forecast | None:
    battle = battle.with_secrets_of(ship.side)
    match instruction:
        case "scuttle":
            return Forecast(loss=f"{battle.name_of(ship)} will be sunk by her own crew.")
        case "beach":
            return of_course(battle, ship, draft, instruction)
        case "repair":
            chance = min(
                repairs.repair_chance(battle, ship), repairs.beyond_repair(battle, ship) - 1
            )
            return Forecast(f"{percent(_odds(chance))} to mend each")
        case "stop-leaks":
            chance = repairs.leak_stopping_chance(battle, ship)
            return Forecast(f"{percent(_odds(chance))} to slow the flooding")
    return None
