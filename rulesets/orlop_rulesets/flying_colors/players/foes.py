"""How the captain sizes up an enemy."""

from attrs import define

from orlop.geometry import hexes
from orlop_rulesets.flying_colors import gunnery
from orlop_rulesets.flying_colors.advice import target_worth
from orlop_rulesets.flying_colors.boarding import melee_strength
from orlop_rulesets.flying_colors.condition import counter_of, hull_left
from orlop_rulesets.flying_colors.fleet import distance, sighted
from orlop_rulesets.flying_colors.model import BROADSIDES, Battle, Ship
from orlop_rulesets.flying_colors.players.aspects import (
    LONGEST_SHOT,
    OUT_OF_RANGE,
    Chart,
    chart_round,
)
from orlop_rulesets.flying_colors.players.cells import Cell, Place, cell_of, place_of
from orlop_rulesets.flying_colors.players.estimates import Guns, guns_of
from orlop_rulesets.flying_colors.players.objectives import anchorage_to_regain
from orlop_rulesets.flying_colors.players.prizes import prize_money
from orlop_rulesets.flying_colors.strength import soundness

_WRECK = 0.7
_BOARDING_EDGE = 2
_CLEAR_LEAD = 4
"""In hull hits."""
_WATCHED = 3


@define
class Foe:
    """An enemy, as one ship sees her."""

    ship: Ship
    at: Cell
    """An offset from the ship's own cell."""
    chart: Chart
    guns: Guns
    guns_against: Guns
    """The ship's own, when she fires at this enemy."""
    hit_value: float
    reach: list[int]
    """The range that the rules allow each of the ship's broadsides at this enemy, or -1."""

    def best_shot(self, place: Place) -> float:
        """What the ship's guns could do to her from there."""
        return self.guns_against[self.chart.either.get(place - place_of(self.at, 0), OUT_OF_RANGE)]


def watched(battle: Battle, ship: Ship) -> list[Ship]:
    """The few enemies that matter most to her, the chief first."""
    enemies = sighted(battle, ship)
    if len(enemies) > 1:
        enemies.sort(
            key=lambda other: (
                hexes.distance(ship.at, other.at)
                - 4 * hit_value(battle, other)
                + 4 * counter_of(battle, other).fixed
            )
        )
    return enemies[:_WATCHED]


def size_up(battle: Battle, ship: Ship, other: Ship) -> Foe:
    def reach(broadside: str) -> int:
        if not gunnery.why_not_fire(battle, ship, other, 2, broadside):
            return LONGEST_SHOT
        return -1 if gunnery.why_not_fire(battle, ship, other, 1, broadside) else 1

    return Foe(
        other,
        cell_of(other.at) - cell_of(ship.at),
        chart_round(other.heading, battle.wind),
        guns_of(battle, other, ship),
        guns_of(battle, ship, other),
        hit_value(battle, other),
        [reach(broadside) for broadside in BROADSIDES],
    )


def hit_value(battle: Battle, target: Ship) -> float:
    """What a hit on her is worth. It rises with her damage, so that a fleet fires at one ship
    until she is sinking.
    """
    usual = 2 - soundness(battle, target) if hull_left(battle, target) > 0 else _WRECK
    return usual * target_worth(battle, target)


def would_board(battle: Battle, ship: Ship, target: Ship) -> bool:
    """With clearly more marines. She needs fewer for prize money, or in a duel whose gunnery she is
    losing. She does not board while she is falling back on her anchorage.
    """
    needed = _BOARDING_EDGE
    if battle.duel:
        lead = hull_left(battle, ship) - hull_left(battle, target)
        needed -= (lead < 0) + (lead <= -_CLEAR_LEAD)
    edge = melee_strength(battle, ship) - melee_strength(battle, target)
    enough = edge >= needed or (edge == needed - 1 and edge > 0 and prize_money(battle, target) > 0)
    return enough and not (counter_of(battle, target).fixed or anchorage_to_regain(battle, ship))


def range_to_enemy(battle: Battle, ship: Ship) -> int:
    """The hexes to the nearest enemy in sight."""
    return min([distance(battle, ship, other) for other in sighted(battle, ship)], default=99)
