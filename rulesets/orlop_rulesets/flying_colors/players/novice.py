"""The `novice` player, who steers for the nearest enemy and fires when she is close."""

from typing import Any

from orlop import Decision, Player, Seat
from orlop.geometry import hexes
from orlop_rulesets.flying_colors.fleet import distance, nearest_enemy
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.terrain import hazardous

CLOSE = 2
_LOOK_AHEAD = 3


def close_and_fight(seat: Seat[Battle], decision: Decision) -> Any:
    battle, options = seat.board, decision.options
    ship = battle.units[str(decision.unit)]
    shots = [each for each in options if isinstance(each, dict) and each.get("aim") == "hull"]
    shots.sort(key=lambda shot: distance(battle, ship, battle.units[shot["target"]]))
    if shots and (
        not ship.points_left or distance(battle, ship, battle.units[shots[0]["target"]]) <= CLOSE
    ):
        return shots[0]
    if (target := nearest_enemy(battle, ship)) is None:
        return decision.default
    course = min(hexes.HEADINGS, key=lambda heading: _drawbacks(battle, ship, target, heading))
    turn = "starboard" if (course - ship.heading) % 6 <= 3 else "port"
    clear = not hazardous(battle, hexes.stepped(ship.at, ship.heading))
    preferred = [turn] * (course != ship.heading) + ["back"] * (
        not clear or distance(battle, ship, target) <= 1
    )
    preferred += [] if clear else ["port", "starboard", "slip-port", "slip-starboard"]
    return next(
        (step for step in (*preferred, "drop-full-sail") if step in options), decision.default
    )


def _drawbacks(battle: Battle, ship: Ship, target: Ship, heading: int) -> tuple[bool, int, int]:
    """First keep out of the wind and off the land. Then close, or when close, lie broadside on."""
    path = (hexes.stepped(ship.at, heading, hexes_on) for hexes_on in range(1, _LOOK_AHEAD + 1))
    unsafe = hexes.points_between(heading, battle.wind) == 3 or any(
        hazardous(battle, hex) for hex in path
    )
    ahead, _ = hexes.ahead_and_abeam(ship.at, heading, target.at)
    away = abs(ahead) if distance(battle, ship, target) <= CLOSE else -ahead
    return unsafe, away, hexes.points_between(heading, ship.heading)


def finish_the_tack(seat: Seat[Battle], decision: Decision) -> str:
    battle = seat.board
    ship = battle.units[str(decision.unit)]
    target = nearest_enemy(battle, ship) or ship
    return "port" if hexes.ahead_and_abeam(ship.at, ship.heading, target.at)[1] < 0 else "starboard"


NOVICE = Player(
    "novice",
    "Steers for the nearest enemy, and fires at her hull.",
    {"helm": close_and_fight, "tack": finish_the_tack},
)
