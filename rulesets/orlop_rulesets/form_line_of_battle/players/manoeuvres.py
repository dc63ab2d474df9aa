"""How the captain moves a ship."""

import math
from operator import add
from typing import Any

from orlop import Decision, Seat
from orlop.geometry.open_table.courses import travel
from orlop.geometry.open_table.plane import Pose, distance, offset
from orlop_rulesets.form_line_of_battle import orders
from orlop_rulesets.form_line_of_battle.catalogues import figure
from orlop_rulesets.form_line_of_battle.damage import firepower
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.passage import has_room, touches
from orlop_rulesets.form_line_of_battle.players import novice
from orlop_rulesets.form_line_of_battle.players.handling import MEAN_OF_A_DIE, is_held
from orlop_rulesets.form_line_of_battle.players.matchup import Matchup
from orlop_rulesets.form_line_of_battle.players.steering import best_course, want_of_sea_room
from orlop_rulesets.form_line_of_battle.terrain import shallows
from orlop_rulesets.form_line_of_battle.vocabulary import enemies

_MANOEUVRING_RANGE = 60
"""Beyond this many centimetres she only closes, as the novice does."""
_FIGHTING_RANGE = 40
"""Within this she minds a second enemy too."""
_A_LONG_MOVE = 14
_INTEREST_IN_A_SECOND_ENEMY = 0.5
_WORTH_OF_A_CENTIMETRE = 0.01
"""What she gives up to be that much nearer, in points of rating."""
_ROUNDS_TO_TIRE = 5
_MOST_IMPATIENCE = 8
"""Whoever closes first risks a rake, so lying out of range must cost more as time goes by."""
_WORTH_OF_SEA_ROOM = 0.6
"""A fight drifts downwind, and two ships on the lee edge can hardly bring a gun to bear."""
_RISK_OF_AN_ORDER = 0.05
"""She may miss stays, or drift more or less than she meant to."""


def manoeuvre(seat: Seat[Battle], decision: Decision) -> Any:
    """The move with the best broadside and the best prospects."""
    battle, options = seat.board, decision.options
    ship = battle.units[str(decision.unit)]
    near = sorted(enemies(battle, ship), key=lambda other: distance(ship.at, other.at))
    if not (near and firepower(battle, ship)):
        return novice.close_and_fight(seat, decision)
    if (range_ := distance(ship.at, near[0].at)) > _MANOEUVRING_RANGE:
        return novice.close_and_fight(seat, decision)
    matchups = [Matchup(battle, ship, near[0])]
    if "weigh" in options and not matchups[0].broadsides([ship.pose])[0]:
        return "weigh"
    reach = matchups[0].ours.field.reach
    if range_ > reach and is_held(battle, near[0]):
        return novice.close_and_fight(seat, decision)
    far_off = range_ > reach + _A_LONG_MOVE
    if far_off and "tack" in options and novice.should_tack(battle, ship, near[0].at):
        return "tack"
    if len(near) > 1 and distance(ship.at, near[1].at) <= _FIGHTING_RANGE:
        matchups.append(Matchup(battle, ship, near[1]))
    moves, ends = _moves_and_ends(battle, ship, decision)
    harms, drawbacks = _net_harm(matchups, ends), _drawbacks(battle, ends, near[0], reach)
    merits = [
        round(harm - drawback - _RISK_OF_AN_ORDER * isinstance(move, str), 6)
        for move, harm, drawback in zip(moves, harms, drawbacks, strict=True)
    ]
    best_first = sorted(range(len(moves)), key=merits.__getitem__, reverse=True)
    best = _first_safe(battle, ship, [moves[index] for index in best_first])
    return best or novice.close_and_fight(seat, decision)


def _net_harm(matchups: list[Matchup], ends: list[Pose]) -> list[float]:
    """She is taken to fire at one enemy, and all of them at her."""
    nearest, *others = matchups
    broadsides, sequels = nearest.broadsides(ends), nearest.sequels(ends)
    for other in others:
        broadsides = list(map(max, broadsides, other.broadsides(ends)))
        sequels = list(map(add, sequels, other.sequels(ends, _INTEREST_IN_A_SECOND_ENEMY)))
    return list(map(add, broadsides, sequels))


def _drawbacks(battle: Battle, ends: list[Pose], enemy: Ship, reach: int) -> list[float]:
    """Of lying far from the enemy, or near the table's edge."""
    impatience = min(battle.round / _ROUNDS_TO_TIRE, _MOST_IMPATIENCE)
    ranges = [math.dist(end.at, enemy.at) for end in ends]
    return [
        _WORTH_OF_A_CENTIMETRE * (far if far <= reach else far + impatience * (far - reach))
        + _WORTH_OF_SEA_ROOM * want
        for far, want in zip(ranges, want_of_sea_room(battle, ends), strict=True)
    ]


def _moves_and_ends(battle: Battle, ship: Ship, decision: Decision) -> tuple[list[Any], list[Pose]]:
    """The courses, and the orders that she fights with, and where each would leave her."""
    start = ship.pose
    moves: list[Any] = [each for each in decision.options if isinstance(each, dict)]
    ends = [travel(start, (orders.leg_of(course),)) for course in moves]
    for order in ("tack", "heave-to"):
        if order in decision.options:
            moves.append(order)
            ends.append(_end_of(battle, ship, order))
    return moves, ends


def _end_of(battle: Battle, ship: Ship, order: str) -> Pose:
    head_to_wind = Pose(ship.at, battle.wind)
    if order == "tack":
        return head_to_wind
    return Pose(offset(head_to_wind, -MEAN_OF_A_DIE * figure(battle, "drift-dice")), ship.heading)


def _first_safe(battle: Battle, ship: Ship, ranked: list[Any]) -> Any:
    courses = [each for each in ranked if isinstance(each, dict)]
    if shallows(battle, ship):
        course = best_course(battle, ship, courses)
    else:
        course = next((each for each in courses if orders.is_safe(battle, ship, each)), None)
    for move in ranked:
        if move is course or (isinstance(move, str) and _has_room_to_drift(battle, ship, move)):
            return move
    return None


def _has_room_to_drift(battle: Battle, ship: Ship, order: str) -> bool:
    """She must not drift ashore, nor heave to where something would stop her short."""
    end, ground = _end_of(battle, ship, order), shallows(battle, ship)
    downwind = (offset(Pose(ship.at, battle.wind), -length) for length in (3, 6))
    aground = any(touches(ship, Pose(at, end.heading), ground) for at in downwind)
    return not aground and has_room(battle, ship, end)
