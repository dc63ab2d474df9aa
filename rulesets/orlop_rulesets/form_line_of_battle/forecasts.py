"""What a shot, a move or a roll is likely to come to, for people who are choosing."""

from statistics import fmean

from attrs import evolve

from orlop.geometry.open_table.courses import Leg
from orlop.kit import Forecast
from orlop_rulesets.age_of_sail.workings import percent
from orlop_rulesets.form_line_of_battle.aiming import gun_range
from orlop_rulesets.form_line_of_battle.broadsides import MISS, STRIKES, count, result_of
from orlop_rulesets.form_line_of_battle.catalogues import rig
from orlop_rulesets.form_line_of_battle.damage import firepower
from orlop_rulesets.form_line_of_battle.gunnery import gun_roll
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.passage import passage
from orlop_rulesets.form_line_of_battle.targets import shots

_DIFFERENCES = [one - other for one in range(6) for other in range(6)]
"""One die less another, in every way that they can fall."""


def _results(battle: Battle, firer: Ship, target: Ship) -> list[str]:
    bonus = gun_roll(battle, firer, target, gun_range(battle, firer, target))
    power = firepower(battle, firer)
    results = {each: result_of(battle, power, each + bonus) for each in set(_DIFFERENCES)}
    return [results[each] for each in _DIFFERENCES]


def _mean_damage(results: list[str], target: Ship) -> float:
    """To wreck her counts as all the hull that she has left."""
    return fmean(target.hull if each == STRIKES else count(each, "rr") for each in results)


def of_shot(battle: Battle, firer: Ship, target: Ship) -> Forecast:
    results = _results(battle.with_secrets_of(firer.side), firer, target)
    damage = _mean_damage(results, target)
    text = f"about {damage:.1f} damage, {percent(fmean(each != MISS for each in results))} to hit"
    if wrecks := fmean(each == STRIKES for each in results):
        text += f", {percent(wrecks)} to wreck her"
    return Forecast(text, damage)


def of_course(battle: Battle, ship: Ship, leg: Leg) -> Forecast | None:
    """Whether it puts her aground, and the best shot that she would have at its end."""
    battle = battle.with_secrets_of(ship.side)
    run = passage(battle, ship, leg, ship.side)
    if run.grounds and rig(battle, ship) != "oared":
        name = battle.name_of(ship)
        return Forecast(loss=f"{name} will run aground, and be stuck until she is kedged off.")
    moved = evolve(ship, at=run.end.at, heading=run.end.heading)
    after = battle.supposing(units=battle.units | {ship.id: moved})
    # Only those that she sees now, or the forecast would scout for her.
    targets = (battle.units[shot["target"]] for shot in shots(after, moved))
    damage = {
        battle.name_of(each): _mean_damage(_results(after, moved, each), each)
        for each in targets
        if battle.sees(ship.side, each)
    }
    if not damage:
        return None
    best = max(damage, key=lambda name: damage[name])
    return Forecast(f"then a shot at {best}, for about {damage[best]:.1f} damage")


def of_withdrawing(battle: Battle, ship: Ship) -> Forecast:
    return Forecast(loss=f"{battle.name_of(ship)} will leave for good, and count as lost.")


def of_roll(least: int) -> Forecast:
    """For a die that must show so much."""
    return Forecast(f"{percent((7 - least) / 6)} to succeed")


def of_boarding(lead: int, margin: int, target: Ship) -> Forecast:
    """`lead` is the boarders' before the dice, and `margin` what they must win by."""
    margin = max(margin, 1) if target.crew_parties > 1 else 1
    carries = fmean(lead + each >= margin for each in _DIFFERENCES)
    repulsed = fmean(lead + each <= 0 for each in _DIFFERENCES)
    return Forecast(
        f"in a fight, {percent(carries)} to take her at once, which needs a win by {margin}, and "
        f"{percent(repulsed)} to be driven back by a loss or a tie"
    )
