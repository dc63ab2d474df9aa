"""The `captain` player, who weighs what each move and each shot can be expected to do."""

from itertools import groupby
from operator import attrgetter
from typing import Any

from orlop import Decision, Player, Seat
from orlop_rulesets.smoke_on_the_water import drifting, handling, salvos
from orlop_rulesets.smoke_on_the_water.model import NO_INSTRUCTION, Battle
from orlop_rulesets.smoke_on_the_water.orders import ship_of
from orlop_rulesets.smoke_on_the_water.players import estimates, helm
from orlop_rulesets.smoke_on_the_water.salvos import Salvo

_TURNS_AFLOAT = 4
"""With no longer than this before she sinks, nothing comes before her leaks."""
_CLOSE_BANDS = ("point-blank", "short")


def _instruct(seat: Seat[Battle], decision: Decision) -> str:
    battle, ship, options = seat.board, ship_of(seat.board, decision), decision.options
    if "stop-leaks" in options and ship.flotation <= _TURNS_AFLOAT * ship.flooding:
        return "stop-leaks"
    enemy = battle.nearest_enemy(ship) if "board" in options else None
    if enemy and estimates.boarding_gain(battle, ship, enemy) > 0:
        return "board"
    wanted = ["stop-leaks", "repair"]
    if handling.top_speed(battle, ship) > 0:
        wanted.append("weigh")
    elif drifting.drift(battle, ship) > 0:
        wanted.append("anchor")
    return str(next((id for id in (*wanted, NO_INSTRUCTION) if id in options), decision.default))


def _fire(seat: Seat[Battle], decision: Decision) -> Any:
    """The most damage, counted for more against a ship that is nearer to being beaten."""
    choice, most = decision.default, 0.0
    for target, loads in groupby(salvos.offered_in(decision).in_range(), attrgetter("target")):
        harm, salvo = estimates.best_of(seat.board, list(loads))
        if not _worth_the_risk(seat.board, salvo, harm):
            continue
        if (merit := harm * (2 - target.hull / target.full_hull)) > most:
            choice, most = salvo.option, merit
    return choice


def _worth_the_risk(battle: Battle, salvo: Salvo, harm: float) -> bool:
    """She saves her guns from a distant shot that would do little, if she can go nearer."""
    if salvo.band in _CLOSE_BANDS or harm > estimates.misfire_cost(battle, salvo):
        return True
    return not handling.can_move(battle, salvo.firer)


def _board(seat: Seat[Battle], decision: Decision) -> str:
    battle, ship = seat.board, ship_of(seat.board, decision)
    ids: list[str] = decision.options
    return max(ids, key=lambda id: estimates.boarding_gain(battle, ship, battle.units[id]))


CAPTAIN = Player(
    "captain",
    "Brings the most guns to bear on the thinnest armour, rams, and boards where it pays.",
    {
        "speed": helm.speed,
        "manoeuvre": helm.manoeuvre,
        "instruction": _instruct,
        "fire": _fire,
        "board": _board,
    },
    adapts=True,
)
