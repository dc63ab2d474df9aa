"""The `novice` player: a fixed, simple policy to measure others against."""

from typing import Any

from orlop import Decision, Player, Seat
from orlop_rulesets.ship_of_the_line.aiming import Order, Shots
from orlop_rulesets.ship_of_the_line.courses import safety
from orlop_rulesets.ship_of_the_line.model import Battle

REACH = 6


def any_safe_maneuver(seat: Seat[Battle], decision: Decision) -> Any:
    battle, options = seat.board, decision.options
    is_safe = safety(battle, battle.units[decision.unit or ""])
    # A second draw among the safe ones, after an unsafe first, leaves them all equally likely.
    if is_safe(first := seat.pick(decision, options)):
        return first
    maneuvers = list(filter(is_safe, options)) or [n for n in options if isinstance(n, int)]
    return seat.pick(decision, maneuvers or [decision.default])


def everything_at_the_nearest(seat: Seat[Battle], decision: Decision) -> Order | None:
    shots: Shots = decision.options
    for aim in shots.aims_within(REACH):
        if order := shots.everything_at(aim):
            return order
    return None


def first_enemy_alongside(seat: Seat[Battle], decision: Decision) -> Any:
    return next(filter(None, decision.options), None)


NOVICE = Player(
    "novice",
    "Sails at random in safe water, fires at the nearest enemy, and always grapples.",
    {
        "maneuver": any_safe_maneuver,
        "fire": everything_at_the_nearest,
        "grapple": first_enemy_alongside,
    },
)
