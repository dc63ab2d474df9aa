"""Rating in points the positions that one ship could end her move in."""

from collections.abc import Collection, Iterator
from math import inf

from orlop.geometry.squares import Square, distance
from orlop_rulesets.ship_of_the_line.catalogues import HULLS
from orlop_rulesets.ship_of_the_line.expectations import expected_help, expected_menace
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.orders import HEAVE_TO
from orlop_rulesets.ship_of_the_line.players.charts import Chart, safe_moves, with_sea_room
from orlop_rulesets.ship_of_the_line.players.encounter import (
    STALLED,
    Encounter,
    Whereabouts,
    menace,
)
from orlop_rulesets.ship_of_the_line.players.errands import errand_of
from orlop_rulesets.ship_of_the_line.players.firepower import matchup_of
from orlop_rulesets.ship_of_the_line.players.knowledge import enemies_near
from orlop_rulesets.ship_of_the_line.players.lines_of_fire import Fan
from orlop_rulesets.ship_of_the_line.players.passages import (
    berths,
    costs_of_distance,
    delays,
)
from orlop_rulesets.ship_of_the_line.players.positions import (
    Places,
    Position,
    middle_of,
    position_of,
    shared_position,
)
from orlop_rulesets.ship_of_the_line.players.traits import Traits, traits_of

ATTENTION = (1.0, 0.6, 0.4)
"""How much each of the nearest enemies counts. No ship can fight them all, or be every target."""
MOST_CLOSING = 4
"""How much nearer than they are now two ships are likely to be, at most, after a move."""
WAYS_OUT = 3
"""A ship with this many safe maneuvers is safe enough, even if she loses one or two."""
CRIPPLED = 10
"""A ship that lacks this many maneuvers has to plan her course some rounds ahead."""
RESTLESS = 8
"""The round from which an idle ship goes out of her way to bring on an action."""

# These are shares of her own points.
NO_WAY_OUT = 0.6
"""For having no safe maneuver next round."""
NO_SEA_ROOM = 1.0
"""For being sure to leave safe water within a few rounds."""
IN_IRONS = 0.3
"""For lying so that the wind allows none of the maneuvers that she has left."""
SHARED_SQUARE = 0.2
"""For ending in the same square as a friend."""
EACH_ROUND_OFF = 0.015
"""For delaying a passage into action. It doubles by the round `RESTLESS`, and goes on growing."""
_A_TIE = 1e-6


class Outlook:
    """What one ship has around her, for one decision."""

    def __init__(
        self, battle: Battle, ship: Ship, traits: Traits, chart: Chart, whereabouts: Whereabouts
    ) -> None:
        self._battle, self._ship = battle, ship
        self._stake, self._chart = traits.stake, chart
        enemies, near = enemies_near(battle, ship.side, ship.at), traits.reach + MOST_CLOSING
        self._quarry = _quarry(battle, enemies)
        self._menaces: dict[Ship, list[Position]] = {}
        if expected_menace.is_hooked(battle):
            for other in _menaces(battle, ship, near):
                self._menaces[other] = whereabouts(other, traits_of(battle, other).rig)
            enemies = [enemy for enemy in enemies if enemy not in self._menaces]
        self.encounters: list[Encounter] = []
        """With the nearest enemy first."""
        self.is_idle = True
        """Whether she lies where she can neither fire nor be fired at."""
        for enemy in enemies[: len(ATTENTION)]:
            if (range_ := distance(ship.at, enemy.at)) > near:
                break
            if range_ <= (matchup := matchup_of(battle, ship, enemy)).reach + MOST_CLOSING:
                self.encounters.append(Encounter(battle, ship, enemy, matchup, whereabouts))
                self.is_idle &= self.encounters[-1].is_quiet

    def best(
        self, fan: Fan, places: Places, taken: Collection[Square], tolerance: float = 0
    ) -> list[int]:
        """The choices that fall short of her best by at most `tolerance`, a share of her points.

        `taken` are the squares where her friends are known to end their moves.
        """
        stake, margin = self._stake, tolerance * self._stake + _A_TIE
        worths = self._worths_of_fighting(fan, places)
        costs = self.is_idle and not tolerance and self._costs_of_delay(places, worths)
        if not costs:
            goal = self._quarry.at if self._quarry else middle_of(self._battle)
            how = shared_position(goal, "north").seen - position_of(self._ship).seeing
            costs = costs_of_distance(fan, how)
        ranked = sorted([(worth - stake * costs[each], each) for each, worth in worths.items()])
        rated, enough = [], -inf
        # A risk need not be worked out for a place that is already beaten.
        while ranked and ranked[-1][0] >= enough:
            worth, choice = ranked.pop()
            worth -= stake * self._risk(places[choice], taken)
            rated.append((choice, worth))
            enough = max(enough, worth - margin)
        return [choice for choice, worth in sorted(rated) if worth >= enough]

    def _worths_of_fighting(self, fan: Fan, places: Places) -> dict[int, float]:
        worths = dict.fromkeys(places, 0.0)
        for attention, encounter in zip(ATTENTION, self.encounters, strict=False):
            worths = encounter.added_to(worths, fan, attention)
            if encounter.chase:
                encounter.add_the_chase(worths, places, attention)
        for other, sources in self._menaces.items():
            for choice, place in places.items():
                harms = [menace(self._battle, other, each, self._ship, place) for each in sources]
                worths[choice] -= sum(harms) / len(harms)
        return worths

    def _risk(self, place: Position, taken: Collection[Square]) -> float:
        chart, lost = self._chart, self._ship.lost
        risk = SHARED_SQUARE if place.at in taken else 0
        if (ways_out := len(safe_moves(chart, place).keys() - lost)) < WAYS_OUT:
            wanted = min(WAYS_OUT, len(chart.rig.ends[place.facing].keys() - lost))
            risk += NO_WAY_OUT * (1 - ways_out / wanted) ** 2 if wanted else IN_IRONS
        must_sail_on = len(lost) >= CRIPPLED and HEAVE_TO in lost
        if must_sail_on and not with_sea_room(chart, lost) & chart.bit(place.at, place.facing):
            risk += NO_SEA_ROOM
        return risk

    def _costs_of_delay(self, places: Places, worths: dict[int, float]) -> dict[int, float]:
        """What each place costs an idle ship in delaying a passage, if she needs one."""
        for goal in self._goals(places[max(worths, key=worths.__getitem__)]):
            if rounds := delays(self._chart, self._ship, places, goal):
                each_round = EACH_ROUND_OFF * (1 + (self._battle.round / RESTLESS) ** 2)
                return {choice: each_round * count for choice, count in rounds.items()}
        return {}

    def _goals(self, favourite: Position) -> Iterator[int]:
        """Where she should make for, best first, if simply steering for the enemy will not do."""
        battle, ship, quarry = self._battle, self._ship, self._quarry
        if expected_help.is_hooked(battle):
            yield errand_of(battle, ship, self._chart)
        stalled = battle.round >= STALLED and self.encounters
        crippled = battle.round >= RESTLESS and len(ship.lost) >= CRIPPLED
        if not (quarry and (stalled or crippled or self._chart.obstacles)):
            return
        if not any(each.has_work(favourite) for each in self.encounters):
            fire = matchup_of(battle, ship, quarry).firepowers(battle, ship, quarry)
            yield from berths(self._chart, quarry, *fire)


def _menaces(battle: Battle, ship: Ship, near: int) -> list[Ship]:
    """The ships near her, of either side, that do harm without firing."""
    others = (other for other in battle.ships_in_action() if distance(ship.at, other.at) <= near)
    return [other for other in others if other is not ship and expected_menace(battle, other, 0)]


def _quarry(battle: Battle, enemies: list[Ship]) -> Ship | None:
    """The nearest enemy that keeps her side in the battle."""
    hulls = HULLS.of(battle)
    for enemy in enemies:
        if enemy.status == "afloat" and not hulls[enemy.hull].auxiliary:
            return enemy
    return None
