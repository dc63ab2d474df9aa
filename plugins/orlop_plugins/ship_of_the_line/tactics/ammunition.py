"""Choosing between round shot, hot shot, chain shot and any other kind that a rule adds."""

from attrs import evolve

from orlop import Decision, Seat
from orlop_rulesets.ship_of_the_line.aiming import Aim, Shots
from orlop_rulesets.ship_of_the_line.catalogues import GUNS
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.orders import maneuvers
from orlop_rulesets.ship_of_the_line.players.boarding import prospects_against
from orlop_rulesets.ship_of_the_line.players.estimates import loss, mean_damage, stake
from orlop_rulesets.ship_of_the_line.players.knowledge import enemies_near, known_battle
from orlop_rulesets.ship_of_the_line.players.targeting import best_aims

BURNT_GUN = 2.5
"""The damage that one burnt gun is as bad as: other damage falls mostly on the rigging."""
HARMLESS = 4
"""An enemy outgunned this many times over is worth the delay of taking her whole."""


def best_shot(seat: Seat[Battle], decision: Decision) -> str:
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]
    enemies = enemies_near(battle, ship.side, ship.at)
    aims = list(best_aims(battle, Shots(battle, ship, enemies, None)))
    if (
        "chain" in decision.options
        and len(aims) == 1
        and _worth_crippling(battle, ship, aims[0][2])
    ):
        return "chain"

    def worth(shot: str) -> float:
        loaded = evolve(ship, shot=shot)
        gained = sum(
            loss(battle, target, mean_damage(battle, loaded, target, range_, arc))
            for range_, arc, target in aims
        )
        return gained - (_cost_of_heating(battle, ship, aims) if shot == "hot" else 0)

    kinds: list[str] = decision.options
    return max(kinds, key=worth)


def _worth_crippling(battle: Battle, ship: Ship, target: Ship) -> bool:
    """Chain shot stops a beaten ship without sinking her, and a prize scores double."""
    return (
        target.gun_dice * HARMLESS <= ship.gun_dice
        and len(maneuvers(battle, ship)) > len(maneuvers(battle, target)) > 0
        and prospects_against(battle, ship, target) > stake(battle, target)
    )


def _cost_of_heating(battle: Battle, ship: Ship, aims: list[Aim]) -> float:
    if ship.hull == "fort" or "hot-shot" not in battle.rules.settings:
        return 0
    lost_on = battle.rules.settings["hot-shot"]["lost_on"]
    sides = next(iter(GUNS.of(battle).values())).sides
    burnt = sum(ship.guns[arc] for _, arc, _ in aims) * lost_on / sides
    return loss(battle, ship, BURNT_GUN * burnt)
