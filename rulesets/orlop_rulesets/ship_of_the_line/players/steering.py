"""Choosing a maneuver."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from orlop import Decision, Seat
from orlop.geometry.squares import Square
from orlop_rulesets.ship_of_the_line.courses import Mishap
from orlop_rulesets.ship_of_the_line.known_orders import friends_orders, revealed_facing
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.orders import why_not_take_orders
from orlop_rulesets.ship_of_the_line.players.charts import chart_for, has_barriers, safe_moves
from orlop_rulesets.ship_of_the_line.players.knowledge import known_battle
from orlop_rulesets.ship_of_the_line.players.outlook import RESTLESS, Outlook
from orlop_rulesets.ship_of_the_line.players.positions import Position, Predictor, position_of
from orlop_rulesets.ship_of_the_line.players.rigs import Rig
from orlop_rulesets.ship_of_the_line.players.traits import traits_of

MISHAPS = (None, "stopped", "escaped", "aground", "wrecked", "captured")
"""From the least bad to the worst."""
RUSES = ("none", "outguess", "outguess", "venture")
"""Two ships that always do their best can circle each other for ever, so an idle one draws lots."""
VENTURE = 0.1
"""The share of her points that a restless ship will at first give up, to do the unexpected."""
MOST_VENTURE = 0.5
"""Less than it costs to run out of sea room."""


def best_maneuver(seat: Seat[Battle], decision: Decision) -> Any:
    if len(decision.options) == 1:
        return next(iter(decision.options))
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]
    traits = traits_of(battle, ship)
    chart = chart_for(battle, ship, traits.rig)
    safe = safe_moves(chart, position_of(ship))
    places = {each: safe[each] for each in decision.options if each in safe}
    if has_barriers(battle) or not places:
        mishaps = _mishaps(battle, ship, decision.options)
        places = {each: end for each, end in places.items() if not mishaps[each]}
        if not places:
            harm = {each: MISHAPS.index(mishap) for each, mishap in mishaps.items()}
            return min(harm, key=harm.__getitem__, default=decision.default)
    if len(places) == 1:
        return next(iter(places))
    outlook = Outlook(battle, ship, traits, chart, partial(_likely_ends, battle, seat.secrets))
    fan, tolerance = traits.rig.fans[ship.facing], 0.0
    if outlook.is_idle and outlook.encounters and outlook.encounters[0].is_close():
        ruse = seat.pick(decision, RUSES)
        if ruse == "outguess":
            outlook.encounters[0].expect_her_best_move(fan, places)
        elif ruse == "venture" and battle.round >= RESTLESS:
            tolerance = min(VENTURE * (battle.round / RESTLESS) ** 2, MOST_VENTURE)
    best = outlook.best(fan, places, _squares_taken(battle, ship, traits.rig), tolerance)
    return seat.pick(decision, best)


def _mishaps(battle: Battle, ship: Ship, options: Iterable[Any]) -> dict[int, Mishap | None]:
    """What the rules say would befall her in each maneuver. Her chart may not show it all."""
    predictor, start = Predictor(battle, ship), position_of(ship)
    return {each: predictor.after(start, each).mishap for each in options if isinstance(each, int)}


def _likely_ends(
    battle: Battle, secrets: Mapping[str, Any], ship: Ship, rig: Rig
) -> list[Position]:
    """Where another ship may end her move. She is expected to choose a safe one, if any is."""
    if not why_not_take_orders(battle, ship):
        safe, lost = safe_moves(chart_for(battle, ship, rig), position_of(ship)), ship.lost
        ends = [end for maneuver, end in safe.items() if maneuver not in lost]
        if facing := revealed_facing(secrets, ship):
            ends = [end for end in ends if end.facing == facing]
        if ends:
            return ends
    return [Predictor(battle, ship).drifted(position_of(ship))]


def _squares_taken(battle: Battle, ship: Ship, rig: Rig) -> set[Square]:
    """Where her friends have been ordered to, if they sail as she does.

    Those still to be given orders keep clear of her.
    """
    taken = set()
    for friend, order in friends_orders(battle, ship):
        if end := rig.ends[friend.facing].get(order):
            taken.add((friend.at[0] + end.at[0], friend.at[1] + end.at[1]))
    return taken
