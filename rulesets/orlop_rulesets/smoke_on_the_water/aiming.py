"""Arcs, ranges and lines of fire."""

from collections.abc import Iterable
from typing import NamedTuple

from orlop.geometry.open_table import neighbours, shapes
from orlop.geometry.open_table.plane import Arc, Point, Pose, angle_off, distance
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import TERRAIN
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import (
    BAND_ORDER,
    BANDS,
    GUNS,
    MOUNTS,
    ORDNANCE,
)
from orlop_rulesets.smoke_on_the_water.model import Battle, Gun, Ship
from orlop_rulesets.smoke_on_the_water.names import Aspect, BandId, GunId, MountId
from orlop_rulesets.smoke_on_the_water.terrain import leading_end
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

_END_ON = 30
"""Fire from within so many degrees of her keel line takes a ship from the bow or the stern."""


class Battery(NamedTuple):
    """The guns of one kind on one mounting, which fire together."""

    mount: MountId
    gun: GunId


def batteries(guns: Iterable[Gun]) -> dict[Battery, list[Gun]]:
    found: dict[Battery, list[Gun]] = {}
    for gun in guns:
        found.setdefault(Battery(gun.mount, gun.kind), []).append(gun)
    return found


def arcs(battle: Battle, ship: Ship, mount: MountId) -> list[Arc]:
    """What a mounting covers. A jammed turret's guns are as good as fixed."""
    row = MOUNTS.of(battle)[mount]
    if row.turret and (stuck_at := ship.turrets[row.turret].stuck_at) is not None:
        traverse = figure(battle, "jammed-turret-traverse")
        return [Arc(stuck_at - traverse, stuck_at + traverse)]
    return list(row.arcs())


def bears(battle: Battle, ship: Ship, mount: MountId, point: Point) -> bool:
    return any(arc.holds(ship.pose, point) for arc in arcs(battle, ship, mount))


def aspect_from(pose: Pose, point: Point) -> Aspect:
    off = abs(angle_off(pose, point))
    return "bow" if off <= _END_ON else "stern" if off >= 180 - _END_ON else "side"


def aspect_of(ship: Ship, point: Point) -> Aspect:
    return aspect_from(ship.pose, point)


@vocabulary.query
def range_between(battle: Battle, firer: Ship, target: Ship) -> float:
    """The range of a shot, which is measured from centre to centre."""
    return distance(firer.at, target.at)


def band_of(battle: Battle, battery: Battery, range: float) -> BandId | None:
    """The range band, or nothing if the guns cannot be laid for that range."""
    gun = GUNS.of(battle)[battery.gun]
    band = gun.band_at(range)
    if band is None or range < ORDNANCE.of(battle)[gun.ordnance].least_range:
        return None
    too_high = MOUNTS.of(battle)[battery.mount].ported and not BANDS.of(battle)[band].through_ports
    return None if too_high else band


def reach_of(battle: Battle, battery: Battery) -> int:
    ranges = GUNS.of(battle)[battery.gun].ranges
    return max((end for end in ranges if band_of(battle, battery, end)), default=0)


def is_indirect(battle: Battle, gun: GunId, band: BandId) -> bool:
    ordnance = ORDNANCE.of(battle)[GUNS.of(battle)[gun].ordnance]
    return BAND_ORDER.index(band) >= ordnance.flat_bands


def behind_terrain(battle: Battle, one: Point, other: Point) -> bool:
    """Whether high ground lies between. Ground that either stands on is no obstacle."""
    return battle.screened(one, other, lambda kind: TERRAIN.of(battle)[kind].blocks_fire)


@vocabulary.query
def lines_blocked(battle: Battle, firer: Ship, target: Ship) -> int:
    """How many of the three lines to a target's bow, centre and stern pass through other ships."""
    marks = leading_end(target, target.pose), target.at, leading_end(target, target.pose, True)
    return sum(
        any(
            ship not in (firer, target) and shapes.crosses(firer.at, mark, ship.outline)
            for ship in neighbours.along(battle.units.values(), firer.at, mark)
        )
        for mark in marks
    )
