"""What the captain does with the choices that these rules add."""

from orlop import Decision, Player, Seat
from orlop.geometry.open_table.plane import Pose, angle_off, distance
from orlop_plugins.smoke_on_the_water import salvage
from orlop_rulesets.smoke_on_the_water import drifting
from orlop_rulesets.smoke_on_the_water.model import Battle
from orlop_rulesets.smoke_on_the_water.orders import ship_of
from orlop_rulesets.smoke_on_the_water.players import helm

_DOWNSTREAM = 20
"""The degrees either side of the current within which a torpedo may find an enemy."""
_TURNS_ADRIFT = 10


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
    {
        helm.ERRAND: salvage.errand,
        "tow": salvage.tow,
        "cast_off": salvage.cast_off,
        "release": _release,
    },
    knows=["torpedoes", "towing"],
)
