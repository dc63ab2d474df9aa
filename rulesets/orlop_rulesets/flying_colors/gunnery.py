"""The figures of a broadside: whether it can fire, its firepower, its roll and its hits."""

import re
from functools import lru_cache
from typing import NamedTuple

from orlop.geometry.hexes import distance
from orlop.kit import Rulebook
from orlop_rulesets.age_of_sail import accuracy, why_not_attack
from orlop_rulesets.flying_colors import aiming, condition, wind
from orlop_rulesets.flying_colors.catalogues import (
    CARRONADES,
    FIGURES,
    FIREPOWER,
    HULL_RESULTS,
    RIGGING_RESULTS,
    Firepower,
    figure,
)
from orlop_rulesets.flying_colors.condition import audacity, counter_of
from orlop_rulesets.flying_colors.model import RATES, Aim, Battle, Broadside, End, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary


class Hits(NamedTuple):
    hull: int
    rigging: int
    marine: int


@vocabulary.value
def row_shifts(battle: Battle, firer: Ship, target: Ship) -> int:
    """The rows towards T that a shot is moved on the firepower table."""
    found = aiming.bearing(battle, firer, target)
    counter = counter_of(battle, firer)
    aback = wind.attitude(battle, firer) == "aback" and not (counter.fixed or counter.galley)
    return shifts_for_state(battle, firer) + aback + (found is not None and found.arc == "partial")


def shifts_for_state(battle: Battle, ship: Ship) -> int:
    """The row shifts for her damage, sails and fire, which apply wherever the target is."""
    showing = ship.hull_hits - counter_of(battle, ship).hull * condition.damaged(battle, ship)
    hindrances = ship.full_sail, condition.dismasted(battle, ship), ship.burning
    return showing // max(1, figure(battle, "hull-hits-a-row")) + sum(hindrances)


@vocabulary.value
def carronades(battle: Battle, firer: Ship, target: Ship, range: int) -> int:
    """What carronades add to a shot's firepower."""
    bear = aiming.in_broadside_arc(battle, firer, target)
    return carronades_carried(battle, firer, range) if bear else 0


def carronades_carried(battle: Battle, ship: Ship, range: int) -> int:
    if counter_of(battle, ship).fixed or battle.year < figure(battle, "first-carronade-year"):
        return 0
    late = battle.year >= figure(battle, "later-carronade-year")
    shape = condition.shape(battle, ship)
    return sum(
        row.late if late else row.early
        for row in CARRONADES.of(battle).values()
        if range <= row.range and (ship.nation in row.firers or shape in row.firers)
    )


def table_firepower(battle: Battle, firer: Ship, target: Ship, range: int) -> int | None:
    return read_table(battle, firer, row_shifts(battle, firer, target), range)


def table_row(battle: Battle, ship: Ship, shifts: int) -> Firepower:
    shifted = RATES.index(condition.rate(battle, ship)) - shifts
    return FIREPOWER.of(battle)[RATES[min(max(shifted, 0), len(RATES) - 1)]]


def read_table(battle: Battle, ship: Ship, shifts: int, range: int) -> int | None:
    """The firepower for her rate, with its symbol, or None if the shot cannot carry."""
    row = table_row(battle, ship, shifts)
    if range > len(row.by_range):
        return None
    symbol = {"black": -1, "white": 1}.get(counter_of(battle, ship).shade, 0)
    return row.by_range[max(range, 1) - 1] + symbol * (range <= row.shaded_to)


@vocabulary.value
def firepower(battle: Battle, firer: Ship, target: Ship, range: int) -> int:
    """A shot's firepower, which picks its row of the results."""
    point_blank = figure(battle, "point-blank") * (range == 0)
    extras = audacity(battle, firer) + point_blank + carronades(battle, firer, target, range)
    return (table_firepower(battle, firer, target, range) or 0) + extras


@vocabulary.value
def gun_roll(battle: Battle, firer: Ship, target: Ship, range: int, aim: Aim) -> int:
    """What is added to a shot's roll, before the limit on it."""
    wind = aiming.to_leeward(battle, firer, target) * figure(battle, "wind-modifier")
    outside = 0
    if not aiming.in_broadside_arc(battle, firer, target):
        end_on = aiming.down_her_own_line(battle, firer, target)
        outside = figure(battle, "down-her-own-line" if end_on else "outside-arc")
    national = figure(battle, "national-modifier")
    either = outside + for_accuracy(battle, firer, target)
    if aim == "hull":
        return either + wind + national * (firer.nation == "british")
    return (
        either
        - wind
        + national * (firer.nation == "french")
        + figure(battle, "against-full-sail") * target.full_sail
    )


def for_accuracy(battle: Battle, firer: Ship, target: Ship) -> int:
    """A step of the family's `accuracy` is a pip on a d6, and this game rolls a d10."""
    return round(accuracy(battle, firer, target) * 10 / 6)


@vocabulary.value
def rake_roll(battle: Battle, firer: Ship, target: Ship, range: int, end: End) -> int:
    """What is added to the roll for a rake, which must come out low."""
    astern = figure(battle, "rake-from-astern") * (end == "stern")
    return range + astern - audacity(battle, firer) - condition.quality(battle, firer)


@vocabulary.value
def hull_hits_dealt(
    battle: Battle, firer: Ship, target: Ship, rolled: int, raked: End | None
) -> int:
    """A shot's hull hits. `rolled` is the table's, which a rake adds to."""
    return rolled + {"stern": rolled, "bow": rolled // 2}.get(raked or "", 0)


@vocabulary.value
def rigging_hits_dealt(battle: Battle, firer: Ship, target: Ship, rolled: int) -> int:
    """A shot's rigging hits. `rolled` is the table's."""
    return rolled


@vocabulary.value
def marine_hits_dealt(battle: Battle, firer: Ship, target: Ship, rolled: int) -> int:
    """A shot's marine hits. `rolled` is the table's, which count for more in the same hex."""
    return rolled * (figure(battle, "point-blank-marine-hits") if firer.at == target.at else 1)


@vocabulary.value
def ignition_roll(battle: Battle, ship: Ship) -> int:
    """What is added to the roll for whether a hit sets her on fire, which she wants high."""
    return 0


@vocabulary.value
def bombardment_roll(battle: Battle, target: Ship, aim: Aim) -> int:
    """What is added to the roll of `bombard`."""
    return 0


@vocabulary.permission("aim_at")
def why_not_aim_at(battle: Battle, firer: Ship, target: Ship, aim: Aim) -> str | None:
    """Firing at an enemy's hull, or at her rigging."""
    return None


@vocabulary.permission("fire")
def why_not_fire(
    battle: Battle, firer: Ship, target: Ship, range: int, broadside: Broadside
) -> str | None:
    """Firing a broadside that bears, reaches and has a clear line."""
    if reason := why_not_ready(battle, firer, range, broadside):
        return reason
    if firer.fired and aiming.down_her_own_line(battle, firer, target):
        return "only her first shot of a turn can be dead ahead or astern"
    return None


def why_not_ready(battle: Battle, firer: Ship, range: int, broadside: str) -> str | None:
    if broadside in firer.fired:
        return f"her {broadside} broadside has fired this turn"
    if not firer.in_command and battle.active == firer.id and range > 1:
        return "she is out of command, and can fire only at an adjacent enemy"
    return None


def longest_range(battle: Battle) -> int:
    return len(FIREPOWER.of(battle)[RATES[-1]].by_range)


def obstacle(battle: Battle, firer: Ship, target: Ship) -> str | None:
    """The first reason why one ship cannot fire at another now, or None if she can."""
    range = distance(firer.at, target.at)
    if not (
        firer.in_action
        and target.in_action
        and firer.side != target.side
        and battle.sees(firer.side, target)
    ):
        return "there is no such enemy in sight and in action"
    if range > longest_range(battle):
        return "the range is too long"
    if not (broadside := aiming.broadside_bearing(battle, firer, target)):
        return "no broadside bears"
    if reason := why_not_fire(battle, firer, target, range, broadside):
        return reason
    if reason := why_not_attack(battle, firer, target):
        return reason
    if table_firepower(battle, firer, target, range) is None:
        return "the range is too long"
    return None if aiming.in_sight(battle, firer, target) else "another ship is in the way"


@vocabulary.query
def can_fire(battle: Battle, firer: Ship, target: Ship) -> bool:
    """Whether one ship could fire at another now."""
    battle.spend(100)
    return obstacle(battle, firer, target) is None


def modifier(battle: Battle, firer: Ship, target: Ship, aim: str) -> int:
    total = gun_roll(battle, firer, target, distance(firer.at, target.at), aim)
    return min(total, figure(battle, "greatest-modifier"))


def result_of(rules: Rulebook, aim: str, firepower: int, roll: int) -> str:
    """What is left of a very high roll gives a second result, on the other aim's table."""
    result = _read_results(rules, aim, firepower, roll)
    if (excess := roll - FIGURES.under(rules)["second-result-above"].value) <= 0:
        return result
    second = _read_results(rules, "rigging" if aim == "hull" else "hull", firepower, excess)
    return " and ".join(each for each in (result, second) if each != "-") or "-"


def _read_results(rules: Rulebook, aim: str, firepower: int, roll: int) -> str:
    table = (HULL_RESULTS if aim == "hull" else RIGGING_RESULTS).under(rules)
    if firepower not in table:
        firepower = max((each for each in table if each <= firepower), default=min(table))
    row = table[firepower].by_roll
    return "-" if roll < 0 else row[min(roll, len(row) - 1)]


@lru_cache(maxsize=2**10)
def count_hits(result: str, letter: str) -> int:
    return sum(int(number or 1) for number in re.findall(f"([0-9]?){letter}", result))


@lru_cache(maxsize=2**10)
def hits_in(result: str) -> Hits:
    return Hits(*(count_hits(result, letter) for letter in "HRM"))


def hits_dealt(battle: Battle, firer: Ship, target: Ship, result: str, raked: End | None) -> Hits:
    hull, rigging, marine = hits_in(result)
    return Hits(
        hull_hits_dealt(battle, firer, target, hull, raked),
        rigging_hits_dealt(battle, firer, target, rigging),
        marine_hits_dealt(battle, firer, target, marine),
    )
