"""Firing a shot as soon as it is loaded, in an imagined game, to learn what it does."""

from functools import partial

from orlop.geometry.open_table.plane import distance, offset
from orlop_rulesets.sails_of_glory import firing, gunnery, reloading
from orlop_rulesets.sails_of_glory.gunnery import Attack
from orlop_rulesets.sails_of_glory.model import BROADSIDES, Battle, Broadside, Ship

_LIKELY_RANGE = 0.6
"""The share of the usual shot's reach at which a distant enemy is likely to be fired at."""


def _fire_at_once(broadside: Broadside, battle: Battle, ship: Ship, enemy: Ship) -> None:
    """The enemy is put abeam, as near as she is now or is likely to come."""
    beams = (ship.width + enemy.width) / 2
    usual_reach = gunnery.shot_reach(battle, ship, reloading.common_shot(battle))
    range = round(min(max(distance(ship.at, enemy.at) - beams, 1), _LIKELY_RANGE * usual_reach), 1)
    enemy.at = offset(ship.pose, 0, (range + beams) * (-1 if broadside == "port" else 1))
    enemy.heading = ship.heading
    shot = reloading.shot_in(battle, ship, broadside)
    if shot and range <= gunnery.shot_reach(battle, ship, shot):
        attack = Attack(ship, enemy, broadside, "central", shot, range)
        if not gunnery.why_not(battle, attack):
            firing.resolve(battle, [attack])


REHEARSALS = {reloading.LOAD[side].kind: partial(_fire_at_once, side) for side in BROADSIDES}
