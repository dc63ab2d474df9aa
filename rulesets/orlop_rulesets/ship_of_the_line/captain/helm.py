"""Choosing a maneuver: each place that a ship can reach is worth so many points to her."""

from collections.abc import Callable, Collection
from typing import Any

from orlop import Decision, Seat
from orlop.geometry.squares import Square, distance, stepped, turned
from orlop_rulesets.ship_of_the_line.captain.encounter import Encounter, menace
from orlop_rulesets.ship_of_the_line.captain.knowledge import enemies_near, known_battle
from orlop_rulesets.ship_of_the_line.captain.odds import reach, stake
from orlop_rulesets.ship_of_the_line.captain.passage import passage_to
from orlop_rulesets.ship_of_the_line.captain.pilot import NO_MANEUVER, Landfall, Pilot, lying
from orlop_rulesets.ship_of_the_line.catalogues import HULLS
from orlop_rulesets.ship_of_the_line.forecasts import expected_menace
from orlop_rulesets.ship_of_the_line.intelligence import own_maneuvers, possible_maneuvers
from orlop_rulesets.ship_of_the_line.model import Battle, Ship

ATTENTION = (1.0, 0.6, 0.4)
"""How much each of the nearest enemies counts. No ship can fight them all, or be every target."""
CLOSE_ACTION = 2
"""The range that she closes to."""
SAILING_RANGE = 5
"""Beyond this she steers for her quarry, and within it she is free to show her broadside."""
STRIDE = 4
"""How much nearer than they are now two ships are likely to be, at most, after a move."""
WARINESS = 2.0
"""How much a point lost weighs against a point gained, as the battle begins."""
PATIENCE = 30
"""The rounds after which she is half as wary of being hit, so that no stand-off lasts."""

# These are shares of her own points.
MISHAPS = {"stopped": 0.02, "escaped": 2.0, "aground": 10.0, "wrecked": 11.0, "captured": 12.0}
"""Only an escape can be better than facing the heaviest fire."""
LEE_SHORE = 1.0
"""For having no safe maneuver next round."""
FOULING = 0.15
"""For ending in the same square as a friend."""
EACH_SQUARE_OFF = 0.015
EACH_TURN_OFF = 0.025
RESTLESSNESS = 0.1
"""What she will give up to try something else, once her patience is gone."""

Whereabouts = Callable[[Ship], list[Landfall]]
"""Where another ship may be when the guns fire."""


def best_maneuver(seat: Seat[Battle], decision: Decision) -> Any:
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]
    maneuvers = [option for option in decision.options if isinstance(option, int)]
    if len(maneuvers) < 2:
        return maneuvers[0] if maneuvers else decision.default

    def whereabouts(other: Ship) -> list[Landfall]:
        pilot, start = Pilot(battle, other), lying(other)
        orders = possible_maneuvers(battle, seat.secrets, other) or NO_MANEUVER
        places = [pilot.after(start, order) for order in orders]
        return [place for place in places if not place.mishap] or places

    helm, start = Helm(battle, ship, whereabouts, _berths_taken(battle, ship)), lying(ship)
    worths = {each: helm.worth(helm.pilot.after(start, each)) for each in maneuvers}
    enough = max(worths.values()) - helm.tolerance
    return seat.pick(decision, [each for each, worth in worths.items() if worth >= enough])


class Helm:
    """One ship's view of the water around her, for one decision."""

    def __init__(
        self, battle: Battle, ship: Ship, whereabouts: Whereabouts, taken: Collection[Square]
    ) -> None:
        """`taken` are the squares where her friends are known to end their moves."""
        self.pilot, self._taken = Pilot(battle, ship), taken
        self._battle, self._ship, self._stake = battle, ship, stake(battle, ship)
        patience = PATIENCE / (PATIENCE + battle.round)
        self._wariness = WARINESS * patience
        enemies = enemies_near(battle, ship.side, ship.at)
        self._passage = passage_to(battle, ship, _objective(battle, enemies))
        engaged = bool(enemies) and distance(ship.at, enemies[0].at) <= SAILING_RANGE
        self.tolerance = RESTLESSNESS * (1 - patience) ** 2 * self._stake * engaged
        """How far short of her best a maneuver may fall, and still be as likely to be chosen."""
        near = reach(battle, ship) + STRIDE
        menaces = _menaces(battle, ship, near)
        self._menaces = [(other, whereabouts(other)) for other in menaces]
        foes = [enemy for enemy in enemies if enemy not in menaces]
        self._encounters = [
            (attention, Encounter(battle, ship, enemy, whereabouts(enemy)))
            for attention, enemy in zip(ATTENTION, foes, strict=False)
            if distance(ship.at, enemy.at) <= near
        ]

    def worth(self, place: Landfall) -> float:
        """In points. It is rounded, so that places which mirror each other tie."""
        risks = MISHAPS[place.mishap] if place.mishap else 0
        if place.mishap not in (None, "stopped"):
            return -risks * self._stake
        risks += LEE_SHORE * (1 - self.pilot.sea_room(place)) ** 2 + self._off_station(place)
        risks += FOULING * (place.at in self._taken)
        worth = -risks * self._stake
        for attention, encounter in self._encounters:
            gained, lost = encounter.exchange(place)
            worth += attention * (gained - self._wariness * lost)
        for other, places in self._menaces:
            for lies in places:
                worth -= menace(self._battle, other, lies, self._ship, place) / len(places)
        return round(worth, 6)

    def _off_station(self, place: Landfall) -> float:
        at, facing, _ = place
        length = self._passage(at)
        cost = EACH_SQUARE_OFF * max(0, length - CLOSE_ACTION)
        if length <= SAILING_RANGE or self._passage(stepped(at, facing)) < length:
            return cost
        abeam = min(self._passage(stepped(at, turned(facing, side))) for side in (-1, 1))
        return cost + EACH_TURN_OFF * (1 if abeam < length else 2)


def _berths_taken(battle: Battle, ship: Ship) -> set[Square]:
    """Where her friends have been ordered to. Those still to be given orders keep clear of her."""
    taken = set()
    for id, maneuver in own_maneuvers(battle, ship.side).items():
        friend = battle.units[id]
        if distance(ship.at, friend.at) <= 2 * STRIDE:
            taken.add(Pilot(battle, friend).after(lying(friend), maneuver).at)
    return taken


def _menaces(battle: Battle, ship: Ship, near: int) -> list[Ship]:
    """The ships near her, of either side, that do harm without firing."""
    if "expected_menace" not in battle.rules.hooked:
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
