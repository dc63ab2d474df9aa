"""Moves made of straight lines and turning circles, and what they run into."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from orlop.geometry.open_table.neighbours import close_pairs
from orlop.geometry.open_table.plane import Pose, distance, offset, round_a_circle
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
    efforts = [_effort(leg) for leg in legs]
    left = math.inf if share >= 1 else share * sum(efforts)
    pose = start
    for leg, effort in zip(legs, efforts, strict=True):
        if left < effort:
            return _after(pose, Leg(leg.length * left / effort, round(leg.turn * left / effort)))
        pose, left = _after(pose, leg), left - effort
    return pose


def track(start: Pose, legs: Sequence[Leg], strides: int | None = None) -> list[Pose]:
    """Poses at even intervals along a course, with both its ends."""
    strides = strides or _strides(legs)
    return [travel(start, legs, stride / strides) for stride in range(strides + 1)]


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
    strides = max((_strides(mover.legs) for mover in movers.values()), default=1)
    tracks = {id: [mover.start] for id, mover in movers.items()}
    moving = {id for id, mover in movers.items() if mover.legs}
    struck: dict[str, set[str]] = {id: set() for id in movers}
    halted: set[str] = set()

    def clash(one: str, other: str) -> bool:
        (base, pose), (other_base, other_pose) = (
            (movers[id].base, tracks[id][-1]) for id in (one, other)
        )
        near = distance(pose.at, other_pose.at) < reach[one] + reach[other]
        return near and overlap(base.at(pose), other_base.at(other_pose))

    reach = {id: mover.base.reach for id, mover in movers.items()}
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
    for stride in range(1, strides + 1):
        for id in moving:
            tracks[id].append(travel(movers[id].start, movers[id].legs, stride / strides))
        # One that is put back may be in the way of a third.
        while clashes := [pair for pair in pairs if not moving.isdisjoint(pair) and clash(*pair)]:
            for one, other in clashes:
                struck[one].add(other)
                struck[other].add(one)
            for id in moving & {id for pair in clashes for id in pair}:
                tracks[id].pop()
                moving.remove(id)
        if halts:
            halted.update(id for id in movers if id in moving and halts(id, tracks[id][-1]))
            moving -= halted
    return {
        id: Arrival(
            tracks[id],
            (len(tracks[id]) - 1) / strides if mover.legs else 1,
            tuple(sorted(struck[id], key=ids.index)),
            id in halted,
        )
        for id, mover in movers.items()
    }


def _after(pose: Pose, leg: Leg) -> Pose:
    return Pose(offset(pose, *round_a_circle(*leg)), (pose.heading + leg.turn) % 360)


def _effort(leg: Leg) -> float:
    """In strides. A turn on the spot takes time too, as its corners may strike something."""
    return max(abs(leg.length) / LONGEST_STRIDE, abs(leg.turn) / _WIDEST_SWING)


def _strides(legs: Sequence[Leg]) -> int:
    return max(1, math.ceil(round(sum(map(_effort, legs)), 6)))
