"""What the computer players do with the choices that these rules add."""

from typing import Any

from orlop import Decision, Player, Seat
from orlop_rulesets.form_line_of_battle.damage import firepower
from orlop_rulesets.form_line_of_battle.drifting import held_fast
from orlop_rulesets.form_line_of_battle.model import Battle
from orlop_rulesets.form_line_of_battle.players.novice import nearest_enemy


def send_boats(seat: Seat[Battle], decision: Decision) -> Any:
    """Send boats against a smaller enemy that cannot get away: boarders first, and then guns."""
    battle = seat.board
    ship = battle.units[str(decision.unit)]
    enemy = nearest_enemy(battle, ship)
    if enemy and held_fast(battle, enemy) and firepower(battle, enemy) < firepower(battle, ship):
        return next((load for load in ("crew", "firepower") if load in decision.options), None)
    return None


def reinforce(seat: Seat[Battle], decision: Decision) -> Any:
    """An empty boat that finds itself alongside a friend goes back with more boarders."""
    return "crew" if "crew" in decision.options else None


_BOAT_WORK = {"lower_boat": send_boats, "embark": reinforce}
NOVICE = Player("novice", "", _BOAT_WORK, knows=["ships-boats"])
CAPTAIN = Player("captain", "", _BOAT_WORK, knows=["ships-boats"])
