"""Which enemies are better taken than sunk."""

from functools import lru_cache
from itertools import islice

from orlop.geometry.squares import DIRECTIONS, Square, distance
from orlop_rulesets.ship_of_the_line.boarding import why_not_grapple, why_not_take_prizes
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.orders import HEAVE_TO, choices
from orlop_rulesets.ship_of_the_line.players.boarding import boarders_of, chance_to_win
from orlop_rulesets.ship_of_the_line.players.charts import Chart, chart_for
from orlop_rulesets.ship_of_the_line.players.positions import Position, position_of
from orlop_rulesets.ship_of_the_line.players.traits import traits_of

MOST_MANEUVERS = 2
"""An enemy with more than this is too hard to lay alongside."""
LEAST_CHANCE = 0.5
"""Of winning the boarding action in a round."""
MOST_ROUNDS = 3
"""How long fire is held, at most, while a ship sails up to take a prize."""
_NEAR = 6


class Chase:
    """A ship's way to the side of an enemy that she can soon take."""

    def __init__(self, chart: Chart, lost: frozenset[int], prize: Square) -> None:
        self._chart = chart
        alongside = chart.positions((prize, facing) for facing in DIRECTIONS)
        self._within = [*islice(chart.leading_to(alongside, lost), MOST_ROUNDS + 1)]

    def rounds_from(self, place: Position) -> int | None:
        """None if it would take too long."""
        here = self._chart.bit(place.at, place.facing)
        return next((rounds for rounds, found in enumerate(self._within) if found & here), None)


_chase = lru_cache(maxsize=256)(Chase)


def chase_of(battle: Battle, ship: Ship, enemy: Ship) -> Chase | None:
    """How a ship would come at an enemy, if that is a prize which pays and is within her reach."""
    if not _can_carry(battle, ship, enemy) or not choices(battle, ship, with_orders=False):
        return None
    chase = _chase(chart_for(battle, ship, traits_of(battle, ship).rig), ship.lost, enemy.at)
    return None if chase.rounds_from(position_of(ship)) is None else chase


def can_hardly_move(battle: Battle, ship: Ship) -> bool:
    """One that cannot lie still may circle out of reach for ever, however few her maneuvers."""
    left = choices(battle, ship, with_orders=False)
    return not left or (len(left) <= MOST_MANEUVERS and HEAVE_TO in left)


def is_wanted_whole(battle: Battle, side: str, enemy: Ship) -> bool:
    """Whether one of a side's ships is about to take an enemy, so that none should sink her."""
    if not can_hardly_move(battle, enemy):
        return False
    for ship in battle.ships_in_action():
        if ship.side != side:
            continue
        if ship.at == enemy.at and _can_carry(battle, ship, enemy):
            return True
        if chase_of(battle, ship, enemy):
            return True
    return False


def _can_carry(battle: Battle, ship: Ship, enemy: Ship) -> bool:
    if distance(ship.at, enemy.at) > _NEAR:
        return False
    theirs = boarders_of(battle, enemy)
    return (
        theirs.as_a_prize > theirs.stake
        and chance_to_win(boarders_of(battle, ship), theirs) >= LEAST_CHANCE
        and not why_not_grapple(battle, ship, enemy)
        and not why_not_take_prizes(battle, ship, [enemy])
    )
