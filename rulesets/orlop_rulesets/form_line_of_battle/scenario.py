"""What a scenario file says, and the battle that it opens with."""

from typing import ClassVar

from attrs import Factory, frozen

from orlop import InputError
from orlop.geometry.open_table import layout, shapes
from orlop.geometry.open_table.layout import MapEntry, PieceEntry
from orlop.kit import Rulebook, Section, spelt, suggest
from orlop_rulesets.age_of_sail import given_numbers
from orlop_rulesets.form_line_of_battle.catalogues import TYPES, Type, rig, type_of
from orlop_rulesets.form_line_of_battle.checks import bounds_for
from orlop_rulesets.form_line_of_battle.locks import alongside, lock
from orlop_rulesets.form_line_of_battle.model import Battle, CrewId, Ship, TypeId
from orlop_rulesets.form_line_of_battle.terrain import shallower_than

USUAL_TABLE = (180.0, 120.0)
COMMAND_CARD = "command"


@frozen(kw_only=True)
class ShipEntry(PieceEntry):
    scope: ClassVar[str] = "ship"
    type: TypeId
    crew: CrewId = "average"
    flagship: bool = False
    anchored: bool = False
    hull: int | None = None
    firepower_lost: int | None = None
    crew_parties: int | None = None
    masts_lost: int = 0
    fires: int = 0
    locked_with: tuple[str, ...] = ()


@frozen(kw_only=True)
class Plan(Section):
    scope: ClassVar[str] = "game"
    ships: tuple[ShipEntry, ...]
    wind: int = 0
    map: MapEntry = Factory(MapEntry)
    cards: tuple[str, ...] = ()


def lay_out(plan: Plan, rules: Rulebook) -> Battle:
    sides = layout.two_sides(plan.ships, plan, "ships")
    ships = (ship_from(entry, TYPES.under(rules)[entry.type]) for entry in plan.ships)
    battle = Battle(
        sides=sides,
        units=layout.by_id(plan.ships, ships),
        wind=layout.checked_heading(plan.wind, plan, "wind"),
        phasing=sides[0],
        stacked=tuple(_card(name, sides, plan) for name in plan.cards),
        **plan.map.tabletop(USUAL_TABLE),
    )
    battle.rules = rules
    layout.check_places(battle, plan.ships)
    for entry, ship in zip(plan.ships, battle.units.values(), strict=True):
        _check_place(battle, entry, ship)
        if entry.locked_with:
            _lock(battle, entry, ship)
    return battle


def ship_from(entry: ShipEntry, type: Type) -> Ship:
    # She begins with some hull left.
    given = given_numbers(entry, entry.name, bounds_for(type) | {"hull": (1, type.hull)})
    hull = given.get("hull", type.hull)
    return Ship(
        **entry.piece(),
        length=type.length,
        width=type.width,
        type=type.id,
        crew=entry.crew,
        hull=hull,
        firepower_lost=given.get("firepower_lost", type.hull - hull),
        crew_parties=given.get("crew_parties", type.crew_parties),
        masts_lost=entry.masts_lost,
        fires=entry.fires,
        flagship=entry.flagship,
        anchored=entry.anchored,
    )


def _card(name: str, sides: tuple[str, ...], plan: Plan) -> str | None:
    names = [*sides, COMMAND_CARD]
    if (card := spelt(name, names)) is None:
        raise InputError(
            f"A card is a side or '{COMMAND_CARD}', not '{name}'.{suggest(name, names)}",
            plan.origin.of("cards"),
        )
    return card if card in sides else None


def _check_place(battle: Battle, entry: ShipEntry, ship: Ship) -> None:
    if not ship.on_table and rig(battle, ship) == "ashore":
        raise InputError(f"{ship.name} is ashore, and needs an 'at'.", entry.origin.of("name"))
    shallows = shallower_than(battle, type_of(battle, ship).draught)
    if ship.on_table and any(shapes.overlap(each, ship.outline) for each in shallows):
        raise InputError(
            f"There is too little water there for {ship.name}. Move her.", entry.origin.of("at")
        )


def _lock(battle: Battle, entry: ShipEntry, ship: Ship) -> None:
    others, where = [id for id in battle.units if id != ship.id], entry.origin.of("locked_with")
    for name in entry.locked_with:
        if (id := spelt(name, others)) is None:
            raise InputError(
                f"There is no other ship called '{name}'.{suggest(name, others)}", where
            )
        other = battle.units[id]
        if not (ship.on_table and other.on_table and alongside(battle, ship, other)):
            raise InputError(f"{ship.name} is not alongside {other.name}. Move one.", where)
        lock(battle, ship, other)
