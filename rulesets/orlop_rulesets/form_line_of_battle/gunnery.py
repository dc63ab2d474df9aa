"""Resolving one broadside: a red die minus a white one, looked up in the broadside table."""

from orlop_rulesets.age_of_sail import accuracy, attacked
from orlop_rulesets.form_line_of_battle import damage, reports
from orlop_rulesets.form_line_of_battle.aiming import gun_range, raked_end
from orlop_rulesets.form_line_of_battle.broadsides import STRIKES, band_at, count, result_of
from orlop_rulesets.form_line_of_battle.catalogues import (
    crew_of,
    figure,
    rig,
    type_of,
)
from orlop_rulesets.form_line_of_battle.fates import wreck
from orlop_rulesets.form_line_of_battle.model import ArcId, Battle, Ship
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary


def rake_modifier(battle: Battle, firer: Ship, target: Ship) -> int:
    end = raked_end(battle, firer, target)
    return figure(battle, f"{end}-rake") if end else 0


def skill(battle: Battle, firer: Ship, target: Ship) -> int:
    """The part of `gun_roll` that does not depend on where they lie."""
    stonework = figure(battle, "against-stonework") * (rig(battle, target) == "ashore")
    return crew_of(battle, firer).gunnery + accuracy(battle, firer, target) + stonework


@vocabulary.value
def gun_roll(battle: Battle, firer: Ship, target: Ship, range: float) -> int:
    """What is added to the red die less the white: range, crew, rake, stonework, `accuracy`."""
    rake = rake_modifier(battle, firer, target)
    return band_at(battle, range).modifier + skill(battle, firer, target) + rake


@vocabulary.event
def fire_declared(battle: Battle, firer: Ship, target: Ship, arc: ArcId) -> None:
    """A broadside has its target, and its dice are about to be rolled. Her next is not chosen."""


@vocabulary.event
def broadside_resolved(battle: Battle, firer: Ship, target: Ship, arc: ArcId, score: int) -> None:
    """A broadside's result has been applied, even if it missed."""


def is_too_small(battle: Battle, firer: Ship, target: Ship) -> bool:
    small = type_of(battle, firer).rate >= figure(battle, "small-from-rate")
    return small and type_of(battle, target).rate <= figure(battle, "stout-to-rate")


@vocabulary.permission("harm")
def why_not_harm(battle: Battle, firer: Ship, target: Ship) -> str | None:
    """Damaging a target with her guns. A shot that could do none is not offered. Boarders are
    stopped by `board`, and a rule can still make her `shoot`.
    """
    if is_too_small(battle, firer, target) and not raked_end(battle, firer, target):
        return "so small a vessel can harm so large a one only by raking her"
    return None


@vocabulary.procedure
def shoot(battle: Battle, firer: Ship, target: Ship, arc: ArcId) -> None:
    """Fire one arc at a target, without asking whether it bears."""
    firer.fired += (arc,)
    fire_declared(battle, firer, target, arc)
    range, firepower = gun_range(battle, firer, target), damage.firepower(battle, firer)
    bonus = gun_roll(battle, firer, target, range)
    red, white = battle.roll(firer, "broadside", count=2)
    result = result_of(battle, firepower, red - white + bonus)
    reports.broadside(battle, firer, target, range, firepower, (red, white), bonus, result)
    _apply(battle, target, result)
    broadside_resolved(battle, firer, target, arc, red - white + bonus)
    attacked(battle, firer, target)


def _apply(battle: Battle, target: Ship, result: str) -> None:
    before = target.hull, target.crew_parties
    if result == STRIKES:
        wreck(battle, target)
    if parties := count(result, "C"):
        damage.lose_crew(battle, target, parties)
    for _ in range(count(result, "M")):
        damage.lose_mast(battle, target)
    if fires := count(result, "F"):
        target.fires += fires
        battle.say("Fire breaks out in {target}.", target=target)
    if points := count(result, "rr"):
        damage.reduce_ratings(battle, target, points)
    if battle.logging and target.in_action and (points or parties):
        reports.damage(battle, target, result, *before, damage.firepower(battle, target))
