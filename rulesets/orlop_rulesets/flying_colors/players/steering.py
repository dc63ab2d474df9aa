"""The captain's answer to `helm`: which step the active ship takes, and when she fires."""

from functools import cache
from typing import Any

from attrs import evolve

from orlop import Decision, Seat
from orlop_rulesets.flying_colors.aiming import broadside_bearing
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.model import BROADSIDES, Battle, Ship
from orlop_rulesets.flying_colors.movement import why_not_take_step
from orlop_rulesets.flying_colors.players.estimates import worth_of_shot
from orlop_rulesets.flying_colors.players.objectives import wants_full_sail, worth_of_aim
from orlop_rulesets.flying_colors.players.outlook import (
    Outlook,
    RatedCourse,
    Turns,
    hit_value,
    range_to_enemy,
    would_board,
)
from orlop_rulesets.flying_colors.steps import STEPS, TURNS

ADVICE = "helm:"
"""The prefix of tactics that may change the captain's answer to `helm`, given as the default.

That is how a plugin has the captain give the orders that its rule adds.
"""
_FULL_SAIL_BEYOND = 14


def answer_helm(seat: Seat[Battle], decision: Decision) -> Any:
    choice = steer_or_fire(seat.board, seat.board.units[str(decision.unit)], decision.options)
    for kind, advise in seat.player.tactics.items():
        if kind.startswith(ADVICE):
            choice = advise(seat, evolve(decision, default=choice))
    return choice


def steer_or_fire(battle: Battle, ship: Ship, options: list[Any]) -> Any:
    """Follow the best course, and fire each broadside where it will do the most."""
    words = [option for option in options if isinstance(option, str)]
    attacks = [option for option in options if isinstance(option, dict)]
    course, now = None, (0.0, 0.0)
    if any(step in words for step in STEPS):
        outlook = Outlook(battle, ship)
        course, now = _best_course(battle, ship, outlook, words), outlook.shots((0, ship.heading))
    moving = course is not None and course.step != "end"
    shots = [attack for attack in attacks if "aim" in attack]
    if course and moving:
        best_now = [side for n, side in enumerate(BROADSIDES) if now[n] >= course.shots[n]]
        shots = [
            shot
            for shot in shots
            if broadside_bearing(battle, ship, battle.units[shot["target"]]) in best_now
        ]
    if shots:
        return max(shots, key=lambda shot: _worth(battle, ship, shot))
    for attack in attacks:
        if "grapple" in attack and would_board(battle, ship, battle.units[attack["grapple"]]):
            return attack
    if course and moving:
        return course.step
    hurry = wants_full_sail(battle, ship, range_to_enemy(battle, ship) > _FULL_SAIL_BEYOND)
    sails = "set-full-sail" if hurry else "drop-full-sail"
    return sails if sails in words else options[0]


def turns_allowed(battle: Battle, ship: Ship) -> Turns:
    """Asks the rules about turns further on, in a copy of the battle where she has spent more."""
    if not why_not_take_step.is_hooked(battle):
        return lambda side, spent: True
    imagined = evolve(ship)
    later = battle.supposing(units=battle.units | {ship.id: imagined})

    @cache
    def allowed(side: str, spent: int) -> bool:
        imagined.points_spent, imagined.points_left = (
            ship.points_spent + spent,
            ship.points_left - spent,
        )
        return not why_not_take_step(later, imagined, side, ship.at)

    return allowed


def _best_course(
    battle: Battle, ship: Ship, outlook: Outlook, words: list[str]
) -> RatedCourse | None:
    turns = turns_allowed(battle, ship)
    # She is not told her earlier steps, but a turn that is allowed and not offered has been made.
    turned = TURNS.keys().isdisjoint(words) and any(turns(side, 0) for side in TURNS)
    past = ("port",) * turned
    course = outlook.best_course(ship.heading, ship.points_left, turns, words, past)
    if course and "hasten" in words:
        points = ship.points_left + figure(battle, "small-ship-points")
        faster = outlook.best_course(ship.heading, points, turns, words, past)
        if faster and faster.merit > course.merit:
            return faster._replace(step="hasten")
    return course


def _worth(battle: Battle, ship: Ship, shot: dict[str, str]) -> float:
    target = battle.units[shot["target"]]
    worth = hit_value(battle, target) * worth_of_shot(battle, ship, target, shot["aim"])
    return worth * worth_of_aim(battle, ship, target, shot["aim"])
