"""The captain's conduct of one ship's activation."""

from functools import cache
from typing import Any

from attrs import evolve

from orlop import Decision, Seat
from orlop_rulesets.flying_colors.arcs import broadside_bearing
from orlop_rulesets.flying_colors.captain.odds import worth_of_shot
from orlop_rulesets.flying_colors.captain.outlook import (
    Outlook,
    Plan,
    Turns,
    prize,
    sea_room,
    would_board,
)
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.model import BROADSIDES, Battle, Ship
from orlop_rulesets.flying_colors.movement import why_not_take_step
from orlop_rulesets.flying_colors.steps import STEPS, TURNS

ADVICE = "helm:"
"""A tactic whose kind starts so is shown each choice at the helm as the default, and may change it.

That is how a plugin has the captain give the orders that its rule adds.
"""
_FULL_SAIL_BEYOND = 14


def take_the_helm(seat: Seat[Battle], decision: Decision) -> Any:
    choice = steer_or_fire(seat.board, seat.board.units[str(decision.unit)], decision.options)
    for kind, advise in seat.player.tactics.items():
        if kind.startswith(ADVICE):
            choice = advise(seat, evolve(decision, default=choice))
    return choice


def steer_or_fire(battle: Battle, ship: Ship, options: list[Any]) -> Any:
    """Follow the best course, and fire each broadside where it will do the most."""
    words = [option for option in options if isinstance(option, str)]
    attacks = [option for option in options if isinstance(option, dict)]
    plan, now = None, (0.0, 0.0)
    if any(step in words for step in STEPS):
        outlook = Outlook(battle, ship)
        plan, now = _plan(battle, ship, outlook, words), outlook.shots((0, ship.heading))
    moving = plan is not None and plan.step != "end"
    shots = [attack for attack in attacks if "aim" in attack]
    if plan and moving:
        ripe = [side for n, side in enumerate(BROADSIDES) if now[n] >= plan.shots[n]]
        shots = [
            shot
            for shot in shots
            if broadside_bearing(battle, ship, battle.units[shot["target"]]) in ripe
        ]
    if shots:
        return max(shots, key=lambda shot: _worth(battle, ship, shot))
    for attack in attacks:
        if "grapple" in attack and would_board(battle, ship, battle.units[attack["grapple"]]):
            return attack
    if plan and moving:
        return plan.step
    sails = "set-full-sail" if sea_room(battle, ship) > _FULL_SAIL_BEYOND else "drop-full-sail"
    return sails if sails in words else options[0]


def turns_allowed(battle: Battle, ship: Ship) -> Turns:
    """Asks the rules about turns further on, in a copy of the battle where she has spent more."""
    if "take_step" not in battle.rules.hooked:
        return lambda side, spent: True
    twin = evolve(ship)
    later = battle.supposing(units=battle.units | {ship.id: twin})

    @cache
    def allowed(side: str, spent: int) -> bool:
        twin.points_spent, twin.points_left = ship.points_spent + spent, ship.points_left - spent
        return not why_not_take_step(later, twin, side, ship.at)

    return allowed


def _plan(battle: Battle, ship: Ship, outlook: Outlook, words: list[str]) -> Plan | None:
    turns = turns_allowed(battle, ship)
    # She is not told her earlier steps, but a turn that is allowed and not offered has been made.
    turned = TURNS.keys().isdisjoint(words) and any(turns(side, 0) for side in TURNS)
    past = ("port",) * turned
    plan = outlook.best_plan(ship.heading, ship.points_left, turns, words, past)
    if plan and "hasten" in words:
        points = ship.points_left + figure(battle, "small-ship-points")
        faster = outlook.best_plan(ship.heading, points, turns, words, past)
        if faster and faster.merit > plan.merit:
            return faster._replace(step="hasten")
    return plan


def _worth(battle: Battle, ship: Ship, shot: dict[str, str]) -> float:
    target = battle.units[shot["target"]]
    return prize(battle, target) * worth_of_shot(battle, ship, target, shot["aim"])
