"""Whether a boarding action is worth fighting."""

from functools import lru_cache
from math import erfc, sqrt
from typing import NamedTuple

from orlop import Decision, Seat
from orlop.kit import remembered
from orlop_rulesets.ship_of_the_line import grapples
from orlop_rulesets.ship_of_the_line.boarders import boarding_dice, boarding_roll, boarding_strength
from orlop_rulesets.ship_of_the_line.catalogues import GUNS
from orlop_rulesets.ship_of_the_line.fates import bounty
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.players.estimates import stake
from orlop_rulesets.ship_of_the_line.players.knowledge import known_battle

ROUNDS = 3
"""How long a captain expects to be left to fight an action."""
DEADLOCK = 0.6
"""The share of her points that it costs a ship to be held in an action that nobody wins."""


class Boarders(NamedTuple):
    """What one ship, or one side, brings to a boarding action."""

    mean: float
    variance: float
    """Of the total that they roll."""
    stake: float
    as_a_prize: float
    """What the enemy would score for capturing them."""


@remembered
def boarders_of(battle: Battle, ship: Ship) -> Boarders:
    bonus, rolled, spread = boarding_roll(battle, ship), 0.0, 0.0
    for gun in GUNS.of(battle).values():
        dice = max(0, boarding_dice(battle, ship, gun.id))
        rolled += dice * max(0, (gun.sides + 1) / 2 + bonus)
        spread += dice * (gun.sides**2 - 1) / 12
    strength, points = boarding_strength(battle, ship, round(rolled)), stake(battle, ship)
    variance = spread * (strength / rolled) ** 2 if rolled else 0
    ship.status = "captured"
    return Boarders(strength, variance, points, bounty(battle, ship))


def chance_to_win(ours: Boarders, theirs: Boarders) -> float:
    """In one round, by more than doubling their total."""
    margin, variance = ours.mean - 2 * theirs.mean, ours.variance + 4 * theirs.variance
    if not variance:
        return float(margin > 0)
    # Rounded, so that a choice never hangs on the last digit of one platform's arithmetic.
    return round(erfc((0.5 - margin) / sqrt(2 * variance)) / 2, 4)


@lru_cache(maxsize=4096)
def prospects(ours: Boarders, theirs: Boarders) -> float:
    """The points that an action is likely to gain."""
    win, lose = chance_to_win(ours, theirs), chance_to_win(theirs, ours)
    undecided = max(0, 1 - win - lose) ** ROUNDS
    gained = win * theirs.as_a_prize - lose * ours.as_a_prize
    decided = gained / (win + lose) if win + lose else 0
    return (1 - undecided) * decided - undecided * DEADLOCK * ours.stake


def prospects_against(battle: Battle, ship: Ship, enemy: Ship) -> float:
    """What a ship gains by grappling an enemy, and so joining any action that she is in."""
    boarders = boarders_of(battle, ship)
    if not enemy.grapples:
        return prospects(boarders, boarders_of(battle, enemy))
    ours, theirs = _action_of(battle, enemy, ship.side)
    return prospects(_together([ours, boarders]), theirs) - prospects(ours, theirs)


def best_to_grapple(seat: Seat[Battle], decision: Decision) -> str | None:
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]

    def gain(target: str | None) -> float:
        return 0 if target is None else prospects_against(battle, ship, battle.units[target])

    targets: list[str | None] = decision.options
    return max(targets, key=gain)


def unless_winning(seat: Seat[Battle], decision: Decision) -> bool:
    battle = known_battle(seat)
    return prospects(*_action_of(battle, battle.units[str(decision.unit)], seat.side)) < 0


def _action_of(battle: Battle, ship: Ship, side: str) -> tuple[Boarders, Boarders]:
    """A side's boarders in the action that a ship is in, and then its enemy's."""
    action = next(ships for ships in grapples.actions(battle) if ship in ships)
    ours = [boarders_of(battle, each) for each in action if each.side == side]
    theirs = [boarders_of(battle, each) for each in action if each.side != side]
    return _together(ours), _together(theirs)


def _together(parties: list[Boarders]) -> Boarders:
    return Boarders(*map(sum, zip(*parties, strict=True)))
