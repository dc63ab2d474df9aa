"""The battle as shapes and cards."""

from collections.abc import Callable

from orlop.scene import Border, Card, Counter, Flow, Gauge, Patch, Scene
from orlop.slots import state_notes
from orlop.squares import QUARTERS, turned
from orlop_rulesets.ship_of_the_line.catalogues import CREWS, HULLS, OFFICERS, TERRAIN
from orlop_rulesets.ship_of_the_line.damage import shot_away, whole_guns
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.orders import point_of_sail

_HOSTILE = "#b3402e"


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
    heading = None if HULLS.of(battle)[ship.hull].fixed else _degrees(ship.facing)
    return Counter(
        ship.id, ship.side, ship.at, heading, "" if ship.status == "afloat" else ship.status
    )


def _card(battle: Battle, ship: Ship, visible: Callable[[Ship], bool]) -> Card:
    hull = HULLS.of(battle)[ship.hull]
    whole = whole_guns(battle, ship)
    arcs = [arc for arc in ("fore", "port", "starboard", "aft", "all") if arc in ship.guns]
    gauges = [
        Gauge(arc, ship.guns[arc], whole[arc]) for arc in arcs if whole[arc] or ship.guns[arc]
    ]
    lost = shot_away(battle, ship)
    if hull.top_maneuver:
        gauges.append(Gauge("maneuvers", hull.top_maneuver - len(lost), hull.top_maneuver))
    if hull.endurance:
        gauges.append(Gauge("hull", max(0, hull.endurance - ship.damage), hull.endurance))
    notes = [] if ship.status == "afloat" else [ship.status]
    if ship.in_action:
        notes += _condition(battle, ship, visible)
        notes += [f"lost {', '.join(map(str, lost))}"] if lost else []
    return Card(
        ship.id, ship.side, ship.name, hull.title, tuple(gauges), tuple(notes), ship.in_action
    )


def _condition(battle: Battle, ship: Ship, visible: Callable[[Ship], bool]) -> list[str]:
    notes = []
    if ship.status == "afloat" and HULLS.of(battle)[ship.hull].top_maneuver:
        notes.append(point_of_sail(battle, ship))
    if ship.grapples:
        notes.append("grappled")
    if ship.crew != next(iter(CREWS.of(battle))):
        notes.append(f"{CREWS.of(battle)[ship.crew].title} crew")
    notes += [OFFICERS.of(battle)[officer].title for officer in ship.officers]
    return notes + state_notes(battle, ship, visible)
