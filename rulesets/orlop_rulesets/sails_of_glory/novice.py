"""The `novice` player, who closes with the nearest enemy and fires whenever a gun bears."""

from typing import Any

from orlop.decisions import Decision
from orlop.open_table.plane import Point, Pose, angle_off, distance
from orlop.players import Player, Seat
from orlop_rulesets.sails_of_glory.catalogues import SHOTS
from orlop_rulesets.sails_of_glory.gunnery import firepower
from orlop_rulesets.sails_of_glory.model import Battle, CardId
from orlop_rulesets.sails_of_glory.pilot import Pilot
from orlop_rulesets.sails_of_glory.reloading import common_shot

_DEGREES_PER_CENTIMETRE = 6
"""How much better the guns must bear, to be worth lying further off."""
_CLOSE_ENOUGH = 10
_AS_GOOD = 12
"""Demerits within which two cards look alike."""


def demerits(pose: Pose, target: Point, reach: float) -> float:
    """Out of range, point at the target. In range, lie close and broadside on."""
    range, off = distance(pose.at, target), abs(angle_off(pose, target))
    askew = off + 90 if range > reach else abs(off - 90)
    return askew + _DEGREES_PER_CENTIMETRE * abs(range - _CLOSE_ENOUGH)


def steer(seat: Seat[Battle], decision: Decision) -> CardId:
    pilot = Pilot(seat, decision)
    battle, ship = pilot.battle, pilot.ship
    enemies = battle.enemies_in_sight(ship)
    enemy = min(enemies, key=lambda other: distance(ship.at, other.at), default=None)
    target = pilot.expected(enemy).at if enemy else (battle.size[0] / 2, battle.size[1] / 2)
    reach = SHOTS.of(battle)[common_shot(battle)].reach

    def faults(card: CardId) -> tuple[bool, bool, float]:
        fix = pilot.after(pilot.start, card)
        blur = seat.pick(decision, range(_AS_GOOD))
        fouls = pilot.fouls(fix.pose, pilot.friends)
        return fouls, pilot.is_aback(fix), demerits(fix.pose, target, reach) + blur

    return pilot.safest(sorted(pilot.cards, key=faults))


def fire_at_will(seat: Seat[Battle], decision: Decision) -> Any:
    battle = seat.board
    ship = battle.units[str(decision.unit)]

    def merit(option: dict[str, str]) -> tuple[int, float]:
        target = battle.units[option["target"]]
        return firepower(battle, ship, option["arc"]), -distance(ship.at, target.at)

    return max(filter(None, decision.options), key=merit)


NOVICE = Player(
    "novice",
    "Closes with the nearest enemy, turns broadside on, and fires whenever a gun bears.",
    {"maneuver": steer, "fire": fire_at_will},
)
