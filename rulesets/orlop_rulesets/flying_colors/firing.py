"""Firing a broadside. This game has no firing phase: a ship fires between the steps of a move."""

from orlop.geometry.hexes import distance
from orlop_rulesets.age_of_sail import attacked, cannot
from orlop_rulesets.flying_colors import aiming, damage, gunnery, reports, shot_reports
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.condition import counter_of
from orlop_rulesets.flying_colors.dice import d10
from orlop_rulesets.flying_colors.model import AIMS, RAKE_TRIED, Aim, Battle, Broadside, End, Ship
from orlop_rulesets.flying_colors.reports import Roll, Working
from orlop_rulesets.flying_colors.shot_reports import ShotReport
from orlop_rulesets.flying_colors.vocabulary import vocabulary


@vocabulary.event
def fire_declared(battle: Battle, firer: Ship, target: Ship) -> None:
    """The active ship is about to fire."""


@vocabulary.event
def shot_resolved(
    battle: Battle, firer: Ship, target: Ship, range: int, broadside: Broadside, natural: int
) -> None:
    """A shot's hits have been applied, even if it missed. `natural` is what its die showed."""


def shots_at(battle: Battle, firer: Ship, target: Ship) -> list[dict[str, str]]:
    """The options for firing at one enemy: at her hull or at her rigging, if she can be hit."""
    if gunnery.obstacle(battle, firer, target):
        return []
    return [
        {"target": target.id, "aim": aim}
        for aim in AIMS
        if not gunnery.why_not_aim_at(battle, firer, target, aim)
    ]


def fire(battle: Battle, firer: Ship, target: Ship, aim: str) -> None:
    """Announce a shot, so that rules can act before it, and then resolve it."""
    fire_declared(battle, firer, target)
    shoot(battle, firer, target, aim)


@vocabulary.procedure
def shoot(battle: Battle, firer: Ship, target: Ship, aim: Aim) -> None:
    """Fire the broadside that bears, if it can. A rake is rolled for first."""
    broadside = aiming.broadside_bearing(battle, firer, target)
    if broadside is None or gunnery.obstacle(battle, firer, target):
        return
    if reason := gunnery.why_not_aim_at(battle, firer, target, aim):
        cannot(battle, firer, f"fire at the {aim}", reason)
        return
    range = distance(firer.at, target.at)
    power = gunnery.firepower(battle, firer, target, range)
    bonus = gunnery.modifier(battle, firer, target, aim)
    report = ShotReport(battle, firer, target, aim, power) if battle.logging else None
    firer.fired = tuple(sorted({*firer.fired, broadside}))
    end = aiming.raked_end(battle, firer, target) if aim == "hull" else None
    raked = end if end and try_to_rake(battle, firer, target, range, end) else None
    natural = d10(battle, firer, "gun")
    result = gunnery.result_of(battle.rules, aim, power, natural + bonus)
    hits = gunnery.hits_dealt(battle, firer, target, result, raked)
    if report:
        report.say(broadside, Roll(natural, bonus), result, hits)
    cause = report.why_hits(result, raked, hits) if report else None
    _apply_result(battle, target, result, hits, cause)
    shot_resolved(battle, firer, target, range, broadside, natural)
    attacked(battle, firer, target)


@vocabulary.effect
def bombard(battle: Battle, target: Ship, aim: Aim, firepower: int) -> None:
    """Roll on the results at this firepower, with no firer."""
    roll = Roll(d10(battle, target, "bombardment"), gunnery.bombardment_roll(battle, target, aim))
    result = gunnery.result_of(battle.rules, aim, firepower, roll.total)
    cause = (
        shot_reports.bombardment(battle, aim, firepower, roll, result) if battle.logging else None
    )
    _apply_result(battle, target, result, gunnery.hits_in(result), cause)


def _apply_result(
    battle: Battle, target: Ship, result: str, hits: gunnery.Hits, cause: Working | None
) -> None:
    damage.suffer(battle, target, *hits, cause)
    if hits.hull > 0 or hits.marine > 0:
        damage.check_commander(battle, target)
    can_burn = target.on_map and not (target.burning or counter_of(battle, target).fixed)
    if "f" in result and can_burn:
        bonus = gunnery.ignition_roll(battle, target)
        roll = Roll(d10(battle, target, "ignition"), bonus)
        if roll.total <= figure(battle, "fire-starts-on"):
            target.burning = True
            reports.ignition(battle, target, roll)


@vocabulary.procedure
def try_to_rake(battle: Battle, firer: Ship, target: Ship, range: int, end: End) -> bool:
    """Whether a shot from ahead or astern rakes. She has one try at an enemy in a move."""
    if battle.active == firer.id:
        firer.state[RAKE_TRIED] = target.id
    return roll_for_rake(battle, firer, target, range, end)


def roll_for_rake(battle: Battle, firer: Ship, target: Ship, range: int, end: str) -> bool:
    bonus = gunnery.rake_roll(battle, firer, target, range, end)
    roll = Roll(d10(battle, firer, "rake"), bonus)
    raked = roll.total <= figure(battle, "rake-succeeds-on")
    shot_reports.rake(battle, firer, target, range, end, roll, raked)
    return raked
