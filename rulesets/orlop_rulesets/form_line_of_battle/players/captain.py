"""The `captain` player, who weighs each move by the broadsides that would follow it."""

from typing import Any

from orlop import Decision, Player, Seat
from orlop.geometry.open_table.courses import Leg, travel
from orlop.geometry.open_table.plane import Pose, angle_off, distance
from orlop_rulesets.form_line_of_battle import orders
from orlop_rulesets.form_line_of_battle.aiming import gun_range
from orlop_rulesets.form_line_of_battle.boarding import boarding_lead
from orlop_rulesets.form_line_of_battle.cards import full_deck
from orlop_rulesets.form_line_of_battle.catalogues import sailing_class_of
from orlop_rulesets.form_line_of_battle.damage import firepower
from orlop_rulesets.form_line_of_battle.firing import why_not_fire_out_of_turn
from orlop_rulesets.form_line_of_battle.gunnery import gun_roll
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.movement import (
    movement_dice,
    speed_percent,
    why_not_move,
    with_pace,
)
from orlop_rulesets.form_line_of_battle.players import novice
from orlop_rulesets.form_line_of_battle.players.estimates import BroadsideEstimate, average_harm
from orlop_rulesets.form_line_of_battle.players.steering import best_course
from orlop_rulesets.form_line_of_battle.vocabulary import enemies
from orlop_rulesets.form_line_of_battle.wind import can_steer

_FIGHTING_RANGE = 35
"""Beyond this many centimetres she only closes, as the novice does."""
_ENEMIES_WEIGHED = 2
_WORTH_OF_A_CENTIMETRE = 0.01
"""What she gives up to be that much nearer, in points of rating."""
_DEGREES_PER_CENTIMETRE = 30
"""Pointing so far from the enemy is as bad as being a centimetre further off."""
_SHORTLIST = 6
"""The courses for which she also weighs her next move, which is the slow part."""
_BOARDING_LEAD = 2
"""The odds at which she grapples. Once locked, she boards at any lead."""


class _Matchup:
    """How a ship would fare against one enemy, wherever she ends her move."""

    def __init__(self, battle: Battle, ship: Ship, enemy: Ship) -> None:
        self._battle, self._ship, self._enemy = battle, ship, enemy
        self._ours, self._theirs = (
            BroadsideEstimate(battle, ship, enemy),
            BroadsideEstimate(battle, enemy, ship),
        )
        self._replies = _likely_ends(battle, enemy, enemy.pose)
        self._fires_back = why_not_fire_out_of_turn(battle, enemy) is None
        cards = [card for card in battle.deck if card] or list(filter(None, full_deck(battle)))
        self._ours_next = cards.count(ship.side) / max(1, len(cards))

    def broadside(self, end: Pose) -> float:
        return self._ours.harm(end, self._enemy.pose)

    def reply(self, end: Pose) -> float:
        """The harm that the enemy does now, if she may fire back, and on the next card."""
        at_once = self._theirs.harm(self._enemy.pose, end) if self._fires_back else 0
        best = max(self._theirs.harm(each, end) for each in self._replies)
        return at_once + (1 - self._ours_next) * best

    def next_broadside(self, end: Pose) -> float:
        """Our best broadside after this one, if our card comes next."""
        if not self._ours_next:
            return 0
        ends = _likely_ends(self._battle, self._ship, end)
        return self._ours_next * max(map(self.broadside, ends))


def _likely_ends(battle: Battle, ship: Ship, start: Pose) -> list[Pose]:
    """Where an average throw could take her, on every other one of her turns."""
    if ship.anchored or why_not_move(battle, ship) or not can_steer(battle, ship, start.heading):
        return [start]
    dice = with_pace(battle, ship, movement_dice(battle, ship))
    way = max(1, dice) * 3.5 * speed_percent(battle, ship) / 100
    sizes = sailing_class_of(battle, ship).turns[::-2]
    turns = [0, *(side * size for size in sizes for side in (-1, 1))]
    legs = [
        Leg(length, turn)
        for turn in turns
        if can_steer(battle, ship, start.heading + turn)
        for length in (way, way / 2)
    ]
    ends = [travel(start, [leg]) for leg in legs if orders.room_to_turn(battle, ship, leg)]
    return ends or [start]


def manoeuvre(seat: Seat[Battle], decision: Decision) -> Any:
    battle = seat.board
    ship = battle.units[str(decision.unit)]
    near = sorted(enemies(battle, ship), key=lambda other: distance(ship.at, other.at))
    courses = [each for each in decision.options if isinstance(each, dict)]
    if not (near and courses and firepower(battle, ship)):
        return novice.close_and_fight(seat, decision)
    if distance(ship.at, mark := near[0].at) > _FIGHTING_RANGE:
        return novice.close_and_fight(seat, decision)
    matchups = [_Matchup(battle, ship, enemy) for enemy in near[:_ENEMIES_WEIGHED]]
    ends = [travel(ship.pose, [orders.leg_of(course)]) for course in courses]
    if not any(matchups[0].broadside(end) or matchups[0].reply(end) for end in ends):
        return novice.close_and_fight(seat, decision)

    def at_once(end: Pose) -> float:
        guns = max(matchup.broadside(end) for matchup in matchups)
        away = distance(end.at, mark) + abs(angle_off(end, mark)) / _DEGREES_PER_CENTIMETRE
        return (
            guns - sum(matchup.reply(end) for matchup in matchups) - _WORTH_OF_A_CENTIMETRE * away
        )

    merits = [round(at_once(end), 6) for end in ends]
    for index in _best_first(merits)[:_SHORTLIST]:
        merits[index] = round(merits[index] + matchups[0].next_broadside(ends[index]), 6)
    best = best_course(battle, ship, [courses[index] for index in _best_first(merits)])
    return best or novice.close_and_fight(seat, decision)


def _best_first(merits: list[float]) -> list[int]:
    return sorted(range(len(merits)), key=lambda index: -merits[index])


def choose_shot(seat: Seat[Battle], decision: Decision) -> Any:
    """The shot that takes the greatest share of what an enemy has left."""
    battle = seat.board
    ship = battle.units[str(decision.unit)]

    def merit(shot: dict[str, str]) -> float:
        target = battle.units[shot["target"]]
        bonus = gun_roll(battle, ship, target, gun_range(battle, ship, target))
        left = min(target.hull, firepower(battle, target) + 1)
        return round(average_harm(battle, firepower(battle, ship), bonus) / (left + 2), 6)

    return max(filter(None, decision.options), key=merit, default=None)


def board_when_stronger(seat: Seat[Battle], decision: Decision) -> Any:
    battle = seat.board
    ship = battle.units[str(decision.unit)]
    if not firepower(battle, ship):
        return novice.attack_the_smaller_crew(seat, decision)
    leads = {id: boarding_lead(battle, ship, battle.units[id]) for id in decision.options if id}
    wanted = _BOARDING_LEAD if decision.kind == "grapple" else 1
    return max((id for id in leads if leads[id] >= wanted), key=leads.__getitem__, default=None)


def _would_board(battle: Battle, ship: Ship, enemy: Ship) -> bool:
    return boarding_lead(battle, ship, enemy) > 0 or not firepower(battle, ship)


CAPTAIN = Player(
    "captain",
    "Seeks the best broadside for the least reply, keeps off the ground, and boards when stronger.",
    {
        "move": manoeuvre,
        "fire": choose_shot,
        "grapple": board_when_stronger,
        "board": board_when_stronger,
        "repair": novice.repair_tactic(_would_board),
    },
    adapts=True,
)
