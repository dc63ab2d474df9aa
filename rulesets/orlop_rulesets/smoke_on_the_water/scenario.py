"""What a scenario file says, and the battle that it opens with."""

from typing import ClassVar

from attrs import Factory, evolve, field, frozen

from orlop import InputError
from orlop.geometry.open_table import layout, pieces
from orlop.kit import Rulebook, Section
from orlop_rulesets.age_of_sail import given_numbers
from orlop_rulesets.smoke_on_the_water import design, names
from orlop_rulesets.smoke_on_the_water.catalogues.figures import FIGURES
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import SPEEDS, TERRAIN
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import (
    CONFIGURATIONS,
    VESSELS,
    Armament,
    Vessel,
    check_armament,
)
from orlop_rulesets.smoke_on_the_water.model import IMMOBILE, Battle, Ship


@frozen(kw_only=True)
class ShipEntry(layout.PieceEntry):
    scope: ClassVar[str] = "ship"
    vital: ClassVar[tuple[str, ...]] = ("vessel", "record")
    vessel: names.VesselId | None = None
    record: Vessel | None = None
    navy: names.NavyId | None = None
    guns: Armament | None = field(default=None, validator=check_armament)
    local_pilot: bool = False
    speed: names.SpeedId = IMMOBILE
    anchored: bool = False
    aground: bool = False
    hull: int | None = None
    flotation: int | None = None
    flooding: int = 0
    machinery_hits: int = 0
    turns_on_fire: int = 0
    rudder: names.Helm | None = None


@frozen(kw_only=True)
class Plan(Section):
    scope: ClassVar[str] = "game"
    ships: tuple[ShipEntry, ...]
    map: layout.MapEntry = Factory(layout.MapEntry)


def lay_out(plan: Plan, rules: Rulebook) -> Battle:
    entries, figures = plan.ships, FIGURES.under(rules)
    usual_size = float(figures["table-width"].value), float(figures["table-depth"].value)
    battle = Battle(
        sides=layout.two_sides(entries, plan, "ships"),
        units=layout.by_id(entries, (_ship(entry, rules) for entry in entries)),
        **plan.map.tabletop(usual_size),
    )
    layout.check_places(battle, entries)
    for entry, ship in zip(entries, battle.units.values(), strict=True):
        _check_place(battle, rules, entry, ship)
    return battle


def _record(entry: ShipEntry, rules: Rulebook) -> Vessel:
    if (entry.vessel is None) == (entry.record is None):
        raise InputError(
            f"{entry.name} needs either a 'vessel' from the table, or a 'record' of her own.",
            entry.origin.of("name"),
        )
    record = entry.record or VESSELS.under(rules)[entry.vessel]
    guns = record.guns if entry.guns is None else entry.guns
    return evolve(record, navy=entry.navy or record.navy, guns=guns)


def _ship(entry: ShipEntry, rules: Rulebook) -> Ship:
    sheet = design.record_sheet(_record(entry, rules), rules)
    limits = {"hull": (1, sheet["hull"]), "flotation": (1, sheet["flotation"])}
    limits |= {"flooding": (0, 99), "machinery_hits": (0, 4), "turns_on_fire": (0, 99)}
    sheet |= given_numbers(entry, entry.name, limits)
    speeds = SPEEDS.under(rules)
    fastest = IMMOBILE if entry.anchored or entry.aground else sheet["rated_speed"]
    if entry.speed != fastest and (
        fastest == IMMOBILE or speeds[entry.speed].level > speeds[fastest].level
    ):
        raise InputError(
            f"{entry.name}'s speed can be no more than {speeds[fastest].title}.",
            entry.origin.of("speed"),
        )
    as_given = ("local_pilot", "speed", "anchored", "aground", "rudder")
    return Ship(**entry.piece(), **sheet, **{key: getattr(entry, key) for key in as_given})


def _check_place(battle: Battle, rules: Rulebook, entry: ShipEntry, ship: Ship) -> None:
    floats = CONFIGURATIONS.under(rules)[ship.configuration].floats
    if not floats and not ship.on_table:
        raise InputError(f"{ship.name} cannot move, so it needs an 'at'.", entry.origin.of("name"))
    ground = TERRAIN.under(rules)[pieces.terrain(battle, ship.at)]
    if floats and ship.on_table and ground.dry:
        raise InputError(
            f"{ship.name} would begin on the {ground.title}. Move her.", entry.origin.of("at")
        )
