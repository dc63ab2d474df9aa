"""Towing what cannot sail to where it can fight, and leaving it there."""

from orlop import Decision, Seat
from orlop.geometry.squares import distance
from orlop_rulesets.ship_of_the_line.aiming import carries
from orlop_rulesets.ship_of_the_line.catalogues import MANEUVERS, WEAPONS
from orlop_rulesets.ship_of_the_line.expectations import expected_kill
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.players.knowledge import enemies_near, known_battle
from orlop_rulesets.ship_of_the_line.players.positions import Predictor, position_of

CLOSE = 3
"""With an enemy this near, a battery's guns tell and a tug needs her own sails."""


def helpless_friend(seat: Seat[Battle], decision: Decision) -> str | None:
    battle = known_battle(seat)
    tug = battle.units[str(decision.unit)]
    loads = filter(None, decision.options)
    return next((id for id in loads if _worth_towing(battle, tug, battle.units[id])), None)


def once_arrived(seat: Seat[Battle], decision: Decision) -> bool:
    battle = known_battle(seat)
    tug = battle.units[str(decision.unit)]
    load = battle.rules.slots["towing.towing"].get(battle, tug)
    return not _worth_towing(battle, tug, load)


def _worth_towing(battle: Battle, tug: Ship, load: Ship) -> bool:
    """A prize is safe where she lies, and a friend with a maneuver left can sail herself."""
    helpless = load.in_action and load.lost.issuperset(MANEUVERS.of(battle))
    return helpless and _can_pull(battle, tug) and not _has_work(battle, load)


def _can_pull(battle: Battle, tug: Ship) -> bool:
    """Whether she has two safe maneuvers that a tow allows, and so can steer."""
    predictor, fastest = Predictor(battle, tug), battle.rules.settings["towing"]["fastest"]
    slow = [each for each in MANEUVERS.of(battle) if each <= fastest and each not in tug.lost]
    return sum(not predictor.after(position_of(tug), each).mishap for each in slow) >= min(
        2, fastest
    )


def _has_work(battle: Battle, load: Ship) -> bool:
    """Whether the nearest enemy is close, or so near that a weapon would do no better nearer."""
    enemies = enemies_near(battle, load.side, load.at)
    if not enemies:
        return False
    target, range_ = enemies[0], distance(load.at, enemies[0].at)
    for weapon in WEAPONS.of(battle):
        if carries(battle, load, weapon):
            now, nearer = (
                expected_kill(battle, load, target, each, weapon) for each in (range_, range_ - 1)
            )
            if 0 < now >= nearer:
                return True
    return range_ <= CLOSE
