"""How strong a side still is, by which computer players judge an unfinished game."""

from attrs import evolve

from orlop.geometry import hexes
from orlop_rulesets.age_of_sail import why_not_attack
from orlop_rulesets.flying_colors import gunnery
from orlop_rulesets.flying_colors.aiming import bearing_of, broadside_bearing
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.condition import counter_of, hull_left
from orlop_rulesets.flying_colors.dice import FACES
from orlop_rulesets.flying_colors.fleet import distance
from orlop_rulesets.flying_colors.gunnery import count_hits
from orlop_rulesets.flying_colors.model import AIMS, LOST, Battle, Ship

_MARINES = 0.1
"""The share of a ship's worth that is in her marines."""
_A_DANGER = 0.85
"""What a fire leaves of her worth, and so does each hit beyond her hull."""


def soundness(battle: Battle, ship: Ship) -> float:
    """From 1 for a fresh ship to a tenth for a wreck. Her hull counts for most."""
    counter = counter_of(battle, ship)
    hull = max(0, hull_left(battle, ship)) / (counter.hull + counter.damaged_hull)
    rigging = max(0, 1 - ship.rigging_hits / max(1, figure(battle, "rigging-to-dismast")))
    return (1 + 7 * hull + 2 * rigging) / 10


def standing(battle: Battle, side: str) -> float:
    """The points of the ships that a side has not lost, each less a share for her damage."""
    kept = (ship for ship in battle.units.values() if ship.side == side and ship.status not in LOST)
    return sum(_worth(battle, ship) for ship in kept)


def threat(battle: Battle, firer: Ship, target: Ship) -> float:
    """What a broadside would take from the target's `standing` on average, at their present range,
    if it were loaded and bore on her fully. It is never a rake.
    """
    firer = evolve(firer, heading=_broadside_on(battle, firer, target), fired=(), in_command=True)
    battle = battle.supposing(units=battle.units | {firer.id: firer})
    range, side = distance(battle, firer, target), broadside_bearing(battle, firer, target)
    if (
        side is None
        or gunnery.table_firepower(battle, firer, target, range) is None
        or gunnery.why_not_fire(battle, firer, target, range, side)
        or why_not_attack(battle, firer, target)
    ):
        return 0.0
    aims = [aim for aim in AIMS if not gunnery.why_not_aim_at(battle, firer, target, aim)]
    return max((_mean_loss(battle, firer, target, aim) for aim in aims), default=0.0)


def _worth(battle: Battle, ship: Ship) -> float:
    counter = counter_of(battle, ship)
    share = soundness(battle, ship) * (1 - _MARINES * min(1, ship.marine_hits / counter.marines))
    dangers = ship.burning + max(0, -hull_left(battle, ship))
    return counter.points * share * _A_DANGER**dangers


def _broadside_on(battle: Battle, firer: Ship, target: Ship) -> int:
    """The heading nearest to her own that has the target abeam, and is not into the wind."""

    def drawbacks(heading: int) -> tuple[bool, bool, int]:
        abeam = bearing_of(firer.at, heading, target.at).arc == "full"
        aback = hexes.points_between(heading, battle.wind) == 3
        return not abeam, aback, hexes.points_between(heading, firer.heading)

    return min(hexes.HEADINGS, key=drawbacks)


def _mean_loss(battle: Battle, firer: Ship, target: Ship, aim: str) -> float:
    power = gunnery.firepower(battle, firer, target, distance(battle, firer, target))
    bonus, counter = gunnery.modifier(battle, firer, target, aim), counter_of(battle, target)
    hull = rigging = marines = 0
    for face in FACES:
        result = gunnery.result_of(battle.rules, aim, power, face + bonus)
        hull += gunnery.hull_hits_dealt(battle, firer, target, count_hits(result, "H"), None)
        rigging += gunnery.rigging_hits_dealt(battle, firer, target, count_hits(result, "R"))
        marines += gunnery.marine_hits_dealt(battle, firer, target, count_hits(result, "M"))
    share = (
        0.7 * hull / (counter.hull + counter.damaged_hull)
        + 0.2 * rigging / max(1, figure(battle, "rigging-to-dismast"))
        + _MARINES * marines / counter.marines
    )
    return counter.points * share / len(FACES)
