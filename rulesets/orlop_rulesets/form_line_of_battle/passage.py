"""Where a course would take a ship, and what she would meet on the way."""

import math
from typing import NamedTuple

from orlop.geometry.open_table import neighbours, shapes
from orlop.geometry.open_table.courses import LONGEST_STRIDE, Leg, Mover, move_together, travel
from orlop.geometry.open_table.plane import Point, Pose, distance
from orlop.geometry.open_table.shapes import Outline
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.terrain import shallows

_ROUNDING = 0.01
"""The most that a track strays, for each centimetre of it, as its turns are whole degrees."""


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


def has_room(battle: Battle, ship: Ship, pose: Pose) -> bool:
    """Whether she could lie there: on the table, afloat, and clear of every other base."""
    near = neighbours.near(battle.units.values(), ship.base.reach, pose.at)
    others = [each.outline for each in near if each is not ship]
    return battle.holds(pose.at) and not touches(ship, pose, others + shallows(battle, ship))


def passage(battle: Battle, ship: Ship, leg: Leg, seen_by: str | None = None) -> Passage:
    """She stops short of a ship, the ground or the edge. A side foresees only what it can see."""
    midway, end = travel(ship.pose, [leg], 0.5).at, travel(ship.pose, [leg])
    sweep = abs(leg.length) / 2 + ship.base.reach + LONGEST_STRIDE
    near = {
        other.id: other
        for other in neighbours.near(battle.units.values(), sweep, midway)
        if other is not ship
        and distance(midway, other.at) < sweep + (other.length + other.width) / 2
        and _may_meet(ship, leg, midway, end.at, other)
        and (seen_by is None or battle.sees(seen_by, other))
    }
    x, y = midway
    area = shapes.box((x - sweep, y - sweep), (x + sweep, y + sweep))
    ground = [outline for outline in shallows(battle, ship) if shapes.overlap(outline, area)]
    if not near and not ground and all(map(battle.holds, area)):
        return Passage(end)

    scraped = [other for other in near.values() if _lie_touching(ship, other)]
    movers = {id: Mover(each.base, each.pose) for id, each in near.items() if each not in scraped}
    arrival = move_together(
        {ship.id: Mover(ship.base, ship.pose, [leg]), **movers},
        halts=lambda _, pose: not battle.holds(pose.at) or touches(ship, pose, ground),
    )[ship.id]
    at_edge = not battle.holds(arrival.pose.at)
    track = arrival.track[:-1] if arrival.halted else arrival.track
    track, in_the_way = _scrape_past(ship, track, scraped)
    met = in_the_way or next((near[id] for id in arrival.struck), None)
    if not met and not at_edge:
        return Passage(track[-1], grounds=arrival.halted)
    # She finishes her turn where she lies, or she could never sail away again.
    turned = Pose(track[-1].at, end.heading)
    hemmed_in = touches(ship, turned, ground + [other.outline for other in near.values()])
    return Passage(track[-1] if hemmed_in else turned, met, at_edge=not met)


def _may_meet(ship: Ship, leg: Leg, midway: Point, end: Point, other: Ship) -> bool:
    """False if her track, taken as two chords, is sure to pass wide of another's base."""
    bulge = abs(leg.length) * (abs(math.radians(leg.turn)) / 32 + _ROUNDING)
    room = (math.hypot(ship.length, ship.width) + math.hypot(other.length, other.width)) / 2
    nearest = min(_off_line(other.at, ship.at, midway), _off_line(other.at, midway, end))
    return nearest < room + bulge + LONGEST_STRIDE / 2


def _off_line(point: Point, start: Point, end: Point) -> float:
    """How far a point is from the nearest part of a line."""
    across, down = end[0] - start[0], end[1] - start[1]
    x, y = point[0] - start[0], point[1] - start[1]
    share = min(max((x * across + y * down) / (across * across + down * down or 1), 0), 1)
    return math.hypot(x - share * across, y - share * down)


def _lie_touching(ship: Ship, other: Ship) -> bool:
    near = distance(ship.at, other.at) < ship.length + other.length
    return near and shapes.gap(ship.outline, other.outline) <= LONGEST_STRIDE


def _scrape_past(ship: Ship, track: list[Pose], past: list[Ship]) -> tuple[list[Pose], Ship | None]:
    """As much of a track as she can run, and the ship that ends it early.

    Two that lie touching could never turn away from each other. So their bases may overlap on the
    way, as long as her centre stays outside the other's and she ends clear.
    """
    outlines = [other.outline for other in past]
    for stride, pose in enumerate(track, 1):
        last = stride == len(track)
        for other, outline in zip(past, outlines, strict=True):
            if touches(ship, pose, [outline]) if last else shapes.holds(outline, pose.at):
                clear = [each for each in track[:stride] if not touches(ship, each, outlines)]
                return clear or [ship.pose], other
    return track, None
