"""The battle as a scene to draw: the map, a counter for each ship, and her status card."""

from collections.abc import Callable
from functools import lru_cache

from orlop.geometry.squares import QUARTERS, turned
from orlop.kit import (
    Border,
    Box,
    Card,
    Counter,
    Flow,
    Gauge,
    Patch,
    Rulebook,
    Scene,
    Sector,
    counted,
    state_notes,
)
from orlop_rulesets.age_of_sail import ship_card
from orlop_rulesets.ship_of_the_line import wording
from orlop_rulesets.ship_of_the_line.armament import guns_by_kind
from orlop_rulesets.ship_of_the_line.catalogues import (
    CREWS,
    GUNS,
    HULLS,
    MANEUVERS,
    OFFICERS,
    TERRAIN,
)
from orlop_rulesets.ship_of_the_line.damage import shot_away, whole_guns
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.wind import point_of_sail

_HOSTILE = "#b3402e"
_BEARINGS = {
    "fore": (-45, 45),
    "starboard": (45, 135),
    "aft": (135, 225),
    "port": (225, 315),
    "all": (0, 360),
}


def draw(battle: Battle, visible: Callable[[Ship], bool]) -> Scene:
    ships = [ship for ship in battle.units.values() if visible(ship)]
    terrain = TERRAIN.of(battle)
    borders = [
        Border(_degrees(edge), terrain[kind].title, terrain[kind].colour)
        for edge, kind in battle.beyond.items()
    ]
    borders += [Border(_degrees(edge), "hostile", _HOSTILE) for edge in battle.hostile]
    flows = [Flow(f"{label} to the {way}", _degrees(way)) for label, way in battle.flows.items()]
    return Scene(
        grid="squares",
        size=battle.size,
        patches=tuple(
            Patch(square, terrain[kind].title, terrain[kind].glyph, terrain[kind].colour)
            for square, kind in sorted(battle.terrain.items())
            if kind != "sea"
        ),
        borders=tuple(borders),
        counters=tuple(_counter(battle, ship) for ship in ships if ship.on_map),
        flows=(Flow(f"wind from the {battle.wind}", _degrees(turned(battle.wind, 2))), *flows),
        cards=tuple(_card(battle, ship, visible) for ship in ships),
    )


def _degrees(direction: str) -> int:
    return 90 * QUARTERS[direction]


def _counter(battle: Battle, ship: Ship) -> Counter:
    hull = HULLS.of(battle)[ship.hull]
    return Counter(
        ship.id,
        ship.side,
        ship.at,
        None if hull.fixed else _degrees(ship.facing),
        "" if ship.status == "afloat" else ship.status,
        figure=hull.figure,
        size=_size(hull.fixed, hull.size),
        sectors=_sectors(battle, ship) if ship.in_action else (),
    )


@lru_cache(maxsize=64)
def _size(fixed: bool, size: int) -> tuple[float, float]:
    """From about half a square long for a cutter to nearly a whole one for the largest."""
    if fixed:
        return 0.8, 0.8
    length = 0.5 + 0.04 * max(0, min(size, 12))
    return round(length, 2), round(length / 3, 2)


def _sectors(battle: Battle, ship: Ship) -> tuple[Sector, ...]:
    """Each arc that has dice, as far as its longest gun carries with no modifier."""
    guns, sectors = GUNS.of(battle), []
    for arc, dice in ship.guns.items():
        if dice:
            reach = 0
            for gun, count in guns_by_kind(battle, ship, arc).items():
                if count and guns[gun].sides > reach:
                    reach = guns[gun].sides
            sectors.append(_sector(arc, wording.arc_name(battle, arc), dice, reach))
    return tuple(sectors)


@lru_cache(maxsize=256)
def _sector(arc: str, name: str, dice: int, reach: int) -> Sector:
    return Sector(f"{name}: {counted(dice, 'die', 'dice')}", *_BEARINGS[arc], reach)


def _card(battle: Battle, ship: Ship, visible: Callable[[Ship], bool]) -> Card:
    hull = HULLS.of(battle)[ship.hull]
    whole = whole_guns(battle, ship)
    arcs = [arc for arc in ("fore", "port", "starboard", "aft", "all") if arc in ship.guns]
    gauges = [
        Gauge(wording.arc_name(battle, arc), ship.guns[arc], whole[arc])
        for arc in arcs
        if whole[arc] or ship.guns[arc]
    ]
    lost = shot_away(battle, ship)
    if hull.top_maneuver:
        gauges.append(battle.rules.derive(_maneuver_gauges)(hull.top_maneuver, ship.lost))
    if hull.endurance:
        gauges.append(Gauge("hull", max(0, hull.endurance - ship.damage), hull.endurance))
    notes = [] if ship.status == "afloat" else [ship.status]
    if ship.in_action:
        notes += _condition(battle, ship) + state_notes(battle, ship, visible)
        notes += [wording.lost_maneuvers(battle, lost)] if lost else []
    return ship_card(
        battle,
        ship,
        visible,
        subtitle=hull.title,
        gauges=gauges,
        notes=notes,
        active=ship.in_action,
        with_state=False,
    )


def _maneuver_gauges(rules: Rulebook) -> Callable[[int, frozenset[int]], Gauge]:
    """Makes the gauge for a hull's highest maneuver and those that are lost."""
    table = MANEUVERS.under(rules)

    @lru_cache(maxsize=256)
    def gauge(top: int, lost: frozenset[int]) -> Gauge:
        rows = (table[number] for number in sorted(table) if number <= top)
        boxes = tuple(Box(str(row.id), row.title, row.id in lost) for row in rows)
        return Gauge("maneuvers", top - sum(number <= top for number in lost), top, boxes)

    return gauge


def _condition(battle: Battle, ship: Ship) -> list[str]:
    notes = []
    if ship.status == "afloat" and HULLS.of(battle)[ship.hull].top_maneuver:
        notes.append(point_of_sail(battle, ship))
    if ship.grapples:
        notes.append("grappled")
    if ship.crew != next(iter(CREWS.of(battle))):
        notes.append(f"{CREWS.of(battle)[ship.crew].title} crew")
    notes += [OFFICERS.of(battle)[officer].title for officer in ship.officers]
    return notes
