"""How strong a side still is, and what a ship threatens, for players that look ahead."""

from orlop.geometry.open_table.plane import distance
from orlop_rulesets.sails_of_glory import gunnery
from orlop_rulesets.sails_of_glory.catalogues import log_of
from orlop_rulesets.sails_of_glory.damage import damage_shares
from orlop_rulesets.sails_of_glory.gunnery import Attack
from orlop_rulesets.sails_of_glory.model import BROADSIDES, Battle, Ship
from orlop_rulesets.sails_of_glory.players.estimates import token_shares
from orlop_rulesets.sails_of_glory.reloading import shot_known
from orlop_rulesets.sails_of_glory.rigging import rigging_condition

_LESSER_HARM = 0.25
"""The most that her better track, or her rigging, can take from what she is worth."""
_AGROUND = 0.5


def standing(battle: Battle, side: str) -> float:
    """The points of each ship, by what is left of her."""
    return sum(
        log_of(battle, ship).points * _left_of(battle, ship)
        for ship in battle.units.values()
        if ship.side == side and ship.in_the_fight
    )


def threat(battle: Battle, firer: Ship, target: Ship) -> float:
    """The points that her better broadside would take, if they lay abeam at this distance."""
    range = max(distance(firer.at, target.at) - (firer.width + target.width) / 2, 0)
    best = 0.0
    for side in BROADSIDES:
        shot = shot_known(battle, battle.secrets(firer.side), firer, side)
        attack = Attack(firer, target, side, "central", shot, range)
        if range <= gunnery.shot_reach(battle, firer, shot) and not gunnery.why_not(battle, attack):
            [share] = token_shares(battle, target, gunnery.pool_of(battle, attack))
            best = max(best, share * gunnery.damage_tokens(battle, *attack))
    return log_of(battle, target).points * best


def _left_of(battle: Battle, ship: Ship) -> float:
    """Her worse track counts most, since she strikes when either is full."""
    better, worse = sorted(damage_shares(battle, ship))
    aloft = 1 - rigging_condition(battle, ship)
    left = (1 - worse) * (1 - _LESSER_HARM * better) * (1 - _LESSER_HARM * aloft)
    return left * _AGROUND if ship.status == "aground" else left
