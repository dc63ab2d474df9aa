"""How the `captain` uses chain and grapeshot."""

from typing import Any

from orlop import Decision, Player, Seat
from orlop_rulesets.sails_of_glory.model import BROADSIDES, Battle, ShotId
from orlop_rulesets.sails_of_glory.players.targeting import Targeting
from orlop_rulesets.sails_of_glory.reloading import common_shot, shot_known

_SURE_OF_THE_RANGE = 0.75
"""A shot that carries less far is loaded only if it still looks better at this discount."""


def load(seat: Seat[Battle], decision: Decision) -> Any:
    """Whatever promises most in the next two turns."""
    targeting, broadside = Targeting(seat, decision), decision.kind.removeprefix("load_")

    def merit(shot: ShotId) -> float:
        trust = 1 if shot == decision.default else _SURE_OF_THE_RANGE
        return trust * targeting.prospect(broadside, shot, turns=2)

    return max(decision.options, key=merit)


def fire_off(seat: Seat[Battle], decision: Decision) -> Any:
    """Waste a short-ranged shot, when no enemy will come within its reach in two turns."""
    battle = seat.board
    ship = battle.units[str(decision.unit)]
    for broadside in filter(None, decision.options):
        shot = shot_known(battle, seat.secrets, ship, broadside)
        if shot != common_shot(battle) and not Targeting(seat, decision).prospect(
            broadside, shot, turns=2
        ):
            return broadside
    return None


CAPTAIN = Player(
    "captain",
    "",
    {"fire_off": fire_off} | {f"load_{side}": load for side in BROADSIDES},
    knows=["ammunition"],
)
