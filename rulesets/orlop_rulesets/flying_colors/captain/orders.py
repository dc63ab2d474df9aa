"""The captain's choices away from the helm."""

from typing import Any

from orlop import Decision, Seat
from orlop.geometry import hexes
from orlop_rulesets.flying_colors.arcs import bearing_in_one_hex
from orlop_rulesets.flying_colors.captain.cells import AHEAD
from orlop_rulesets.flying_colors.captain.outlook import Outlook, sea_room
from orlop_rulesets.flying_colors.chart import hazardous, nearest_enemy, sighted
from orlop_rulesets.flying_colors.condition import hull_left
from orlop_rulesets.flying_colors.melee import melee_strength
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.steps import TURNS

_CLOSE_ACTION = 4
_POINTS_AFTER_A_TACK = 1


def ship_of(seat: Seat[Battle], decision: Decision) -> Ship:
    return seat.board.units[str(decision.unit)]


def fleet_of(seat: Seat[Battle]) -> list[Ship]:
    return [ship for ship in seat.board.ships_in_action() if ship.side == seat.side]


def fall_off(seat: Seat[Battle], decision: Decision) -> Any:
    ship = ship_of(seat, decision)
    outlook = Outlook(seat.board, ship)

    def merit(side: str) -> float:
        heading = hexes.turned(ship.heading, TURNS[side])
        plan = outlook.best_plan(heading, _POINTS_AFTER_A_TACK, past=(side,))
        return plan.merit if plan else 0.0

    return max(decision.options, key=merit)


def pass_an_end(seat: Seat[Battle], decision: Decision) -> str:
    """The stern, unless only the bow would bring a loaded broadside to bear."""
    ship = ship_of(seat, decision)
    other = nearest_enemy(seat.board, ship) or ship
    (astern,) = bearing_in_one_hex(ship.heading, other.heading, "stern").broadsides
    return "bow" if ship.fired == (astern,) else "stern"


def take_the_weather_gauge(seat: Seat[Battle], decision: Decision) -> Any:
    """Begin in clear water, as far to windward as may be, and then near the enemy."""
    battle = seat.board
    enemies = sighted(battle, ship_of(seat, decision))
    goal = enemies[0].at if enemies else decision.default

    def demerits(hex: str) -> tuple[int, int]:
        around = (hexes.stepped(hex, heading) for heading in hexes.HEADINGS)
        leeway, _ = hexes.ahead_and_abeam(goal, battle.wind, hex)
        foul = 6 * hazardous(battle, hex) + sum(hazardous(battle, each) for each in around)
        return foul, leeway + 2 * hexes.distance(goal, hex)

    return min(decision.options, key=demerits)


def head_for_the_enemy(seat: Seat[Battle], decision: Decision) -> Any:
    outlook = Outlook(seat.board, ship_of(seat, decision))
    return max(
        decision.options,
        key=lambda heading: outlook.ending((AHEAD[heading], heading)),
    )


def choose_who_starts(seat: Seat[Battle], decision: Decision) -> str:
    """Strike first in close action. Until then, see the enemy's move before making one."""
    battle = seat.board
    close = any(sea_room(battle, ship) <= _CLOSE_ACTION for ship in fleet_of(seat))
    return seat.side if close else battle.enemy_of(seat.side)


def nearest_first(seat: Seat[Battle], decision: Decision) -> Any:
    """A ship in action fires before she is hit, and the van clears the way for the rear."""
    return min(decision.options, key=lambda id: sea_room(seat.board, seat.board.units[id]))


def shift_flag(seat: Seat[Battle], decision: Decision) -> Any:
    """To the stoutest ship in reach, if she is sounder than this one."""
    battle, ship = seat.board, ship_of(seat, decision)
    havens = [battle.units[id] for id in decision.options if id]
    best = max(havens, key=lambda other: hull_left(battle, other), default=None)
    if best and (ship.status != "afloat" or hull_left(battle, best) > hull_left(battle, ship)):
        return best.id
    return None


def cut_free(seat: Seat[Battle], decision: Decision) -> bool:
    battle, ship = seat.board, ship_of(seat, decision)
    boarders = (other for other in sighted(battle, ship) if other.id in ship.grapples)
    return any(melee_strength(battle, other) >= melee_strength(battle, ship) for other in boarders)
