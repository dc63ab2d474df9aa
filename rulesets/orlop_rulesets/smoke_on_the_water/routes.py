"""Where orders would take a ship, judged from what anyone at the table can see.

Previews, the courses that morale forces, and the computer players all use it.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from orlop.geometry.open_table import neighbours, shapes
from orlop.geometry.open_table.courses import Leg, track, travel
from orlop.geometry.open_table.plane import Point, Pose, angle_off, distance
from orlop_rulesets.smoke_on_the_water import handling
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import SPEEDS, TERRAIN
from orlop_rulesets.smoke_on_the_water.handling import Draft
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import SpeedId
from orlop_rulesets.smoke_on_the_water.terrain import (
    fouls,
    is_dangerous,
    leading_end,
    lies_clear,
    water_at,
)

_TEST_INTERVAL = 4
EDGE_MARGIN = 8
"""A prudent ship ends her move at least this far from the table's edge."""
DEGREES_PER_CENTIMETRE = 6
"""How much better she must point, to be worth ending further from her goal."""


_travel = lru_cache(maxsize=4096)(travel)


@lru_cache(maxsize=4096)
def _track(start: Pose, legs: tuple[Leg, ...]) -> list[Pose]:
    return track(start, legs, int(handling.run_of(legs)) // _TEST_INTERVAL + 1)[1:]


@lru_cache(maxsize=256)
def _places(start: Pose, run: int, strides: int) -> list[Pose]:
    return track(start, [Leg(run)], strides)[1:]


class Navigator:
    """One ship's choices, as things stand before the orders are revealed."""

    def __init__(self, battle: Battle, ship: Ship) -> None:
        self.battle, self.ship = battle, ship
        self._letters = handling.letters(battle, ship)
        terrain = TERRAIN.of(battle)
        self._dangers = [
            zone.outline
            for zone in battle.zones
            if is_dangerous(battle, ship, terrain[zone.terrain])
        ]
        self._legs: dict[Draft, tuple[Leg, ...]] = {}

    def legs(self, draft: Draft) -> tuple[Leg, ...]:
        if draft not in self._legs:
            self._legs[draft] = handling.legs(self.battle, self.ship, draft)
        return self._legs[draft]

    def end_of(self, draft: Draft, start: Pose | None = None) -> Pose:
        return _travel(start or self.ship.pose, self.legs(draft))

    def track_of(self, draft: Draft, start: Pose | None = None) -> list[Pose]:
        return _track(start or self.ship.pose, self.legs(draft))

    def openings(self, speed: SpeedId) -> list[Draft]:
        """At one speed: going straight, and each turn followed by going straight."""
        start = Draft(speed)
        first = handling.next_manoeuvres(self.battle, self.ship, start)
        return [start.then(each) for each in worth_trying(first)] or [start]

    def danger(self, draft: Draft, start: Pose | None = None) -> str | None:
        """The title of the first bad water on her way."""
        battle, ship = self.battle, self.ship
        if not self._dangers or not self.legs(draft):
            return None
        astern = handling.level_of(battle, draft.speed) < 0
        for pose in self.track_of(draft, start):
            point = leading_end(ship, pose, astern)
            if any(shapes.holds(outline, point) for outline in self._dangers):
                water = water_at(battle, point)
                if is_dangerous(battle, ship, water):
                    return water.title
        return None

    def leaves_table(self, draft: Draft, start: Pose | None = None) -> bool:
        return not self.battle.holds(self.end_of(draft, start).at)

    def overruns(self, draft: Draft, start: Pose | None = None) -> bool:
        """Whether she would leave the table, however hard she then turned as she slowed."""
        level, end = handling.level_of(self.battle, draft.speed), self.end_of(draft, start)
        return self.leaves_table(draft, start) or (
            level > 1 and all(self.overruns(each, end) for each in self._tightest_turns(level - 1))
        )

    def is_safe(self, draft: Draft, start: Pose | None = None) -> bool:
        """Whether it keeps her in good water, with room to slow to a stop afterwards."""
        end = self.end_of(draft, start)
        room = min(self._room_at(self.ship.at), EDGE_MARGIN)
        if self._room_at(end.at) < room or self.danger(draft, start):
            return False
        level = handling.level_of(self.battle, draft.speed)
        return level <= 1 or any(
            self.is_safe(each, end) for each in self._tightest_turns(level - 1)
        )

    def leads_off(self, draft: Draft) -> bool:
        """Whether it takes her from bad water to good, without touching the land."""
        battle, ship = self.battle, self.ship
        astern = handling.level_of(battle, draft.speed) < 0
        way = (water_at(battle, leading_end(ship, pose, astern)) for pose in self.track_of(draft))
        return lies_clear(battle, ship, self.end_of(draft)) and not any(water.dry for water in way)

    def _room_at(self, point: Point) -> float:
        (across, down), (width, depth) = point, self.battle.size
        return min(across, down, width - across, depth - down)

    def _tightest_turns(self, level: int) -> Iterator[Draft]:
        speed = handling.speed_at(self.battle, level)
        run = SPEEDS.of(self.battle)[speed].distance
        return (Draft(speed, (f"{letter}{run}",)) for letter in self._letters)

    def meets(self, draft: Draft, other: Ship) -> bool:
        """Whether she would run into a ship that held her speed and heading."""
        run = distance_at_speed(self.battle, other)
        reach = handling.run_of(self.legs(draft)) + abs(run) + self.ship.length + other.length
        if distance(self.ship.at, other.at) > reach:
            return False
        poses = self.track_of(draft)
        places = _places(other.pose, run, len(poses))
        return any(
            fouls(self.ship, pose, other, place) for pose, place in zip(poses, places, strict=True)
        )

    def ships_in_reach(self) -> list[Ship]:
        """The other ships that a move of hers could meet."""
        reach = 2 * longest_move(self.battle) + self.ship.length
        near = neighbours.near(self.battle.units.values(), reach, self.ship.at)
        return [other for other in near if other is not self.ship]

    def first_safe(self, drafts: Iterable[Draft], keep_clear_of: Iterable[Ship] = ()) -> Draft:
        """The first that is safe and fouls nobody, or else the first of the least bad."""
        drafts, others = list(drafts), list(keep_clear_of)
        tests: tuple[Callable[[Draft], bool], ...] = (
            lambda draft: self.is_safe(draft) and not any(self.meets(draft, o) for o in others),
            self.is_safe,
            lambda draft: not self.leaves_table(draft) and not self.danger(draft),
            lambda draft: not self.leaves_table(draft),
        )
        return next((draft for test in tests for draft in drafts if test(draft)), drafts[0])

    def remoteness(self, draft: Draft, goal: Point) -> float:
        """How badly a draft serves to bring her to a point."""
        end = self.end_of(draft)
        return distance(end.at, goal) + abs(angle_off(end, goal)) / DEGREES_PER_CENTIMETRE


def worth_trying(manoeuvres: list[str]) -> list[str]:
    """Without the partial straights: unwritten distance is straight, so they all end alike."""
    return [each for each in manoeuvres if each[0] != "F" or each == manoeuvres[0]]


def distance_at_speed(battle: Battle, ship: Ship) -> int:
    """The centimetres that her speed marker stands for, which are negative astern."""
    speed = SPEEDS.of(battle)[ship.speed]
    return -speed.distance if speed.level < 0 else speed.distance


def longest_move(battle: Battle) -> int:
    """The most centimetres that any ship steams in a turn."""
    return max(speed.distance for speed in SPEEDS.of(battle).values())


def expected_pose(battle: Battle, ship: Ship) -> Pose:
    return travel(ship.pose, [Leg(distance_at_speed(battle, ship))])
