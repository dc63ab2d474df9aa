"""The captain's conduct of the campaign, which is won by the points that are banked."""

from typing import Any

from orlop import Decision, Seat
from orlop_rulesets.flying_colors.advice import should_run
from orlop_rulesets.flying_colors.model import LOST, Battle
from orlop_rulesets.flying_colors.strength import soundness

_CRIPPLED = 0.5
_WORTH_A_POINT = 0.8


def withdraw(seat: Seat[Battle], decision: Decision) -> Any:
    """Save a crippled ship for the next battle, or any ship of a beaten fleet."""
    battle = seat.board
    ships = (battle.units[id] for id in decision.options if id)
    going = (s for s in ships if should_run(battle, s) or soundness(battle, s) < _CRIPPLED)
    return next((ship.id for ship in going), None)


def refit(seat: Seat[Battle], decision: Decision) -> Any:
    """Repair the badly hurt, and bank the rest."""
    battle = seat.board
    fleet = (ship for ship in battle.units.values() if ship.side == seat.side)
    hurt = any(
        ship.status not in LOST and soundness(battle, ship) < _WORTH_A_POINT for ship in fleet
    )
    return "repair" if hurt and "repair" in decision.options else None


def worst_hurt(seat: Seat[Battle], decision: Decision) -> Any:
    ships = filter(None, decision.options)
    return min(ships, key=lambda id: soundness(seat.board, seat.board.units[id]), default=None)
