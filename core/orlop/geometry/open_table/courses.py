"""Moves made of straight lines and turning circles, and what they run into."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from orlop.geometry.open_table.neighbours import close_pairs
from orlop.geometry.open_table.plane import Pose, distance, new_tuple, offset, round_a_circle
from orlop.geometry.open_table.shapes import Base, overlap

__all__ = ["LONGEST_STRIDE", "Arrival", "Leg", "Mover", "move_together", "track", "travel"]

LONGEST_STRIDE = 1.0
"""A move is checked this often, in centimetres, so no base can jump another."""
_WIDEST_SWING = 10


class Leg(NamedTuple):
    """So far along a circle, turning so many degrees clockwise on the way.

    With no turn it is straight, with no length it is a turn on the spot, and with a negative
    length it goes backwards.
    """

    length: float
    turn: int = 0

    @classmethod
    def on_circle(cls, length: float, radius: float) -> "Leg":
        """A leg round a turning circle, whose radius is negative for one to the left."""
        return cls(length, round(math.degrees(length / radius)))

    @classmethod
    def through(cls, turn: int, radius: float) -> "Leg":
        """The leg that it takes to turn so far on a turning circle."""
        return cls(round(abs(math.radians(turn) * radius), 1), turn)


class Mover(NamedTuple):
    """A piece and its course. One with no legs stands still, and can be run into."""

    base: Base
    start: Pose
    legs: Sequence[Leg] = ()


class Arrival(NamedTuple):
    """How a move ended."""

    track: list[Pose]
    """From where it started to where it stopped."""
    share: float
    """How much of its course it ran, from 0 to 1."""
    struck: tuple[str, ...] = ()
    """The pieces that it ran into, or that ran into it."""
    halted: bool = False
    """Whether it stopped where `halts` said that it must."""

    @property
    def pose(self) -> Pose:
        return self.track[-1]


def travel(start: Pose, legs: Sequence[Leg], share: float = 1) -> Pose:
    """Where a course leads, or some share of it."""
    pose = start
    for length, turn in legs if share >= 1 else _part_of(legs, share):
        ahead, right = _round_a_circle(length, turn)
        pose = new_tuple(Pose, (offset(pose, ahead, right), (pose[1] + turn) % 360))
    return pose


def track(start: Pose, legs: Sequence[Leg], strides: int | None = None) -> list[Pose]:
    """Poses at even intervals along a course, with both its ends."""
    legs = tuple(legs)
    strides = strides or _strides(legs)
    joints = [start]
    for leg in legs:
        joints.append(travel(joints[-1], (leg,)))
    poses = []
    for joint, ahead, right, turn in _marks(legs, strides):
        pose = joints[joint]
        poses.append(new_tuple(Pose, (offset(pose, ahead, right), (pose[1] + turn) % 360)))
    return poses + [joints[-1]] * (strides + 1 - len(poses))


def move_together(
    movers: Mapping[str, Mover],
    halts: Callable[[str, Pose], bool] | None = None,
    collide: Callable[[str, str], bool] | None = None,
) -> dict[str, Arrival]:
    """Move every piece at once. Two that would overlap both stop just short.

    A piece also stops on reaching a pose that `halts` accepts, such as one on bad ground. A pair
    pass through each other if `collide` says no, or if they overlap from the start. The order of
    the movers makes no difference.
    """
    strides = max((_strides(tuple(mover.legs)) for mover in movers.values()), default=1)
    tracks = {id: track(start, legs, strides) for id, (_, start, legs) in movers.items() if legs}
    poses = {id: mover.start for id, mover in movers.items()}
    reach = {id: mover.base.reach for id, mover in movers.items()}
    moving = set(tracks)
    strides_run = dict.fromkeys(tracks, strides)
    struck: dict[str, set[str]] = {}
    halted: set[str] = set()

    def clash(one: str, other: str) -> bool:
        pose, other_pose = poses[one], poses[other]
        near = distance(pose.at, other_pose.at) < reach[one] + reach[other]
        return near and overlap(movers[one].base.at(pose), movers[other].base.at(other_pose))

    sweep = {id: reach[id] + sum(abs(leg.length) for leg in movers[id].legs) for id in movers}
    ids, starts = list(movers), [mover.start.at for mover in movers.values()]
    close = close_pairs(starts, 2 * max(sweep.values(), default=0))
    pairs = [
        (one, other)
        for one, other in ((ids[first], ids[second]) for first, second in close)
        if (one in moving or other in moving)
        and distance(movers[one].start.at, movers[other].start.at) < sweep[one] + sweep[other]
        and (collide is None or collide(one, other))
        and not clash(one, other)
    ]
    for stride in range(1, strides + 1) if pairs or halts else ():
        for id in moving:
            poses[id] = tracks[id][stride]
        # One that is put back may be in the way of a third.
        while pairs and (
            clashes := [pair for pair in pairs if not moving.isdisjoint(pair) and clash(*pair)]
        ):
            for one, other in clashes:
                struck.setdefault(one, set()).add(other)
                struck.setdefault(other, set()).add(one)
            for id in moving & {id for pair in clashes for id in pair}:
                poses[id] = tracks[id][stride - 1] if stride > 1 else movers[id].start
                strides_run[id] = stride - 1
                moving.remove(id)
        if halts:
            for id in tracks:
                if id in moving and halts(id, poses[id]):
                    strides_run[id] = stride
                    halted.add(id)
                    moving.remove(id)
    return {
        id: Arrival(
            [mover.start, *tracks[id][1 : strides_run[id] + 1]] if mover.legs else [mover.start],
            strides_run[id] / strides if mover.legs else 1,
            tuple(sorted(struck[id], key=ids.index)) if id in struck else (),
            id in halted,
        )
        for id, mover in movers.items()
    }


_round_a_circle = lru_cache(maxsize=4096)(round_a_circle)


def _part_of(legs: Sequence[Leg], share: float) -> list[Leg]:
    """The legs that make up the first share of a course."""
    efforts = [_effort(leg) for leg in legs]
    left = share * sum(efforts)
    for index, (leg, effort) in enumerate(zip(legs, efforts, strict=True)):
        if left < effort:
            return [*legs[:index], Leg(leg.length * left / effort, round(leg.turn * left / effort))]
        left -= effort
    return list(legs)


@lru_cache(maxsize=1024)
def _marks(legs: tuple[Leg, ...], strides: int) -> list[tuple[int, float, float, int]]:
    """Where each stride begins: after how many whole legs, and how far ahead, to the right and
    round from there. They are the same wherever the course is run.
    """
    parts = (_part_of(legs, stride / strides) for stride in range(strides))
    return [(len(part) - 1, *round_a_circle(*part[-1]), part[-1].turn) for part in parts if part]


def _effort(leg: Leg) -> float:
    """In strides. A turn on the spot takes time too, as its corners may strike something."""
    return max(abs(leg.length) / LONGEST_STRIDE, abs(leg.turn) / _WIDEST_SWING)


@lru_cache(maxsize=4096)
def _strides(legs: tuple[Leg, ...]) -> int:
    return max(1, math.ceil(round(sum(map(_effort, legs)), 6)))
