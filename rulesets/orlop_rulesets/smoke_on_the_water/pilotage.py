"""Judging where orders would take a ship, from what anyone at the table can see."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from orlop.geometry.open_table import shapes
from orlop.geometry.open_table.courses import Leg, track, travel
from orlop.geometry.open_table.plane import Point, Pose, angle_off, distance
from orlop_rulesets.smoke_on_the_water import helm, waters
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import SPEEDS, TERRAIN
from orlop_rulesets.smoke_on_the_water.helm import Draft
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import SpeedId

_SOUNDING_INTERVAL = 4
_SEA_ROOM = 8
"""A prudent ship ends her move at least this far from the table's edge."""
_DEGREES_PER_CENTIMETRE = 6
"""How much better she must point, to be worth ending further from her goal."""


_travel = lru_cache(maxsize=4096)(travel)


@lru_cache(maxsize=4096)
def _track(start: Pose, legs: tuple[Leg, ...]) -> list[Pose]:
    return track(start, legs, int(helm.run_of(legs)) // _SOUNDING_INTERVAL + 1)[1:]


@lru_cache(maxsize=256)
def _places(start: Pose, run: int, strides: int) -> list[Pose]:
    return track(start, [Leg(run)], strides)[1:]


class Pilot:
    """One ship's choices, as things stand before the orders are revealed."""

    def __init__(self, battle: Battle, ship: Ship) -> None:
        self.battle, self.ship = battle, ship
        self._letters = helm.letters(battle, ship)
        terrain = TERRAIN.of(battle)
        self._perils = [
            zone.outline
            for zone in battle.zones
            if waters.perilous(battle, ship, terrain[zone.terrain])
        ]
        self._legs: dict[Draft, tuple[Leg, ...]] = {}

    def legs(self, draft: Draft) -> tuple[Leg, ...]:
        if draft not in self._legs:
            self._legs[draft] = tuple(helm.legs(self.battle, self.ship, draft))
        return self._legs[draft]

    def end_of(self, draft: Draft, start: Pose | None = None) -> Pose:
        return _travel(start or self.ship.pose, self.legs(draft))

    def track_of(self, draft: Draft, start: Pose | None = None) -> list[Pose]:
        return _track(start or self.ship.pose, self.legs(draft))

    def openings(self, speed: SpeedId) -> list[Draft]:
        """At one speed: going straight, and each turn followed by going straight."""
        start = Draft(speed)
        first = helm.next_manoeuvres(self.battle, self.ship, start)
        return [start.then(each) for each in worth_trying(first)] or [start]

    def peril(self, draft: Draft, start: Pose | None = None) -> str | None:
        """The title of the first bad water on her way."""
        battle, ship = self.battle, self.ship
        if not self._perils or not self.legs(draft):
            return None
        astern = helm.level_of(battle, draft.speed) < 0
        for pose in self.track_of(draft, start):
            point = waters.leading_end(ship, pose, astern)
            if any(shapes.holds(outline, point) for outline in self._perils):
                water = waters.water_at(battle, point)
                if waters.perilous(battle, ship, water):
                    return water.title
        return None

    def leaves_table(self, draft: Draft, start: Pose | None = None) -> bool:
        return not self.battle.holds(self.end_of(draft, start).at)

    def is_safe(self, draft: Draft, start: Pose | None = None) -> bool:
        """Whether it keeps her in good water, with room to slow to a stop afterwards."""
        end = self.end_of(draft, start)
        room = min(self._room_at(self.ship.at), _SEA_ROOM)
        if self._room_at(end.at) < room or self.peril(draft, start):
            return False
        level = helm.level_of(self.battle, draft.speed)
        return level <= 1 or any(self.is_safe(each, end) for each in self._hard_over(level - 1))

    def _room_at(self, point: Point) -> float:
        (across, down), (width, depth) = point, self.battle.size
        return min(across, down, width - across, depth - down)

    def _hard_over(self, level: int) -> Iterator[Draft]:
        speed = helm.speed_at(self.battle, level)
        run = SPEEDS.of(self.battle)[speed].distance
        return (Draft(speed, (f"{letter}{run}",)) for letter in self._letters)

    def meets(self, draft: Draft, other: Ship) -> bool:
        """Whether she would run into a ship that held her speed and heading."""
        run = way_on(self.battle, other)
        reach = helm.run_of(self.legs(draft)) + abs(run) + self.ship.length + other.length
        if distance(self.ship.at, other.at) > reach:
            return False
        poses = self.track_of(draft)
        places = _places(other.pose, run, len(poses))
        return any(
            waters.fouls(self.ship, pose, other, place)
            for pose, place in zip(poses, places, strict=True)
        )

    def first_sound(self, drafts: Iterable[Draft], keep_clear_of: Iterable[Ship] = ()) -> Draft:
        """The first that is safe and fouls nobody, or else the first of the least bad."""
        drafts, others = list(drafts), list(keep_clear_of)
        tests: tuple[Callable[[Draft], bool], ...] = (
            lambda draft: self.is_safe(draft) and not any(self.meets(draft, o) for o in others),
            self.is_safe,
            lambda draft: not self.leaves_table(draft) and not self.peril(draft),
            lambda draft: not self.leaves_table(draft),
        )
        return next((draft for test in tests for draft in drafts if test(draft)), drafts[0])

    def remoteness(self, draft: Draft, goal: Point) -> float:
        """How badly a draft serves to bring her to a point."""
        end = self.end_of(draft)
        return distance(end.at, goal) + abs(angle_off(end, goal)) / _DEGREES_PER_CENTIMETRE


def worth_trying(manoeuvres: list[str]) -> list[str]:
    """Without the short straights, which lead where the whole one does until more is written."""
    return [each for each in manoeuvres if each[0] != "F" or each == manoeuvres[0]]


def way_on(battle: Battle, ship: Ship) -> int:
    """The centimetres that her speed marker stands for, which are negative astern."""
    speed = SPEEDS.of(battle)[ship.speed]
    return -speed.distance if speed.level < 0 else speed.distance


def expected_pose(battle: Battle, ship: Ship) -> Pose:
    return travel(ship.pose, [Leg(way_on(battle, ship))])
