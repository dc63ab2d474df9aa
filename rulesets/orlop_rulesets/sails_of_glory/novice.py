"""The `novice` player, who closes with the nearest enemy and fires whenever a gun bears."""

from typing import Any

from orlop import Decision, Player, Seat
from orlop.geometry.open_table.plane import Point, Pose, angle_off, distance
from orlop_rulesets.sails_of_glory.gunnery import firepower
from orlop_rulesets.sails_of_glory.helm import Helm
from orlop_rulesets.sails_of_glory.model import Battle, CardId
from orlop_rulesets.sails_of_glory.pilot import Pilot

_DEGREES_PER_CENTIMETRE = 6
"""How much better the guns must bear, to be worth lying further off."""
_CLOSE_ENOUGH = 10
_FEAR_OF_THE_EDGE = 4
_AS_GOOD = 12
"""Demerits within which two cards look alike."""


def demerits(helm: Helm, pose: Pose, target: Point) -> float:
    """Out of range, make for the target. In range, lie close and broadside on."""
    if (range := distance(pose.at, target)) > helm.reach:
        askew = 90 + helm.swing_towards(pose, target)
    else:
        askew = abs(90 - abs(angle_off(pose, target)))
    astray = abs(range - _CLOSE_ENOUGH) + _FEAR_OF_THE_EDGE * helm.cramped(pose)
    return askew + _DEGREES_PER_CENTIMETRE * astray


def steer(seat: Seat[Battle], decision: Decision) -> CardId:
    pilot = Pilot(seat, decision)
    enemy = pilot.nearest_enemy()
    target = pilot.expected(enemy).at if enemy else seat.board.middle
    helm = pilot.helm

    def faults(card: CardId) -> tuple[bool, bool, float]:
        fix = helm.after(pilot.start, card)
        blur = seat.pick(decision, range(_AS_GOOD))
        fouls = pilot.fouls(fix.pose, pilot.friends)
        return fouls, helm.is_aback(fix), demerits(helm, fix.pose, target) + blur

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
