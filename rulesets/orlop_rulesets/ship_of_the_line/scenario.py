"""What a scenario file says, and the battle that it opens with."""

from typing import Annotated, ClassVar

from attrs import Factory, frozen

from orlop import InputError
from orlop.geometry.squares import Direction, Square, read_pair
from orlop.kit import Names, Notation, Rulebook, Section, Side, slug, spelt, suggest
from orlop_rulesets.age_of_sail import ShipKeys, ships_by_id, two_sides
from orlop_rulesets.ship_of_the_line.catalogues import HULLS
from orlop_rulesets.ship_of_the_line.checks import check_guns, check_size, check_square
from orlop_rulesets.ship_of_the_line.fleet import build_ship
from orlop_rulesets.ship_of_the_line.historical_ships import historical_hull, hull_for_guns
from orlop_rulesets.ship_of_the_line.model import (
    ALL_ROUND,
    IN_ACTION,
    Arc,
    Battle,
    CrewId,
    HullId,
    ManeuverId,
    OfficerId,
    Ship,
)
from orlop_rulesets.ship_of_the_line.terrain import tile_size, tiles

Size = Annotated[tuple[int, int], Notation("size", read_pair)]
OpeningStatus = Annotated[str, Names("opening status", (*IN_ACTION, "captured"))]


@frozen(kw_only=True)
class ShipEntry(ShipKeys):
    vital: ClassVar[tuple[str, ...]] = ("hull",)
    hull: HullId | None = None
    rated: int | None = None
    nation: str = ""
    at: Square | None = None
    facing: Direction | None = None
    zone: str = ""
    status: OpeningStatus = "afloat"
    guns: dict[Arc, int] = Factory(dict)
    lost: tuple[ManeuverId, ...] = ()
    crew: CrewId | None = None
    officers: tuple[OfficerId, ...] = ()


@frozen(kw_only=True)
class MapEntry(Section):
    scope: ClassVar[str] = "map"
    size: Size | None = None
    tiles: Size = (1, 1)
    hostile: tuple[Direction, ...] = ()


@frozen(kw_only=True)
class Zone(Section):
    """Where ships may be set up: along edges, on tiles, between two corners, or all of these."""

    edge: tuple[Direction, ...] = ()
    depth: int = 2
    tiles: tuple[str, ...] = ()
    corners: tuple[Square, ...] = ()
    facing: tuple[Direction, ...] = ()


@frozen(kw_only=True)
class Plan(Section):
    scope: ClassVar[str] = "game"
    ships: tuple[ShipEntry, ...]
    map: MapEntry = MapEntry()
    wind: Direction = "north"
    zones: dict[str, Zone] = Factory(dict)
    weather_gauge: Side | None = None
    budget: dict[Side, float] = Factory(dict)


def lay_out(plan: Plan, rules: Rulebook) -> Battle:
    battle = Battle(
        sides=two_sides(plan.ships, plan),
        units={},
        size=_size(plan.map, rules),
        wind=plan.wind,
        hostile=plan.map.hostile,
        weather_gauge=plan.weather_gauge,
        state=dict(plan.map.origin.rule_keys),
    )
    for section in (plan, plan.map, *plan.ships):
        _check_rule_squares(section, rules, battle.size)
    ships = (_ship(entry, rules, battle.size) for entry in plan.ships)
    battle.units = ships_by_id(plan.ships, ships)
    for entry, ship in zip(plan.ships, battle.units.values(), strict=True):
        if entry.zone:
            if not (zone := spelt(entry.zone, plan.zones)):
                hint = suggest(entry.zone, plan.zones)
                raise InputError(f"There is no zone '{entry.zone}'.{hint}", entry.origin.of("zone"))
            ship.zone = slug(zone)
    used = {*battle.sides, *(ship.zone for ship in battle.units.values())}
    for name, area in plan.zones.items():
        if slug(name) not in used:
            hint = suggest(name, battle.sides)
            raise InputError(
                f"No side or ship uses the zone '{name}'.{hint}", area.origin.node.where
            )
        _check_zone(area, battle.size, rules)
    return battle


def _size(entry: MapEntry, rules: Rulebook) -> tuple[int, int]:
    if entry.size and entry.origin.node.get("tiles"):
        raise InputError(
            "Give the map's 'size' or its 'tiles', not both.", entry.origin.of("tiles")
        )
    tile = tile_size(rules)
    size = entry.size or (entry.tiles[0] * tile, entry.tiles[1] * tile)
    check_size(size, entry.origin.of("size" if entry.size else "tiles"))
    return size


def _ship(entry: ShipEntry, rules: Rulebook, size: tuple[int, int]) -> Ship:
    ship = build_ship(rules, entry.id or entry.name, entry.name, entry.side, _hull(entry, rules))
    hull, origin = HULLS.under(rules)[ship.hull], entry.origin
    if not ship.id:
        raise InputError("A ship needs a name.", origin.of("name"))
    if entry.at:
        check_square(entry.at, size, f"{entry.name} is", origin.of("at"))
        if not entry.facing and not hull.fixed:
            raise InputError(
                f"{entry.name} has a square, so she needs a 'facing'.", origin.of("at")
            )
        ship.at, ship.on_map = entry.at, True
    ship.guns |= entry.guns
    check_guns(entry.name, hull, ship.guns, origin.of("guns"))
    if ALL_ROUND in ship.guns:
        ship.starting_gun_dice = ship.gun_dice
    ship.lost |= frozenset(entry.lost)
    ship.facing = entry.facing or ship.facing
    ship.status = entry.status
    ship.crew = entry.crew or ship.crew
    ship.officers = tuple(dict.fromkeys(entry.officers))
    ship.state = dict(origin.rule_keys)
    return ship


def _hull(entry: ShipEntry, rules: Rulebook) -> str:
    """The hull that is named, or the one for her guns, or that of the real ship of her name."""
    if entry.hull and entry.rated is not None:
        raise InputError("Give her 'hull' or her 'rated' guns, not both.", entry.origin.of("rated"))
    if entry.hull:
        return entry.hull
    if entry.rated is None:
        return historical_hull(rules, entry.name, entry.nation, entry.side, entry.origin.of("name"))
    if entry.rated < 0:
        raise InputError("A ship cannot have fewer guns than none.", entry.origin.of("rated"))
    return hull_for_guns(rules, entry.rated)


def _check_rule_squares(section: Section, rules: Rulebook, size: tuple[int, int]) -> None:
    for key, value in section.origin.rule_keys.items():
        slot = rules.slots[key]
        if slot.kind.name in ("square or none", "list of square") and value:
            for square in value if slot.kind.name == "list of square" else [value]:
                where = section.origin.of(slot.name)
                check_square(square, size, f"One of the '{slot.name}' is", where)


def _check_zone(zone: Zone, size: tuple[int, int], rules: Rulebook) -> None:
    if not (zone.edge or zone.tiles or zone.corners):
        raise InputError("A zone needs an 'edge', 'tiles' or 'corners'.", zone.origin.node.where)
    if zone.depth < 1:
        raise InputError("A zone is at least 1 square deep.", zone.origin.of("depth"))
    if len(zone.corners) not in (0, 2):
        raise InputError("Give two opposite corners: [[1, 1], [4, 6]].", zone.origin.of("corners"))
    for corner in zone.corners:
        check_square(corner, size, "This corner is", zone.origin.of("corners"))
    letters = tiles(size, tile_size(rules))
    for letter in zone.tiles:
        if letter.upper() not in letters:
            hint = suggest(letter, letters)
            raise InputError(f"This map has no tile '{letter}'.{hint}", zone.origin.of("tiles"))
