"""Whether a target can be fired at: range, arc, rake and what lies between."""

from orlop.geometry.open_table import neighbours, shapes
from orlop.geometry.open_table.plane import Arc, Point, Pose, angle_off, distance, offset
from orlop.geometry.open_table.shapes import Base
from orlop_rulesets.form_line_of_battle.catalogues import ARCS, figure, rig, type_of
from orlop_rulesets.form_line_of_battle.model import ArcId, Battle, End, Ship
from orlop_rulesets.form_line_of_battle.terrain import crosses_land
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary


def arc_of(battle: Battle, arc: str) -> Arc:
    row = ARCS.of(battle)[arc]
    return Arc(row.first, row.last)


@vocabulary.value
def reach(battle: Battle, ship: Ship) -> int:
    """The longest range that she can fire at."""
    return type_of(battle, ship).reach


@vocabulary.field
def mast_positions(battle: Battle, ship: Ship) -> list[Point]:
    """Where her masts stand, from the bow. What has none gives its centre."""
    masts = max(1, type_of(battle, ship).masts)
    spacing = ship.length * figure(battle, "mast-spacing-percent") / 100
    return [offset(ship.pose, spacing * ((masts - 1) / 2 - each)) for each in range(masts)]


@vocabulary.field
def mainmast(battle: Battle, ship: Ship) -> Point:
    """Where her second mast stands, or her only one."""
    return mast_positions(battle, ship)[:2][-1]


@vocabulary.value
def firing_point(battle: Battle, ship: Ship) -> Point:
    """Where her ranges and arcs are measured from: her centre."""
    return ship.at


@vocabulary.value
def aiming_points(battle: Battle, ship: Ship) -> list[Point]:
    """What an enemy measures to, which is only her centre. The nearest gives the range."""
    return [ship.at]


@vocabulary.value
def solid_share(battle: Battle, ship: Ship) -> float:
    """How much of her base's length and width stops a shot: all of it."""
    return 1.0


def _line_of_fire(battle: Battle, firer: Ship, target: Ship) -> tuple[Point, Point]:
    origin, marks = firing_point(battle, firer), aiming_points(battle, target)
    if len(marks) == 1:
        return origin, marks[0]
    return origin, min(marks, key=lambda mark: distance(origin, mark), default=target.at)


@vocabulary.value
def gun_range(battle: Battle, firer: Ship, target: Ship) -> float:
    """The length of the line of fire, from the firing point to the nearest aiming point."""
    return distance(*_line_of_fire(battle, firer, target))


@vocabulary.value
def bears(battle: Battle, firer: Ship, target: Ship, arc: ArcId) -> bool:
    """Whether an arc holds any of the target's aiming points."""
    gun, sweep = Pose(firing_point(battle, firer), firer.heading), arc_of(battle, arc)
    return any(sweep.holds(gun, mark) for mark in aiming_points(battle, target))


@vocabulary.value
def masked(battle: Battle, firer: Ship, target: Ship) -> bool:
    """Whether the line of fire crosses land, or the solid part of a ship that the firer sees."""
    origin, mark = _line_of_fire(battle, firer, target)
    return crosses_land(battle, origin, mark) or any(
        _screens(battle, other, origin, mark) and battle.sees(firer.side, other)
        for other in neighbours.near(battle.units.values(), 0, origin, mark)
        if other not in (firer, target)
    )


def _screens(battle: Battle, ship: Ship, origin: Point, mark: Point) -> bool:
    if distance(origin, ship.at) > distance(origin, mark) + ship.length:
        return False
    share = min(solid_share(battle, ship), 1)
    solid = Base(share * ship.length, share * ship.width)
    return share > 0 and shapes.crosses(origin, mark, solid.at(ship.pose))


def end_facing(battle: Battle, target: Pose, firer: Point) -> str | None:
    """The end of a ship that is open to a rake from a point."""
    off, angle = abs(angle_off(target, firer)), figure(battle, "rake-angle")
    if angle < off < 180 - angle or distance(target.at, firer) > figure(battle, "rake-range"):
        return None
    return "bow" if off <= angle else "stern"


@vocabulary.query
def raked_end(battle: Battle, firer: Ship, target: Ship) -> End | None:
    """The end that her fire would rake, if any. Only a sailing vessel can be raked."""
    if rig(battle, target) in ("oared", "ashore"):
        return None
    return end_facing(battle, target.pose, firer.at)
