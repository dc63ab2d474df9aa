"""Ships that go where the wind takes them."""

import math

from orlop.geometry.open_table import neighbours
from orlop.geometry.open_table.courses import LONGEST_STRIDE
from orlop.geometry.open_table.plane import Pose, distance, offset
from orlop_rulesets.form_line_of_battle import reports
from orlop_rulesets.form_line_of_battle.catalogues import figure, rig
from orlop_rulesets.form_line_of_battle.locks import tangle
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.passage import touches
from orlop_rulesets.form_line_of_battle.terrain import shallows
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary


@vocabulary.field
def held_fast(battle: Battle, ship: Ship) -> bool:
    """Whether she is at anchor, aground or ashore."""
    return ship.anchored or ship.aground or rig(battle, ship) == "ashore"


@vocabulary.value
def drift_distance(battle: Battle, ship: Ship, rolled: int) -> float:
    """The centimetres that a ship drifts, with all that are locked to her."""
    return rolled


@vocabulary.procedure
def drift(battle: Battle, ship: Ship) -> None:
    """Carry her tangle downwind, until it meets a ship, the ground or the table's edge."""
    ships = tangle(battle, ship)
    if any(held_fast(battle, each) for each in ships):
        return
    dice = battle.roll(ship, "drift", count=figure(battle, "drift-dice"))
    length = drift_distance(battle, ship, sum(dice))
    made, grounded = _drift_limit(battle, ships, min(length, sum(battle.size)))
    for each in ships:
        each.at = _downwind(battle, each, made).at
    if made:
        reports.drift(battle, ships, dice, length, made)
    for each in grounded:
        run_aground(battle, each)


@vocabulary.procedure
def run_aground(battle: Battle, ship: Ship) -> None:
    """A ship has touched the bottom. She sticks fast, unless she has oars."""
    if rig(battle, ship) != "oared":
        ship.aground = True
        battle.say("{ship} runs aground.", ship=ship)


def _drift_limit(battle: Battle, ships: list[Ship], length: float) -> tuple[float, list[Ship]]:
    """How far they can drift, and which of them the ground then stops."""
    reach = length + max(each.length for each in ships)
    others = [
        other.outline
        for other in neighbours.near(battle.units.values(), reach, *(each.at for each in ships))
        if other not in ships
        and any(distance(each.at, other.at) < length + each.length + other.length for each in ships)
    ]
    made = 0.0
    for stride in range(1, math.ceil(length / LONGEST_STRIDE) + 1):
        further = min(stride * LONGEST_STRIDE, length)
        poses = [(each, _downwind(battle, each, further)) for each in ships]
        if grounded := [each for each, to in poses if touches(each, to, shallows(battle, each))]:
            return made, grounded
        if any(not battle.holds(to.at) or touches(each, to, others) for each, to in poses):
            break
        made = further
    return made, []


def _downwind(battle: Battle, ship: Ship, length: float) -> Pose:
    return Pose(offset(Pose(ship.at, battle.wind), -length), ship.heading)
