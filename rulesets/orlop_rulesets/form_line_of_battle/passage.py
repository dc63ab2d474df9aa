"""Where a course would take a ship, and what she would meet on the way."""

import math
from typing import NamedTuple

from orlop.geometry.open_table import neighbours, shapes
from orlop.geometry.open_table.courses import LONGEST_STRIDE, Leg, track, travel
from orlop.geometry.open_table.plane import Point, Pose, distance
from orlop.geometry.open_table.shapes import Outline
from orlop_rulesets.form_line_of_battle.clearance import would_be_within, would_overlap
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.terrain import shallows

_STRAYING = 0.01
"""The most that a track strays for each centimetre of it, as its turns are whole degrees."""


class Passage(NamedTuple):
    end: Pose
    struck: Ship | None = None
    grounds: bool = False
    at_edge: bool = False

    @property
    def clear(self) -> bool:
        return not (self.struck or self.grounds or self.at_edge)


def touches(ship: Ship, pose: Pose, outlines: list[Outline]) -> bool:
    return any(shapes.overlap(outline, ship.base.at(pose)) for outline in outlines)


def _meets(ship: Ship, pose: Pose, others: list[Ship]) -> Ship | None:
    """The first of them that she would overlap."""
    for other in others:
        if would_overlap(ship, pose, other):
            return other
    return None


def has_room(battle: Battle, ship: Ship, pose: Pose) -> bool:
    """Whether she could lie there: on the table, afloat, and clear of every other base."""
    near = neighbours.near(battle.units.values(), ship.base.reach, pose.at)
    others = [each for each in near if each is not ship]
    return battle.holds(pose.at) and not (
        _meets(ship, pose, others) or touches(ship, pose, shallows(battle, ship))
    )


def passage(battle: Battle, ship: Ship, leg: Leg, seen_by: str | None = None) -> Passage:
    """She stops short of a ship, the ground or the edge. A side foresees only what it can see."""
    start = ship.pose
    end = travel(start, (leg,))
    # Her track keeps this near to its chord, and her base this near to her track.
    bulge = abs(leg.length) * (abs(math.radians(leg.turn)) / 8 + _STRAYING)
    margin = bulge + _half_diagonal(ship) + LONGEST_STRIDE / 2
    sweep = abs(leg.length) + margin
    near = [
        other
        for other in battle.units.values()
        if math.dist(other.at, start.at) < sweep + other.length + other.width
        and other is not ship
        and other.on_table
        and _off_line(other.at, start.at, end.at) < margin + _half_diagonal(other)
        and (seen_by is None or battle.sees(seen_by, other))
    ]
    corner, opposite = _corners_round(start.at, end.at, margin)
    if ground := shallows(battle, ship):
        area = shapes.box(corner, opposite)
        ground = [outline for outline in ground if shapes.overlap(outline, area)]
    if not near and not ground and battle.holds(corner) and battle.holds(opposite):
        return Passage(end)
    return _stride_by_stride(battle, ship, track(start, (leg,)), near, ground)


def _half_diagonal(ship: Ship) -> float:
    return math.hypot(ship.length, ship.width) / 2


def _off_line(point: Point, start: Point, end: Point) -> float:
    """How far a point is from the nearest part of a line."""
    across, down = end[0] - start[0], end[1] - start[1]
    x, y = point[0] - start[0], point[1] - start[1]
    along, square = x * across + y * down, across * across + down * down
    share = 0 if along <= 0 else 1 if along >= square else along / square
    return math.hypot(x - share * across, y - share * down)


def _corners_round(one: Point, other: Point, margin: float) -> tuple[Point, Point]:
    (left, right), (top, bottom) = sorted((one[0], other[0])), sorted((one[1], other[1]))
    return (left - margin, top - margin), (right + margin, bottom + margin)


def _stride_by_stride(
    battle: Battle, ship: Ship, course: list[Pose], near: list[Ship], ground: list[Outline]
) -> Passage:
    start = ship.pose
    scraped = [other for other in near if _lie_touching(ship, other)]
    solid = [each for each in near if each not in scraped and not would_overlap(ship, start, each)]
    run, struck, at_edge, grounds = [start], None, False, False
    for pose in course[1:]:
        if struck := _meets(ship, pose, solid):
            break
        if at_edge := not battle.holds(pose.at):
            break
        if grounds := bool(ground) and touches(ship, pose, ground):
            break
        run.append(pose)
    if scraped:
        run, in_the_way = _scrape_past(ship, run, scraped)
        struck = in_the_way or struck
    if not struck and not at_edge:
        return Passage(run[-1], grounds=grounds)
    # She finishes her turn where she lies, or she could never sail away again.
    turned = Pose(run[-1].at, course[-1].heading)
    hemmed_in = _meets(ship, turned, near) or touches(ship, turned, ground)
    return Passage(run[-1] if hemmed_in else turned, struck, at_edge=not struck)


def _lie_touching(ship: Ship, other: Ship) -> bool:
    near = distance(ship.at, other.at) < ship.length + other.length
    return near and would_be_within(ship, ship.pose, other, LONGEST_STRIDE)


def _scrape_past(ship: Ship, run: list[Pose], past: list[Ship]) -> tuple[list[Pose], Ship | None]:
    """As much of a track as she can run, and the ship that ends it early.

    Two that lie touching could never turn away from each other. So their bases may overlap on the
    way, as long as her centre stays outside the other's and she ends clear.
    """
    outlines = [other.outline for other in past]
    for stride, pose in enumerate(run, 1):
        last = stride == len(run)
        for other, outline in zip(past, outlines, strict=True):
            if would_overlap(ship, pose, other) if last else shapes.holds(outline, pose.at):
                clear = [each for each in run[:stride] if not _meets(ship, each, past)]
                return clear or [ship.pose], other
    return run, None
