"""Arcs, ranges and lines of fire."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from orlop.geometry.open_table import neighbours, shapes
from orlop.geometry.open_table.plane import Arc, Point, Pose, angle_off, bearing, distance
from orlop.kit import Rulebook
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

END_ON = 30
"""Fire from within so many degrees of her keel line takes a ship from the bow or the stern."""


class Battery(NamedTuple):
    """The guns of one kind on one mounting, which fire together."""

    mount: MountId
    gun: GunId


def batteries(guns: Iterable[Gun]) -> dict[Battery, list[Gun]]:
    found: dict[tuple[MountId, GunId], list[Gun]] = {}
    for gun in guns:
        found.setdefault((gun.mount, gun.kind), []).append(gun)
    return {Battery(*battery): guns for battery, guns in found.items()}


def _training(battle: Battle, ship: Ship, mount: MountId) -> tuple[tuple[int, ...], int]:
    """A mounting's bearings and traverse. A jammed turret's guns are as good as fixed."""
    row = MOUNTS.of(battle)[mount]
    if row.turret and (stuck_at := ship.turrets[row.turret].stuck_at) is not None:
        return (stuck_at,), figure(battle, "jammed-turret-traverse")
    return row.bearings, row.traverse


def arcs(battle: Battle, ship: Ship, mount: MountId) -> list[Arc]:
    bearings, traverse = _training(battle, ship, mount)
    return [Arc(way - traverse, way + traverse) for way in bearings]


def field_of_fire(battle: Battle, ship: Ship, mount: MountId) -> frozenset[int]:
    """Every degree in a mounting's arcs, clockwise from the bow."""
    return _degrees(*_training(battle, ship, mount))


@lru_cache(maxsize=256)
def _degrees(bearings: tuple[int, ...], traverse: int) -> frozenset[int]:
    width = 359 if traverse >= 180 else 2 * traverse % 360
    return frozenset((way - traverse + each) % 360 for way in bearings for each in range(width + 1))


def degrees_off(pose: Pose, point: Point) -> int:
    """Where a point lies, as `field_of_fire` counts it."""
    return (bearing(pose.at, point) - pose.heading) % 360


def bears(battle: Battle, ship: Ship, mount: MountId, point: Point) -> bool:
    return degrees_off(ship.pose, point) in field_of_fire(battle, ship, mount)


def aspect_from(pose: Pose, point: Point) -> Aspect:
    return aspect_at(abs(angle_off(pose, point)))


def aspect_at(off: int) -> Aspect:
    """What she shows to a point that is from 0 to 180 degrees off her bow."""
    return "bow" if off <= END_ON else "stern" if off >= 180 - END_ON else "side"


def aspect_of(ship: Ship, point: Point) -> Aspect:
    return aspect_from(ship.pose, point)


@vocabulary.query
def range_between(battle: Battle, firer: Ship, target: Ship) -> float:
    """The range of a shot, which is measured from centre to centre."""
    return distance(firer.at, target.at)


class RangeCard:
    """The ranges for which a battery can be laid."""

    def __init__(self, rules: Rulebook, battery: Battery) -> None:
        gun, ported = GUNS.under(rules)[battery.gun], MOUNTS.under(rules)[battery.mount].ported
        self._ends, self._least = gun.ranges, ORDNANCE.under(rules)[gun.ordnance].least_range
        laid = [id for id, band in BANDS.under(rules).items() if band.through_ports or not ported]
        self._bands = [*(band if band in laid else None for band in BAND_ORDER), None]
        self.reach = max((end for end in gun.ranges if self.band_at(end)), default=0)

    def band_at(self, range: float) -> BandId | None:
        return None if range < self._least else self._bands[bisect_left(self._ends, range)]


def _range_cards(rules: Rulebook) -> Callable[[Battery], RangeCard]:
    return cache(lambda battery: RangeCard(rules, battery))


def range_card(battle: Battle, battery: Battery) -> RangeCard:
    return battle.rules.derive(_range_cards)(battery)


def band_of(battle: Battle, battery: Battery, range: float) -> BandId | None:
    """The range band, or nothing if the guns cannot be laid for that range."""
    return range_card(battle, battery).band_at(range)


def reach_of(battle: Battle, battery: Battery) -> int:
    return range_card(battle, battery).reach


def is_indirect(battle: Battle, gun: GunId, band: BandId) -> bool:
    ordnance = ORDNANCE.of(battle)[GUNS.of(battle)[gun].ordnance]
    return BAND_ORDER.index(band) >= ordnance.flat_bands


def behind_terrain(battle: Battle, one: Point, other: Point) -> bool:
    """Whether high ground lies between. Ground that either stands on is no obstacle."""
    return battle.screened(one, other, lambda kind: TERRAIN.of(battle)[kind].blocks_fire)


@vocabulary.query
def lines_blocked(battle: Battle, firer: Ship, target: Ship) -> int:
    """How many of the three lines to a target's bow, centre and stern pass through other ships."""
    others = [ship for ship in battle.units.values() if ship is not firer and ship is not target]
    if not others:
        return 0
    marks = leading_end(target, target.pose), target.at, leading_end(target, target.pose, True)
    return sum(
        any(
            shapes.crosses(firer.at, mark, ship.outline)
            for ship in neighbours.along(others, firer.at, mark)
        )
        for mark in marks
    )
