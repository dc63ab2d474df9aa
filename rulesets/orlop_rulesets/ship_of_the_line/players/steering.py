"""Choosing a maneuver, by rating in points each position that a ship can reach."""

from collections.abc import Callable, Collection
from typing import Any

from orlop import Decision, Seat
from orlop.geometry.squares import Square, distance, stepped, turned
from orlop_rulesets.ship_of_the_line.catalogues import HULLS
from orlop_rulesets.ship_of_the_line.forecasts import expected_menace
from orlop_rulesets.ship_of_the_line.known_orders import own_maneuvers, possible_maneuvers
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.players.encounter import Encounter, menace
from orlop_rulesets.ship_of_the_line.players.estimates import reach, stake
from orlop_rulesets.ship_of_the_line.players.knowledge import enemies_near, known_battle
from orlop_rulesets.ship_of_the_line.players.positions import (
    NO_MANEUVER,
    Position,
    Predictor,
    position_of,
)
from orlop_rulesets.ship_of_the_line.players.routes import route_length_to

ATTENTION = (1.0, 0.6, 0.4)
"""How much each of the nearest enemies counts. No ship can fight them all, or be every target."""
CLOSE_ACTION = 2
"""The range that she closes to."""
SAILING_RANGE = 5
"""Beyond this she steers for the enemy, and within it she is free to show her broadside."""
MOST_CLOSING = 4
"""How much nearer than they are now two ships are likely to be, at most, after a move."""
WARINESS = 2.0
"""How much a point lost weighs against a point gained, as the battle begins."""
PATIENCE = 30
"""The rounds after which she is half as wary of being hit, so that no stand-off lasts."""

# These are shares of her own points.
MISHAPS = {"stopped": 0.02, "escaped": 2.0, "aground": 10.0, "wrecked": 11.0, "captured": 12.0}
"""Only an escape can be better than facing the heaviest fire."""
NO_WAY_OUT = 1.0
"""For having no safe maneuver next round."""
SHARED_SQUARE = 0.15
"""For ending in the same square as a friend."""
EACH_SQUARE_OFF = 0.015
EACH_TURN_OFF = 0.025
MOST_TOLERANCE = 0.1
"""The most that she gives up to vary her maneuvers, late in a battle, so as to end a stand-off."""

Whereabouts = Callable[[Ship], list[Position]]
"""Where another ship may be when the guns fire."""


def best_maneuver(seat: Seat[Battle], decision: Decision) -> Any:
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]
    maneuvers = [option for option in decision.options if isinstance(option, int)]
    if len(maneuvers) < 2:
        return maneuvers[0] if maneuvers else decision.default

    def whereabouts(other: Ship) -> list[Position]:
        predictor, start = Predictor(battle, other), position_of(other)
        orders = possible_maneuvers(battle, seat.secrets, other) or NO_MANEUVER
        places = [predictor.after(start, order) for order in orders]
        return [place for place in places if not place.mishap] or places

    outlook = Outlook(battle, ship, whereabouts, _squares_taken(battle, ship))
    start = position_of(ship)
    worths = {each: outlook.worth(outlook.predictor.after(start, each)) for each in maneuvers}
    enough = max(worths.values()) - outlook.tolerance
    return seat.pick(decision, [each for each, worth in worths.items() if worth >= enough])


class Outlook:
    """Rates the positions that one ship could end her move in, for one decision."""

    def __init__(
        self, battle: Battle, ship: Ship, whereabouts: Whereabouts, taken: Collection[Square]
    ) -> None:
        """`taken` are the squares where her friends are known to end their moves."""
        self.predictor, self._taken = Predictor(battle, ship), taken
        self._battle, self._ship, self._stake = battle, ship, stake(battle, ship)
        patience = PATIENCE / (PATIENCE + battle.round)
        self._wariness = WARINESS * patience
        enemies = enemies_near(battle, ship.side, ship.at)
        self._route_length = route_length_to(battle, ship, _objective(battle, enemies))
        engaged = bool(enemies) and distance(ship.at, enemies[0].at) <= SAILING_RANGE
        self.tolerance = MOST_TOLERANCE * (1 - patience) ** 2 * self._stake * engaged
        """How far short of her best a maneuver may fall, and still be as likely to be chosen."""
        near = reach(battle, ship) + MOST_CLOSING
        menaces = _menaces(battle, ship, near)
        self._menaces = [(other, whereabouts(other)) for other in menaces]
        targets = [enemy for enemy in enemies if enemy not in menaces]
        self._encounters = [
            (attention, Encounter(battle, ship, enemy, whereabouts(enemy)))
            for attention, enemy in zip(ATTENTION, targets, strict=False)
            if distance(ship.at, enemy.at) <= near
        ]

    def worth(self, place: Position) -> float:
        """In points. It is rounded, so that places which mirror each other tie."""
        risks = MISHAPS[place.mishap] if place.mishap else 0
        if place.mishap not in (None, "stopped"):
            return -risks * self._stake
        trapped = 1 - self.predictor.share_of_ways_out(place)
        risks += NO_WAY_OUT * trapped**2 + self._cost_of_distance(place)
        risks += SHARED_SQUARE * (place.at in self._taken)
        worth = -risks * self._stake
        for attention, encounter in self._encounters:
            gained, lost = encounter.exchange(place)
            worth += attention * (gained - self._wariness * lost)
        for other, places in self._menaces:
            for source_at in places:
                worth -= menace(self._battle, other, source_at, self._ship, place) / len(places)
        return round(worth, 6)

    def _cost_of_distance(self, place: Position) -> float:
        at, facing, _ = place
        length = self._route_length(at)
        cost = EACH_SQUARE_OFF * max(0, length - CLOSE_ACTION)
        if length <= SAILING_RANGE or self._route_length(stepped(at, facing)) < length:
            return cost
        abeam = min(self._route_length(stepped(at, turned(facing, side))) for side in (-1, 1))
        return cost + EACH_TURN_OFF * (1 if abeam < length else 2)


def _squares_taken(battle: Battle, ship: Ship) -> set[Square]:
    """Where her friends have been ordered to. Those still to be given orders keep clear of her."""
    taken = set()
    for id, maneuver in own_maneuvers(battle, ship.side).items():
        friend = battle.units[id]
        if distance(ship.at, friend.at) <= 2 * MOST_CLOSING:
            taken.add(Predictor(battle, friend).after(position_of(friend), maneuver).at)
    return taken


def _menaces(battle: Battle, ship: Ship, near: int) -> list[Ship]:
    """The ships near her, of either side, that do harm without firing."""
    if not expected_menace.is_hooked(battle):
        return []
    others = (other for other in battle.ships_in_action() if distance(ship.at, other.at) <= near)
    return [other for other in others if other is not ship and expected_menace(battle, other, 0)]


def _objective(battle: Battle, enemies: list[Ship]) -> Square:
    """The nearest enemy that keeps her side in the battle. With none in sight, the map's middle."""
    hulls = HULLS.of(battle)
    for enemy in enemies:
        if enemy.status == "afloat" and not hulls[enemy.hull].auxiliary:
            return enemy.at
    return (battle.size[0] + 1) // 2, (battle.size[1] + 1) // 2
