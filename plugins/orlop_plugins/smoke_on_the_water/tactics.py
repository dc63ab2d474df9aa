"""What the captain does with the choices that these rules add."""

from typing import Any

from orlop import Decision, Player, Seat
from orlop.geometry.open_table.plane import Pose, angle_off, distance
from orlop_rulesets.smoke_on_the_water import drifting, handling
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.orders import ship_of

_DOWNSTREAM = 20
"""The degrees either side of the current within which a torpedo may find an enemy."""
_TURNS_ADRIFT = 10


def _helpless(battle: Battle, ship: Ship) -> bool:
    return ship.aground or ship.machinery_hits >= handling.level_of(battle, ship.rated_speed)


def _tow(seat: Seat[Battle], decision: Decision) -> Any:
    battle = seat.board
    return next((id for id in decision.options if id and _helpless(battle, battle.units[id])), None)


def _cast_off(seat: Seat[Battle], decision: Decision) -> bool:
    battle = seat.board
    towed_by = battle.rules.slots["towing.towed_by"]
    loads = (
        s for s in battle.units.values() if towed_by.get(battle, s) is ship_of(battle, decision)
    )
    return not any(_helpless(battle, load) for load in loads)


def _release(seat: Seat[Battle], decision: Decision) -> bool:
    battle, ship = seat.board, ship_of(seat.board, decision)
    adrift = Pose(ship.at, drifting.stream_heading(battle))
    return any(
        abs(angle_off(adrift, enemy.at)) <= _DOWNSTREAM
        and distance(ship.at, enemy.at) <= _TURNS_ADRIFT * drifting.stream(battle)
        for enemy in battle.enemies_in_sight(ship)
    )


CAPTAIN = Player(
    "captain",
    "",
    {"tow": _tow, "cast_off": _cast_off, "release": _release},
    knows=["torpedoes", "towing"],
)
