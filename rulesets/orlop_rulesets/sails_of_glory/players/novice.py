"""The `novice` player, who closes with the nearest enemy and fires whenever a gun bears."""

from typing import Any

from orlop import Decision, Player, Seat
from orlop.geometry.open_table.plane import Point, Pose, angle_off, distance
from orlop_rulesets.sails_of_glory.gunnery import firepower
from orlop_rulesets.sails_of_glory.model import Battle, CardId
from orlop_rulesets.sails_of_glory.players.routes import Routes
from orlop_rulesets.sails_of_glory.players.steering import Navigator

DEGREES_PER_CENTIMETRE = 6
"""How much better the guns must bear, to be worth lying further off."""
CLOSE_ENOUGH = 10
EDGE_WEIGHT = 4
_AS_GOOD = 12
"""Two cards whose penalties differ by less than this may be chosen either way."""


def penalty(routes: Routes, pose: Pose, target: Point) -> float:
    """Out of range, make for the target. In range, lie close and broadside on."""
    if (range := distance(pose.at, target)) > routes.reach:
        askew = 90 + routes.swing_towards(pose, target)
    else:
        askew = abs(90 - abs(angle_off(pose, target)))
    astray = abs(range - CLOSE_ENOUGH) + EDGE_WEIGHT * routes.cramped(pose)
    return askew + DEGREES_PER_CENTIMETRE * astray


def steer(seat: Seat[Battle], decision: Decision) -> CardId:
    navigator = Navigator(seat, decision)
    enemy = navigator.nearest_enemy()
    target = navigator.expected(enemy).at if enemy else seat.board.middle
    routes = navigator.routes

    def faults(card: CardId) -> tuple[bool, bool, float]:
        position = routes.after(navigator.start, card)
        noise = seat.pick(decision, range(_AS_GOOD))
        fouls = navigator.fouls(position.pose, navigator.friends)
        return fouls, routes.is_aback(position), penalty(routes, position.pose, target) + noise

    return navigator.safest(sorted(navigator.cards, key=faults))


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
