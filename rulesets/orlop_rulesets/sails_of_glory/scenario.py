"""What a scenario file says, and the battle that it opens with."""

from collections.abc import Mapping
from typing import ClassVar

from attrs import Factory, frozen

from orlop import InputError
from orlop.geometry.open_table import layout
from orlop.geometry.open_table.plane import Point
from orlop.kit import MOST_SIDES, Rulebook, Section, Side
from orlop_rulesets.age_of_sail import given_numbers
from orlop_rulesets.sails_of_glory.catalogues import FIGURES, LOGS, POOLS, TERRAIN, TOKENS, ShipLog
from orlop_rulesets.sails_of_glory.checks import RELOADING, bounds_for
from orlop_rulesets.sails_of_glory.model import Battle, Broadside, CardId, LogId, Ship, ShotId
from orlop_rulesets.sails_of_glory.terrain import under_keel


@frozen(kw_only=True)
class ShipEntry(layout.PieceEntry):
    scope: ClassVar[str] = "ship"
    log: LogId
    hull_lost: int = 0
    hull_damage: int = 0
    crew_lost: int = 0
    last_card: CardId | None = None
    turns_aback: int = 0
    loaded: dict[Broadside, ShotId] = Factory(dict)
    reloading: dict[Broadside, int] = Factory(dict)


@frozen(kw_only=True)
class Plan(Section):
    scope: ClassVar[str] = "game"
    ships: tuple[ShipEntry, ...]
    wind: int = 0
    map: layout.MapEntry = Factory(layout.MapEntry)
    areas: dict[Side, tuple[Point, ...]] = Factory(dict)


def lay_out(plan: Plan, rules: Rulebook) -> Battle:
    _check_pools(rules)
    entries, figures = plan.ships, FIGURES.under(rules)
    usual_size = float(figures["table-width"].value), float(figures["table-depth"].value)
    ships = (_ship(entry, LOGS.under(rules)) for entry in entries)
    battle = Battle(
        sides=layout.two_sides(entries, plan, "ships"),
        units=layout.by_id(entries, ships),
        wind=layout.checked_heading(plan.wind, plan, "wind"),
        **plan.map.tabletop(usual_size),
    )
    layout.check_places(battle, entries)
    if any(len(area) != 2 or not all(map(battle.holds, area)) for area in plan.areas.values()):
        raise InputError(
            "An area is two opposite corners on the table, such as [[5, 10], [20, 60]].",
            plan.origin.of("areas"),
        )
    for entry, ship in zip(entries, battle.units.values(), strict=True):
        if ship.on_table:
            _check_water(battle, rules, entry, ship)
        elif ship.side not in plan.areas:
            raise InputError(
                f"{ship.name} needs an 'at', or else her side needs one of the 'areas'.",
                entry.origin.of("name"),
            )
    return battle


def _check_pools(rules: Rulebook) -> None:
    """A draw is one roll of a die, with a side for each token."""
    for pool in POOLS.under(rules).values():
        tokens = (token for token in TOKENS.under(rules).values() if token.pool == pool.id)
        if (size := sum(token.copies for token in tokens)) > MOST_SIDES:
            raise InputError(
                f"Pool {pool.title} has {size:,} tokens, but can hold only {MOST_SIDES:,}. "
                "Give its tokens fewer 'copies'."
            )


def _ship(entry: ShipEntry, logs: Mapping[str, ShipLog]) -> Ship:
    log = logs[entry.log]
    limits = {"hull_lost": log.hull_boxes, "crew_lost": log.crew_boxes, "hull_damage": log.burden}
    # She begins with neither track full.
    opening = bounds_for(log) | {key: (0, limit - 1) for key, limit in limits.items()}
    numbers = given_numbers(entry, entry.name, opening)
    for broadside, wait in entry.reloading.items():
        if wait < RELOADING[0] or broadside in entry.loaded:
            raise InputError(
                f"The {broadside} guns are either 'loaded', or 'reloading' for 1 turn or more.",
                entry.origin.of("reloading"),
            )
    return Ship(
        **entry.piece(),
        **{key: getattr(entry, key) for key in (*numbers, "log", "last_card")},
        length=log.length,
        width=log.width,
        reloading=dict(entry.reloading),
    )


def _check_water(battle: Battle, rules: Rulebook, entry: ShipEntry, ship: Ship) -> None:
    for kind in under_keel(battle, ship, ship.pose):
        water = TERRAIN.under(rules)[kind]
        if water.grounds_burden(LOGS.under(rules)[ship.log].burden):
            raise InputError(
                f"{ship.name} would begin aground on the {water.title}. Move her.",
                entry.origin.of("at"),
            )
