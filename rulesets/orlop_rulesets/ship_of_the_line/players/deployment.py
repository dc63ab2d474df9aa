"""Setting up: close together, in clear water, and heading for the enemy."""

from functools import partial
from math import dist
from statistics import fmean

from orlop import Decision, Seat
from orlop.geometry.squares import STEP, Square, along_edge, bearing, turned
from orlop_rulesets.ship_of_the_line.catalogues import HULLS
from orlop_rulesets.ship_of_the_line.courses import mishap_at
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.players.charts import has_barriers
from orlop_rulesets.ship_of_the_line.players.knowledge import known_battle
from orlop_rulesets.ship_of_the_line.players.positions import Position, Predictor

CLEAR_AHEAD = 3
"""The squares of safe water that a ship likes to have ahead of her."""


def clearest_edge(seat: Seat[Battle], decision: Decision) -> str:
    """The edge with the best water for the largest ship, and of those the one to windward."""
    battle = known_battle(seat)
    edges: list[str] = decision.options
    if not has_barriers(battle):
        return max(edges, key=battle.wind.__eq__)
    hulls = HULLS.of(battle)
    fleet = [ship for ship in battle.units.values() if ship.side == seat.side]
    largest = max(fleet, key=lambda ship: hulls[ship.hull].size)

    def merit(edge: str) -> tuple[float, bool]:
        water = along_edge(edge, battle.size, CLEAR_AHEAD)
        safe = fmean(not mishap_at(battle, largest, square) for square in water)
        return round(safe * CLEAR_AHEAD), edge == battle.wind

    return max(edges, key=merit)


def by_hand(seat: Seat[Battle], decision: Decision) -> str:
    return "by-hand"


def close_order(seat: Seat[Battle], decision: Decision) -> list[int]:
    """The empty square nearest to the rest of her fleet, so that they all come into action at once.

    The first ship takes her place in the line of battle, if the water is clear there.
    """
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]
    taken = {other.at for other in battle.units.values() if other.on_map}
    hulls = HULLS.of(battle)
    fleet = [
        other.at
        for other in battle.ships_in_action()
        if other.side == ship.side and not hulls[other.hull].fixed
    ]
    centre = _centre(fleet or [decision.default])
    predictor, enemy = Predictor(battle, ship), _enemy_centre(battle, ship)

    def is_clear(option: list[int]) -> bool:
        square = option[0], option[1]
        course = bearing(square, enemy) or battle.wind
        return square not in taken and _clear_ahead(predictor, square, course) == CLEAR_AHEAD

    options: list[list[int]] = sorted(decision.options, key=partial(dist, centre))
    empty = (option for option in options if tuple(option) not in taken)
    return next(filter(is_clear, options), None) or next(empty, options[0])


def towards_the_enemy(seat: Seat[Battle], decision: Decision) -> str:
    """The facing with clear water ahead that points most nearly at the enemy."""
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]
    predictor, (column, row) = Predictor(battle, ship), _enemy_centre(battle, ship)

    def merit(facing: str) -> tuple[int, int, bool]:
        across, down = STEP[facing]
        closing = across * (column - ship.at[0]) + down * (row - ship.at[1])
        return _clear_ahead(predictor, ship.at, facing), closing, facing == turned(battle.wind, 2)

    facings: list[str] = decision.options
    return max(facings, key=merit)


def _clear_ahead(predictor: Predictor, square: Square, facing: str) -> int:
    place, clear = Position(square, facing), 0
    for _ in range(CLEAR_AHEAD):
        if (place := predictor.along(place, [facing])).mishap:
            break
        clear += not predictor.drifted(place).mishap
    return clear


def _enemy_centre(battle: Battle, ship: Ship) -> Square:
    """Until the enemy has set up, the middle of the map stands for him."""
    seen = [other.at for other in battle.ships_in_action() if other.side != ship.side]
    return _centre(seen or [(1, 1), battle.size])


def _centre(squares: list[Square]) -> Square:
    columns, rows = zip(*squares, strict=True)
    return round(fmean(columns)), round(fmean(rows))
