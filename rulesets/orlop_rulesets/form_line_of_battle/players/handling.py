"""How a ship handles, as plain data, and the moves that are then likely to be open to her."""

import math
from typing import NamedTuple

from attrs import evolve

from orlop.geometry.open_table.plane import round_a_circle, turn_between
from orlop.kit import Rulebook
from orlop_rulesets.age_of_sail import pace
from orlop_rulesets.form_line_of_battle.catalogues import ATTITUDES, rig, sailing_class_of
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.movement import (
    movement_dice,
    speed_percent,
    why_not_move,
    with_pace,
)
from orlop_rulesets.form_line_of_battle.orders import slowest_percent
from orlop_rulesets.form_line_of_battle.wind import attitudes_by_degree, why_not_steer

STEP = 15
"""The degrees between two of the headings that the captain tells apart."""
HEADINGS = 360 // STEP
"""They are numbered clockwise from the wind."""
THROWS = (-1.1, 0, 1.1)
"""A poor, an average and a good throw, in standard deviations. Each is as likely."""
MEAN_OF_A_DIE = 3.5
_VARIANCE_OF_A_DIE = 35 / 12

Dice = tuple[int | None, ...]
"""Her movement dice on each heading, or None if she cannot steer it."""


class Handling(NamedTuple):
    """All that settles where a ship can go."""

    dice: Dice
    speed_percent: int = 0
    slowest_percent: int = 0
    turns: tuple[int, ...] = ()
    swing: int = 0
    rowed: bool = False


HELD = Handling((0,) * HEADINGS)
"""For a ship that cannot move under control."""


class Move(NamedTuple):
    """The centimetres that she goes ahead and to starboard, and the heading that she ends on."""

    ahead: float
    right: float
    heading: int


def nearest_heading(degrees_off_the_wind: int) -> int:
    return (degrees_off_the_wind + STEP // 2) // STEP % HEADINGS


def _attitudes_by_heading(rules: Rulebook) -> list[str]:
    chart = rules.derive(attitudes_by_degree)
    return [chart[abs(turn_between(0, degrees))] for degrees in range(0, 360, STEP)]


def is_held(battle: Battle, ship: Ship) -> bool:
    return ship.anchored or why_not_move(battle, ship) is not None


def handling_of(battle: Battle, ship: Ship) -> Handling:
    """How she handles now, under the rules in force."""
    if is_held(battle, ship):
        return HELD
    known, her_rig = battle.rules.derive(_dice_by_rig), rig(battle, ship)
    if known is None:
        dice = _dice_by_heading(battle, ship)
    else:
        dice = known.get(her_rig) or known.setdefault(her_rig, _dice_by_heading(battle, ship))
    sailing = sailing_class_of(battle, ship)
    return Handling(
        dice,
        speed_percent(battle, ship),
        slowest_percent(battle, ship),
        sailing.turns,
        sailing.swing,
        her_rig == "oared",
    )


def _dice_by_rig(rules: Rulebook) -> dict[str, Dice] | None:
    """None if a rule may give two ships of one rig different dice."""
    hooked = any(point.is_hooked(rules) for point in (why_not_steer, movement_dice, pace))
    return None if hooked else {}


def _dice_by_heading(battle: Battle, ship: Ship) -> Dice:
    """The rules are asked about a twin of her, laid in each attitude in turn."""
    dice: dict[str, int] = {}
    twin = evolve(ship)
    for attitude in ATTITUDES.of(battle).values():
        twin.heading = (battle.wind + attitude.begins) % 360
        if why_not_steer(battle, twin, attitude.id) is None:
            dice[attitude.id] = with_pace(battle, twin, movement_dice(battle, twin))
    return tuple(map(dice.get, battle.rules.derive(_attitudes_by_heading)))


def likely_moves(handling: Handling, heading: int, throw: float) -> list[Move]:
    """Her choices after one of the `THROWS`. There is always one."""
    dice = handling.dice[heading]
    if dice is None:
        return [Move(0, 0, each) for each in _falls_off_to(handling, heading)]
    dice = max(1, dice)
    thrown = dice * MEAN_OF_A_DIE + throw * math.sqrt(dice * _VARIANCE_OF_A_DIE)
    way = thrown * handling.speed_percent / 100
    lengths = (way, way * handling.slowest_percent / 100, *[0] * handling.rowed)
    least = min(handling.turns, default=0)
    return [
        Move(*round_a_circle(length, turn), (heading + nearest_heading(turn)) % HEADINGS)
        for turn in _open_turns(handling, heading)
        for length in lengths
        if handling.rowed or abs(turn) <= max(length * handling.swing, least)
    ]


def _open_turns(handling: Handling, heading: int) -> list[int]:
    def is_open(side: int, size: int) -> bool:
        swept = (heading + side * step for step in range(nearest_heading(size) + 1))
        return all(handling.dice[each % HEADINGS] is not None for each in swept)

    return [0, *(side * size for size in handling.turns for side in (-1, 1) if is_open(side, size))]


def _falls_off_to(handling: Handling, heading: int) -> list[int]:
    """The nearest heading that she can steer, or both if she is head to wind."""
    for step in range(HEADINGS // 2 + 1):
        either_way = ((heading - step) % HEADINGS, (heading + step) % HEADINGS)
        if found := [each for each in either_way if handling.dice[each] is not None]:
            return found
    return [heading]
