"""The words for an umpire, and what the printout needs besides the map and the cards."""

from collections.abc import Iterator

from attrs import evolve

from orlop.kit import Caption, Paperwork, listing
from orlop_rulesets.ship_of_the_line import terrain, wording
from orlop_rulesets.ship_of_the_line.armament import guns_by_kind
from orlop_rulesets.ship_of_the_line.catalogues import CREWS, GUNS, HULLS, MANEUVERS
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.scenario import Zone


def _record(battle: Battle, ship: Ship) -> Iterator[str]:
    hull, guns = HULLS.of(battle)[ship.hull], GUNS.of(battle)
    crew = CREWS.of(battle)[ship.crew].title
    yield f"Worth {hull.points:g} points. Her crew is {crew}."
    for arc in ship.guns:
        _, *others = guns_by_kind(battle, ship, arc).items()
        for gun, count in others:
            yield f"{arc.capitalize()}: {guns[gun].title} dice are {count} of the {ship.guns[arc]}."


def _layout(battle: Battle) -> Iterator[str]:
    size = terrain.tile_size(battle.rules)
    tiles = terrain.tiles(battle.size, size)
    corners = (f"{letter} at {column},{row}" for letter, ((column, row), _) in tiles.items())
    yield f"A tile is {size} squares each way. Their top left squares: {'; '.join(corners)}."
    for name, zone in battle.plan.zones.items() if battle.round <= 1 else ():
        facing = f", facing {listing(zone.facing, 'or')}" if zone.facing else ""
        yield f"The {name.replace('-', ' ').title()} set-up zone is {_extent(zone)}{facing}."


def _extent(zone: Zone) -> str:
    parts = [f"the {zone.depth} squares nearest the {edge} edge" for edge in zone.edge]
    parts += [f"tile {letter.upper()}" for letter in zone.tiles]
    if zone.corners:
        parts.append("from " + " to ".join(f"{column},{row}" for column, row in zone.corners))
    return listing(parts)


PAPERWORK = Paperwork(
    rolls={
        "gun": "for {unit}'s guns",
        "boarding": "for {unit}'s boarders",
        "damage": "for what the damage to {unit} knocks out",
        "weather-gauge": "for the weather gauge",
    },
    captions={
        "wind": Caption("Wind"),
        "weather_gauge": Caption("Weather gauge"),
        "hostile": Caption("Hostile edges"),
        "at": Caption("Square", "Her column and row, as in 7, 5."),
        "facing": Caption("Facing"),
        "guns": Caption("Gun dice", "Those that she has left in each arc."),
        "lost": Caption(
            "Lost maneuvers",
            "Tick those that she cannot use.",
            lambda battle: {n: wording.maneuver_names(battle, [n]) for n in MANEUVERS.of(battle)},
        ),
        "damage": Caption("Damage taken"),
        "status": Caption("Fate"),
        "on_map": Caption("On the map"),
        "side": Caption("Side"),
        "crew": Caption("Crew"),
        "officers": Caption("Officers"),
        "name": Caption("Name", "What she is called."),
    },
    record=_record,
    layout=_layout,
    placed=lambda ship: evolve(ship, on_map=True),
)
