"""The captain's answer to `helm`: which step the active ship takes, and when she fires."""

from typing import Any

from attrs import evolve

from orlop import Decision, Seat
from orlop.geometry import hexes
from orlop_rulesets.flying_colors.aiming import broadside_bearing
from orlop_rulesets.flying_colors.catalogues import ORDERS, figure
from orlop_rulesets.flying_colors.model import BROADSIDES, Battle, Ship
from orlop_rulesets.flying_colors.movement import why_not_take_step
from orlop_rulesets.flying_colors.players.estimates import best_aim
from orlop_rulesets.flying_colors.players.foes import hit_value, range_to_enemy, would_board
from orlop_rulesets.flying_colors.players.objectives import wants_full_sail
from orlop_rulesets.flying_colors.players.outlook import Outlook, RatedCourse
from orlop_rulesets.flying_colors.players.routes import FREE, JUST_TURNED, NEVER, Helm
from orlop_rulesets.flying_colors.steps import STEPS, TURNS

ADVICE = "helm:"
"""The prefix of tactics that may change the captain's answer to `helm`, given as the default.

That is how a plugin has the captain give the orders that its rule adds.
"""
ORDER = "order:"
"""The prefix of a tactic that says whether to give one order at once, before any course is set."""
_FULL_SAIL_BEYOND = 14


def answer_helm(seat: Seat[Battle], decision: Decision) -> Any:
    battle, tactics = seat.board, seat.player.tactics
    for order in ORDERS.of(battle):
        wanted = order in decision.options and tactics.get(ORDER + order)
        if wanted and wanted(seat, decision):
            return order
    choice = steer_or_fire(battle, battle.units[str(decision.unit)], decision.options)
    advised = Decision(
        decision.side, decision.unit, decision.kind, decision.options, choice, decision.question
    )
    for kind in tactics:
        if kind.startswith(ADVICE):
            advised.default = tactics[kind](seat, advised)
    return advised.default


def steer_or_fire(
    battle: Battle, ship: Ship, options: list[Any], making_for: str | None = None
) -> Any:
    """Follow the best course, and fire each broadside where it will do the most."""
    words = {option for option in options if isinstance(option, str)}
    attacks = [option for option in options if isinstance(option, dict)]
    course = None if words.isdisjoint(STEPS) else _best_course(battle, ship, words, making_for)
    if course and course.step == "end":
        course = None
    if shot := _best_shot(battle, ship, attacks, course):
        return shot
    for attack in attacks:
        if "grapple" in attack and would_board(battle, ship, battle.units[attack["grapple"]]):
            return attack
    if course:
        return course.step
    hurry = wants_full_sail(battle, ship, range_to_enemy(battle, ship) > _FULL_SAIL_BEYOND)
    sails = "set-full-sail" if hurry else "drop-full-sail"
    return sails if sails in words else options[0]


def _helm_of(battle: Battle, ship: Ship, offered: set[str]) -> Helm:
    """She is not told her earlier steps, so the limits are worked out from what is offered."""
    if offered.issuperset(TURNS):
        return FREE
    allowed = [
        side in offered or not why_not_take_step(battle, ship, side, ship.at) for side in TURNS
    ]
    if all(allowed):
        return JUST_TURNED if offered.isdisjoint(TURNS) else FREE
    if not (ship.points_left and why_not_take_step.is_hooked(battle)):
        return JUST_TURNED
    # The rules are asked about turns further on, in a copy of the battle where she has spent more.
    imagined = evolve(ship)
    later = battle.supposing(units=battle.units | {ship.id: imagined})

    def may_turn(side: str, spent: int) -> bool:
        imagined.points_spent = ship.points_spent + spent
        imagined.points_left = ship.points_left - spent
        imagined.at = hexes.stepped(ship.at, ship.heading, spent)
        return not why_not_take_step(later, imagined, side, imagined.at)

    def delay(side: str) -> int:
        if not may_turn(side, ship.points_left):
            return NEVER
        return next(spent for spent in range(1, ship.points_left + 1) if may_turn(side, spent))

    port, starboard = (0 if now else delay(side) for side, now in zip(TURNS, allowed, strict=True))
    return Helm(port, starboard)


def _best_course(
    battle: Battle, ship: Ship, words: set[str], making_for: str | None
) -> RatedCourse | None:
    outlook, helm = Outlook(battle, ship, making_for), _helm_of(battle, ship, words)
    course = outlook.best_course(ship.heading, ship.points_left, helm, words)
    if course and "hasten" in words:
        points = ship.points_left + figure(battle, "small-ship-points")
        faster = outlook.best_course(ship.heading, points, helm, words)
        if faster and faster.merit > course.merit:
            return faster._replace(step="hasten")
    return course


def _best_shot(
    battle: Battle, ship: Ship, attacks: list[dict[str, str]], course: RatedCourse | None
) -> dict[str, str] | None:
    """Among the broadsides that will get no better shot further on."""
    aims: dict[str, list[str]] = {}
    for attack in attacks:
        if "aim" in attack:
            aims.setdefault(attack["target"], []).append(attack["aim"])
    best, most = None, -1.0
    for id, offered in aims.items():
        target = battle.units[id]
        side = BROADSIDES.index(str(broadside_bearing(battle, ship, target)))
        if course is None or course.shots_now[side] >= course.shots[side]:
            worth, aim = best_aim(battle, ship, target, offered)
            if (worth := worth * hit_value(battle, target)) > most or best is None:
                best, most = {"target": id, "aim": aim}, worth
    return best
