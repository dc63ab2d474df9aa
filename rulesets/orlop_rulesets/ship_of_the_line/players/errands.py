"""Going to a friend that cannot sail, where a rule says that it would help her."""

from orlop.geometry.squares import DIRECTIONS, distance, stepped
from orlop_rulesets.ship_of_the_line.expectations import expected_help
from orlop_rulesets.ship_of_the_line.fleet import friends
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.orders import choices
from orlop_rulesets.ship_of_the_line.players.charts import Chart

FURTHEST_ERRAND = 8
"""A ship goes no more squares than this out of her way."""


def errand_of(battle: Battle, ship: Ship, chart: Chart) -> int:
    """The positions from which she would help a friend. There are none if another is nearer."""
    for friend in friends(battle, ship):
        if distance(ship.at, friend.at) > FURTHEST_ERRAND or choices(battle, friend):
            continue
        if (ranges := _helpful_ranges(battle, ship, friend)) and _helper_of(battle, friend) is ship:
            squares = [stepped(friend.at, way, each) for way in DIRECTIONS for each in ranges]
            return chart.positions((at, facing) for at in squares for facing in DIRECTIONS)
    return 0


def _helpful_ranges(battle: Battle, helper: Ship, ship: Ship) -> list[int]:
    return [range_ for range_ in (0, 1) if expected_help(battle, helper, ship, range_)]


def _helper_of(battle: Battle, ship: Ship) -> Ship | None:
    nearest_first = sorted(friends(battle, ship), key=lambda each: distance(each.at, ship.at))
    return next((each for each in nearest_first if _helpful_ranges(battle, each, ship)), None)
