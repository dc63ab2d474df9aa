"""Whether a target can be fired at: range, arc, rake and what lies between."""

from orlop.open_table import shapes
from orlop.open_table.plane import Arc, Point, Pose, angle_off, distance
from orlop.open_table.shapes import Base
from orlop_rulesets.form_line_of_battle.catalogues import ARCS, TERRAIN, figure, rig, type_of
from orlop_rulesets.form_line_of_battle.model import ArcId, Battle, End, Ship
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary


def arc_of(battle: Battle, arc: str) -> Arc:
    row = ARCS.of(battle)[arc]
    return Arc(row.first, row.last)


@vocabulary.value
def reach(battle: Battle, ship: Ship) -> int:
    """The longest range that she can fire at."""
    return type_of(battle, ship).reach


@vocabulary.value
def gun_range(battle: Battle, firer: Ship, target: Ship) -> float:
    """The range, from centre to centre. A rule may measure between any points of the bases."""
    return distance(firer.at, target.at)


@vocabulary.query
def in_arc(battle: Battle, firer: Ship, arc: ArcId, origin: Point, mark: Point) -> bool:
    """Whether a point lies in one of her arcs, when that is laid off from `origin`."""
    return arc_of(battle, arc).holds(Pose(origin, firer.heading), mark)


@vocabulary.value
def bears(battle: Battle, firer: Ship, target: Ship, arc: ArcId) -> bool:
    """Whether an arc bears: it must hold the target's centre."""
    return in_arc(battle, firer, arc, firer.at, target.at)


@vocabulary.query
def passes_through(battle: Battle, origin: Point, mark: Point, ship: Ship, share: float) -> bool:
    """Whether a line crosses her base, scaled about its centre. A `share` of 1 is all of it."""
    if share <= 0 or distance(origin, ship.at) > distance(origin, mark) + share * ship.length:
        return False
    return shapes.crosses(origin, mark, Base(share * ship.length, share * ship.width).at(ship.pose))


@vocabulary.query
def crosses_land(battle: Battle, origin: Point, mark: Point) -> bool:
    """Whether a line crosses land. A battery fires, and is fired at, over the land it stands on."""
    terrain = TERRAIN.of(battle)
    return any(
        shapes.crosses(origin, mark, zone.outline)
        and not (shapes.holds(zone.outline, origin) or shapes.holds(zone.outline, mark))
        for zone in battle.zones
        if terrain[zone.terrain].blocks_fire
    )


@vocabulary.query
def bystanders(battle: Battle, firer: Ship, target: Ship) -> list[Ship]:
    """All else that is on the table, in action or not."""
    return [each for each in battle.units.values() if each.on_table and each not in (firer, target)]


@vocabulary.value
def masked(battle: Battle, firer: Ship, target: Ship) -> bool:
    """Whether land, or any part of another's base, lies between their centres."""
    return crosses_land(battle, firer.at, target.at) or any(
        passes_through(battle, firer.at, target.at, other, 1)
        for other in bystanders(battle, firer, target)
    )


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
