"""The geometry of following a leader: the track that she leaves, and how well a move keeps to it.

Lengths are in cells on a grid, and in the leader's own length on an open table.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from attrs import define, evolve, frozen

from orlop.kit import Counter, Preview, Scene

_OFF_TRACK = 3.0
"""What it costs to be one length off the track, when one length ahead or astern costs 1."""
_OFF_HEADING = 2.0 / 90
"""What a degree off the track's heading costs. A needless turn is worse than a step too far."""
_CROWDED_IN_A_CELL, _CROWDED_ON_A_TABLE = 1.0, 10.0
_BEYOND_THE_END = 1000.0
_MOST_POSES = 600
_ASTERN_WITHIN = 50
_WIDEST_INTERVAL = 4.5


class Pose(NamedTuple):
    x: float
    y: float
    heading: float

    def distance(self, other: "Pose") -> float:
        return math.hypot(other.x - self.x, other.y - self.y)

    def bearing(self, other: "Pose") -> float:
        return math.degrees(math.atan2(other.x - self.x, self.y - other.y))

    def advanced(self, length: float) -> "Pose":
        x, y, way = self.x, self.y, math.radians(self.heading)
        return Pose(x + length * math.sin(way), y - length * math.cos(way), self.heading)

    def is_astern_of(self, other: "Pose") -> bool:
        return (
            self.distance(other) > 0
            and _angle(self.bearing(other), self.heading) <= _ASTERN_WITHIN
            and _angle(self.heading, other.heading) <= 90
        )


@frozen
class Chart:
    """Turns a scene's positions into poses, between which distances are true."""

    grid: str
    length: float

    @staticmethod
    def of(scene: Scene, leader: Counter) -> "Chart":
        return Chart(scene.grid, leader.size[0] if scene.grid == "table" else 1)

    @property
    def interval(self) -> float:
        """How far apart two units keep in a line that is newly formed."""
        return 1.5 if self.grid == "table" else 1

    def crowding(self, end: Pose, others: Iterable[Pose]) -> float:
        """What it costs to end too near these. On an open table, that is to risk a collision."""
        overlap = sum(max(0, self.interval - end.distance(other)) for other in others)
        return overlap * (_CROWDED_ON_A_TABLE if self.grid == "table" else _CROWDED_IN_A_CELL)

    def pose(self, at: Sequence[float], heading: float | None) -> Pose:
        x, y = at
        if self.grid == "hexes":
            x, y = x * math.sqrt(3) / 2, y + x % 2 / 2
        return Pose(x / self.length, y / self.length, heading or 0)

    def place_of(self, counter: Counter) -> Pose:
        return self.pose(counter.at, counter.heading)

    def end_of(self, move: Preview) -> Pose:
        return self.pose(move.path[-1], move.heading)


@define
class Wake:
    """A leader's track, and how far behind her on it each follower belongs."""

    leader: str
    intervals: dict[str, float]
    poses: list[tuple[float, float, float]]
    """From the oldest. Each has the heading on which she left it."""
    numbers: list[int]
    """For each pose, the number of the first decision on the sheet that led to it."""

    @staticmethod
    def through(line: Sequence[Counter], chart: Chart) -> "Wake":
        """As if the leader had come past where the others are. Any out of line fall in astern."""
        poses = [chart.place_of(line[0])]
        for counter in line[1:]:
            own = chart.place_of(counter)
            in_line = own.is_astern_of(poses[-1])
            poses.append(own if in_line else poses[-1].advanced(-chart.interval))
        lengths = accumulate(one.distance(other) for one, other in pairwise(poses))
        intervals = {counter.unit: far for counter, far in zip(line[1:], lengths, strict=True)}
        poses.append(poses[-1].advanced(-_BEYOND_THE_END))
        return Wake(line[0].unit, intervals, [*reversed(poses)], [-1] * len(poses))

    def reaching(self, pose: Pose, number: int) -> "Wake":
        """With the leader's present place, if she has got there by no order on a sheet."""
        if any(pose.distance(Pose(*each)) < 1 for each in self.poses):
            return self
        return self._with(len(self.poses), [pose], number)

    def extended(self, move: Preview, chart: Chart, number: int) -> "Wake":
        """A path starts where the leader will really be, so any track past that was not sailed."""
        points = [chart.pose(at, move.heading) for at in move.path]
        poses = [one._replace(heading=one.bearing(other)) for one, other in pairwise(points)]
        latest = range(len(self.poses) - 1, 0, -1)
        start = min(latest, key=lambda index: points[0].distance(Pose(*self.poses[index])))
        rejoins = poses and points[0].distance(Pose(*self.poses[start])) < 1
        turns_on_the_spot = points[0].distance(Pose(*self.poses[-1])) == 0
        kept = start if rejoins else len(self.poses) - turns_on_the_spot
        return self._with(kept, [*poses, points[-1]], number)

    def before(self, number: int) -> "Wake":
        """As it was before the side's decision of that number."""
        return self._with(sum(each < number for each in self.numbers), [], number)

    def _with(self, kept: int, more: Sequence[Pose], number: int) -> "Wake":
        # A pose that is replaced keeps its number, so that an undo does not lose it.
        numbers = self.numbers[: kept + bool(more)] + [number] * len(more)
        poses = [*self.poses[:kept], *more]
        return evolve(
            self, poses=poses[-_MOST_POSES:], numbers=numbers[: len(poses)][-_MOST_POSES:]
        )


class Track:
    """A wake, measured out so that moves can be judged against it."""

    def __init__(self, wake: Wake) -> None:
        poses = [Pose(*each) for each in wake.poses]
        self._intervals = wake.intervals
        self._legs = list(pairwise([*poses, poses[-1].advanced(_BEYOND_THE_END)]))
        self._starts = [0.0, *accumulate(one.distance(other) for one, other in pairwise(poses))]

    def error(self, unit: str, end: Pose) -> float:
        """How badly a follower would be out of her station, if her move ended like this."""
        station = self._starts[-1] - self._intervals[unit]
        return min(
            abs(start + along - station)
            + _OFF_TRACK * off
            + _OFF_HEADING * _angle(end.heading, one.heading)
            for start, (one, other) in zip(self._starts, self._legs, strict=True)
            for along, off in [_projected(end, one, other)]
        )


def columns(counters: Sequence[Counter], scene: Scene) -> list[list[str]]:
    """The units that are already sailing one behind another, each line from its leader."""
    facing = [each for each in counters if each.heading is not None]
    if not facing:
        return []
    chart = Chart.of(scene, facing[0])
    poses = {each.unit: chart.place_of(each) for each in facing}
    pairs = sorted(
        (apart + _angle(own.bearing(other), own.heading) / _ASTERN_WITHIN, ahead, unit)
        for unit, own in poses.items()
        for ahead, other in poses.items()
        if (apart := own.distance(other)) <= _WIDEST_INTERVAL and own.is_astern_of(other)
    )
    next_astern: dict[str, str] = {}
    for _, ahead, unit in pairs:
        if ahead not in next_astern and unit not in next_astern.values():
            next_astern[ahead] = unit
    lines = [[unit] for unit in poses if unit in next_astern and unit not in next_astern.values()]
    for line in lines:
        while line[-1] in next_astern:
            line.append(next_astern[line[-1]])
    return sorted(lines, key=len, reverse=True)


def in_line_order(leader: Counter, others: Iterable[Counter], chart: Chart) -> list[Counter]:
    """The leader, and then each time the nearest to the last, taking any astern of her first."""
    line, waiting = [leader], list(others)
    while waiting:
        last = chart.place_of(line[-1])
        poses = {each.unit: chart.place_of(each) for each in waiting}
        remoteness = {
            unit: pose.distance(last) * (1 if pose.is_astern_of(last) else 2)
            for unit, pose in poses.items()
        }
        line.append(nearest := min(waiting, key=lambda each: remoteness[each.unit]))
        waiting.remove(nearest)
    return line


def _projected(point: Pose, start: Pose, end: Pose) -> tuple[float, float]:
    """How far along a leg a point is, and how far off it."""
    length = start.distance(end)
    across, down = (end.x - start.x) / (length or 1), (end.y - start.y) / (length or 1)
    along = min(max((point.x - start.x) * across + (point.y - start.y) * down, 0), length)
    off = math.hypot(start.x + along * across - point.x, start.y + along * down - point.y)
    return along, off


def _angle(one: float, other: float) -> float:
    return abs((one - other + 180) % 360 - 180)
